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
import java.util.Objects;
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
        .filter(file -> isDraft(file, found.pairs()))
        .forEach(draft -> mentionUnmarked(draft, err));
  }

  static void mentionUnmarked(Path draft, PrintWriter err) {
    err.println(
        Inert.line(
            "emendo: " + WorkingFolder.show(draft) + " is not marked yet, and was left out."));
  }

  /** Under a plain name, a text is somebody's essay if it is in Word or lies among marked ones. */
  private static boolean isDraft(Path file, List<Pair> pairs) {
    FileName name = FileName.of(file).orElseThrow();
    boolean amongEssays =
        !FileName.isNobodysEssay(file)
            && pairs.stream()
                .anyMatch(pair -> Objects.equals(pair.subject().getParent(), file.getParent()));
    return name.role() == FileName.Role.DRAFT
        || (name.role() == FileName.Role.PLAIN
            && (name.extension().startsWith("doc") || amongEssays));
  }
}
