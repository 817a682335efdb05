package emendo.cli;

import emendo.report.Inert;
import emendo.text.BadInputException;
import emendo.workspace.Pair;
import java.io.PrintWriter;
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
}
