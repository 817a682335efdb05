package emendo.question;

import emendo.text.Internal;
import emendo.text.Span;

/**
 * A clause or list item of the reference that a teacher would tick, and what an answer does with
 * it.
 *
 * @param chance the probability that the answer covers it
 */
@Internal
public record Point(Span span, Status status, double chance) {

  /** An unsure point earns neither a tick nor an accusation. */
  public enum Status {
    COVERED,
    MISSING,
    CONTRADICTED,
    UNSURE
  }

  /** A point whose status is beyond doubt. */
  public static Point certain(Span span, Status status) {
    return new Point(span, status, status == Status.COVERED ? 1 : 0);
  }
}
