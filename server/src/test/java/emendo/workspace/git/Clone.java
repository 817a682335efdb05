package emendo.workspace.git;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** A git repository that a test builds. */
public record Clone(Path folder) {
  public static Clone init(Path folder) throws IOException {
    return new Clone(Files.createDirectories(folder).toRealPath())
        .git("init", "--initial-branch=main");
  }

  public Clone git(String... arguments) {
    Stream<String> settings =
        Stream.of(
            "-c",
            "user.name=Test",
            "-c",
            "user.email=test@example.com",
            "-c",
            "commit.gpgSign=false");
    new Git(folder)
        .run(Stream.concat(settings, Stream.of(arguments)).toArray(String[]::new))
        .bytes();
    return this;
  }

  public Clone write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    Files.writeString(folder.resolve(name), text);
    return this;
  }

  public Clone commit() {
    return git("add", "--all").git("commit", "--message=Change");
  }
}
