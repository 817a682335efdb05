package emendo.question;

import emendo.question.ask.Asker;
import emendo.question.gap.ReferenceGap;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Keeps the questions on show in their places while new ones are written. */
final class OpenQuestions {
  private final Dialogue dialogue;
  private final List<Question> standing;

  OpenQuestions(Dialogue dialogue, List<ReferenceGap> gaps, Asker asker) {
    this.dialogue = dialogue;
    standing =
        dialogue.open().stream()
            .flatMap(
                open ->
                    gaps.stream()
                        .filter(gap -> open.expectedSpan().contains(gap.span()))
                        .limit(1)
                        .map(gap -> gap.widenedTo(open.expectedSpan()))
                        .map(gap -> asker.question(gap, open.text(), open.hint())))
            .limit(dialogue.limit())
            .toList();
  }

  /** Those whose gaps the answer still has, in their old words. */
  List<Question> standing() {
    return standing;
  }

  /** The same, and a new question unless one of them asks for its gap. */
  List<Question> with(Question fresh) {
    boolean asked = standing.stream().anyMatch(open -> overlap(open, fresh));
    return asked || standing.size() == dialogue.limit()
        ? standing
        : Stream.concat(standing.stream(), Stream.of(fresh)).toList();
  }

  /** Each takes the place of the open question on its gap, and the others follow. */
  List<Question> inOrder(List<Question> fresh) {
    List<Question> open = dialogue.open();
    return fresh.stream()
        .sorted(
            Comparator.comparingLong(
                question -> open.stream().takeWhile(old -> !overlap(old, question)).count()))
        .toList();
  }

  private static boolean overlap(Question one, Question other) {
    return one.expectedSpan().overlaps(other.expectedSpan());
  }
}
