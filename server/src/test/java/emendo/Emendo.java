package emendo;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Runs the real program in a process of its own. */
public final class Emendo {
  /** What a finished process left. */
  public record Result(int status, String out, String err) {}

  private Emendo() {}

  public static ProcessBuilder process(Path folder, String... arguments) {
    List<String> command =
        new ArrayList<>(
            List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx1g",
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-Demendo.home=" + Repository.ROOT,
                "-cp",
                System.getProperty("java.class.path"),
                "emendo.cli.Main"));
    command.addAll(List.of(arguments));
    return new ProcessBuilder(command).directory(folder.toFile());
  }

  public static Result run(Path folder, String... arguments) {
    return run(process(folder, arguments), "");
  }

  public static Result run(ProcessBuilder builder, String input) {
    try {
      Path in = Files.writeString(Files.createTempFile("emendo", ".in"), input);
      Path out = Files.createTempFile("emendo", ".out");
      Path err = Files.createTempFile("emendo", ".err");
      Process process =
          builder
              .redirectInput(in.toFile())
              .redirectOutput(out.toFile())
              .redirectError(err.toFile())
              .start();
      try {
        if (!process.waitFor(10, TimeUnit.MINUTES)) {
          throw new AssertionError("Emendo hangs: " + Files.readString(err));
        }
        return new Result(
            process.exitValue(),
            new String(Files.readAllBytes(out), UTF_8),
            new String(Files.readAllBytes(err), UTF_8));
      } finally {
        process.destroyForcibly();
        for (Path file : List.of(in, out, err)) {
          Files.deleteIfExists(file);
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (InterruptedException e) {
      throw new AssertionError(e);
    }
  }
}
