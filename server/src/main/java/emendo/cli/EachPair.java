package emendo.cli;

import emendo.report.Inert;
import emendo.text.BadInputException;
import emendo.workspace.FileName;
import emendo.workspace.Pair;
import emendo.workspace.Pairing;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Does one job on each pair that was found. A pair that fails is named, and stops no other. */
final class EachPair {
  private EachPair() {}

  /** The exit status. */
  static int run(List<Pair> pairs, List<String> problems, PrintWriter err, Consumer<Pair> job) {
    if (pairs.isEmpty() && problems.isEmpty()) {
      throw new BadInputException(
          "No pair found to work on. X.draft.md (or X.md) pairs with X.revised.md.");
    }
    List<String> failures = new ArrayList<>(problems);
    for (Pair pair : pairs) {
      try {
        job.accept(pair);
      } catch (BadInputException e) {
        failures.add(WorkingFolder.show(pair.subject()) + ": " + e.getMessage());
      }
    }
    failures.forEach(
        failure -> err.println(Inert.line("emendo: " + WorkingFolder.shortenPathsIn(failure))));
    return failures.isEmpty() ? ExitStatus.OK : ExitStatus.BAD_INPUT;
  }

  static void mentionUnmarked(Pairing.Found found, PrintWriter err) {
    found.unpaired().stream()
        .filter(EachPair::isDraft)
        .forEach(
            draft ->
                err.println(
                    Inert.line(
                        "emendo: "
                            + WorkingFolder.show(draft)
                            + " is not marked yet, and was left out.")));
  }

  /** Under a plain name, Markdown may be a README; a Word file is somebody's essay. */
  private static boolean isDraft(Path file) {
    FileName name = FileName.of(file).orElseThrow();
    return name.role() == FileName.Role.DRAFT
        || (name.role() == FileName.Role.PLAIN && name.extension().startsWith("doc"));
  }
}
