package emendo.cli;

import emendo.Emendo.Result;
import emendo.text.BadInputException;
import emendo.workspace.Choices;
import emendo.workspace.PairReader;
import emendo.workspace.Pairing;
import emendo.workspace.Roster;
import emendo.workspace.word.Docx;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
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

  /** Takes names and texts in turn. The text of a Word file is in {@link Docx}'s notation. */
  void download(String folderOrZip, String... entries) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      for (int i = 0; i < entries.length; i += 2) {
        byte[] content =
            entries[i].endsWith(".docx")
                ? Docx.of(entries[i + 1]).bytes()
                : entries[i + 1].getBytes(StandardCharsets.UTF_8);
        if (folderOrZip.endsWith(".zip")) {
          zip.putNextEntry(new ZipEntry(entries[i]));
          zip.write(content);
        } else {
          Files.write(write(folderOrZip + "/" + entries[i], ""), content);
        }
      }
    }
    if (folderOrZip.endsWith(".zip")) {
      Files.write(at(folderOrZip), bytes.toByteArray());
    }
  }

  /** Each student's texts below a folder, as "student / assignment: text". */
  List<String> work(String name) {
    Pairing.Found found = Pairing.search(List.of(at(name)), path -> false);
    Roster roster = new Roster(found);
    return found.pairs().stream()
        .map(
            pair ->
                "%s / %s: %s"
                    .formatted(
                        roster.identify(pair.subject()).student(),
                        roster.identify(pair.subject()).assignment(),
                        new PairReader(Choices::toSettings)
                            .read(pair)
                            .subject()
                            .prose()
                            .text()
                            .strip()))
        .sorted()
        .toList();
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
