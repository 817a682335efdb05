package emendo.review.practice;

import emendo.review.Mark;
import emendo.review.Reveal;
import emendo.text.Internal;

/**
 * A student's sentence with one of its mistakes left in, and the others corrected.
 *
 * @param mended whether the student corrected it when the essay came back
 * @param reveal the most that may be shown of it, which a sealed marking can limit
 */
@Internal
public record Mistake(
    String before,
    String original,
    String replacement,
    String after,
    Mark.Label label,
    boolean mended,
    Reveal reveal) {

  public String sentence() {
    return before + original + after;
  }

  public String corrected() {
    return before + replacement + after;
  }
}
