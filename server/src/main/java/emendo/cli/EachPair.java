package emendo.cli;

import emendo.report.Numbers;
import emendo.text.BadInputException;
import emendo.workspace.FileName;
import emendo.workspace.FirstPass;
import emendo.workspace.Pair;
import emendo.workspace.Pairing;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;

/** Does one job on each pair that was found. A pair that fails is named, and stops no other. */
final class EachPair {
  private static final int MOST_NAMED = 3;

  private EachPair() {}

  static void run(List<Pair> pairs, List<String> problems, Messages messages, Consumer<Pair> job) {
    if (pairs.isEmpty() && problems.isEmpty()) {
      throw new BadInputException(
          "No pair found to work on. X.draft.md (or X.md) pairs with X.revised.md.");
    }
    problems.forEach(problem -> messages.fail(ExitStatus.BAD_INPUT, problem));
    pairs.forEach(pair -> messages.attempt(pair.subject(), () -> job.accept(pair)));
    mentionSuggestions(pairs, messages);
  }

  /** On one line, however large the class. */
  static void mentionSuggestions(List<Pair> pairs, Messages messages) {
    List<String> files = new ArrayList<>();
    int total = 0;
    for (Pair pair : pairs) {
      int waiting = FirstPass.countIn(pair);
      total += waiting;
      if (waiting > 0) {
        files.add(WorkingFolder.show(pair.partner()));
      }
    }
    if (total > 0) {
      int named = Math.min(files.size(), MOST_NAMED);
      messages.remark(
          "Only the suggestions that you accept count. Left out: %s in %s%s."
              .formatted(
                  Numbers.count(total, "suggestion"),
                  String.join(", ", files.subList(0, named)),
                  named == files.size() ? "" : " and " + (files.size() - named) + " more"));
    }
  }

  /** Names the essays that are not marked yet, and the marking that has gone astray. */
  static void mentionLeftOut(Pairing.Found found, Messages messages) {
    found.unpaired().stream()
        .filter(file -> found.warnings().stream().noneMatch(each -> each.file().equals(file)))
        .filter(file -> isDraft(file, found.pairs()))
        .forEach(draft -> mentionUnmarked(draft, messages));
    found
        .warnings()
        .forEach(each -> messages.remark(WorkingFolder.show(each.file()) + ": " + each.reason()));
  }

  static void mentionUnmarked(Path draft, Messages messages) {
    messages.remark(WorkingFolder.show(draft) + " is not marked yet, and was left out.");
  }

  /** Says why a command that gives work back has written nothing. */
  static void mentionNothingNew(boolean anyMarked, Path output, Messages messages) {
    if (messages.status() != ExitStatus.OK) {
      return;
    }
    if (anyMarked) {
      messages.remark("There is no new work to add to " + WorkingFolder.show(output) + ".");
    } else {
      messages.fail(ExitStatus.BAD_INPUT, "Nothing is marked yet, so nothing was written.");
    }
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
