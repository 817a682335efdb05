package emendo.cli;

import emendo.Emendo.Result;
import emendo.text.BadInputException;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine;

/** A tutor's folder, and commands that run on it inside the test's own process. */
record Classroom(Path folder) {
  Path at(String name) {
    return folder.resolve(name);
  }

  Path write(String name, String text) throws IOException {
    Files.createDirectories(at(name).getParent());
    return Files.writeString(at(name), text);
  }

  void mark(String stem, String draft, String revision) throws IOException {
    write(stem + ".md", draft);
    write(stem + ".revised.md", revision);
  }

  List<String> filesIn(String name) throws IOException {
    try (Stream<Path> files = Files.walk(at(name))) {
      return files
          .filter(Files::isRegularFile)
          .map(file -> at(name).relativize(file).toString())
          .sorted()
          .toList();
    }
  }

  /** An argument that starts with "./" is a path in the folder. */
  Result run(Object command, String... arguments) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    int status =
        new CommandLine(command)
            .setCaseInsensitiveEnumValuesAllowed(true)
            .setOut(new PrintWriter(out))
            .setErr(new PrintWriter(err))
            .setExecutionExceptionHandler(
                (failure, line, parsed) -> {
                  if (!(failure instanceof BadInputException)) {
                    throw failure;
                  }
                  err.append(failure.getMessage());
                  return ExitStatus.BAD_INPUT;
                })
            .execute(
                Stream.of(arguments)
                    .map(word -> word.startsWith("./") ? at(word).normalize().toString() : word)
                    .toArray(String[]::new));
    return new Result(
        status, out.toString().replace(folder + "/", ""), err.toString().replace(folder + "/", ""));
  }
}
