package emendo.question;

import emendo.text.Span;
import java.util.List;

/**
 * How an answer stands to its reference.
 *
 * @param coverage an estimate, from 0 to 1, of how much of the reference the answer gives
 * @param questions best first
 * @param parts stretches of the reference, in text order and not overlapping
 */
public record Assessment(
    double coverage, List<Question> questions, List<Part> parts, List<String> notices) {

  /** One stretch of the reference. */
  public record Part(Span span, State state) {}

  /** What the answer does with a part of the reference. */
  public enum State {
    COVERED,
    MISSING,
    CONTRADICTED
  }

  /** A reference that is all in one state, with nothing to ask. */
  public static Assessment uniform(String reference, State state) {
    return new Assessment(
        state == State.COVERED ? 1 : 0,
        List.of(),
        List.of(new Part(new Span(0, reference.length()), state)),
        List.of());
  }
}
