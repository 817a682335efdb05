package emendo.cli;

import emendo.report.Inert;
import emendo.text.BadInputException;
import emendo.workspace.Choices;
import emendo.workspace.Import;
import emendo.workspace.Pair;
import emendo.workspace.PairReader;
import emendo.workspace.Pairing;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Brings work in Word into the editor. */
@Command(
    name = "import",
    sortOptions = false,
    abbreviateSynopsis = true,
    description = {
      "Write Word files out as text pairs, for the editor.",
      "X.docx gives X.draft.txt and X.revised.txt, and its comments become notes. No file is replaced."
    })
final class ImportCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;
  @Mixin private PairOptions pairs;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "DIR",
      description = "Where the text files go (default: beside each Word file).")
  private @Nullable Path output;

  @Override
  public Integer call() {
    Pairing.Found found = pairs.find();
    List<Pair> inWord = Import.among(found);
    if (inWord.isEmpty() && found.problems().isEmpty()) {
      throw new BadInputException("No Word (.docx) file found to import.");
    }
    PairReader reader = pairs.reader(Choices::toSettings);
    Import copies = new Import(this::destination);
    Messages messages = new Messages(spec.commandLine().getErr());
    EachPair.run(inWord, found.problems(), messages, pair -> copies.add(pair, reader.read(pair)));
    PrintWriter out = spec.commandLine().getOut();
    copies.written().forEach(file -> out.println(Inert.line(WorkingFolder.show(file))));
    return messages.status();
  }

  /** The folders below the one that was searched are kept, since they name the assignments. */
  private Path destination(Path file) {
    if (output == null) {
      return file;
    }
    Path below =
        pairs.paths().stream()
            .map(path -> path.toAbsolutePath().normalize())
            .filter(
                path -> pairs.named().isEmpty() && Files.isDirectory(path) && file.startsWith(path))
            .map(folder -> folder.relativize(file))
            .findFirst()
            .orElse(file.getFileName());
    return output.toAbsolutePath().normalize().resolve(below);
  }
}
