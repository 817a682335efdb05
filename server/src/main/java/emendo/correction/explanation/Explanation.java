package emendo.correction.explanation;

import emendo.text.Internal;

/**
 * What a learner reads about one correction.
 *
 * @param hint comes from the sentence and holds no answer; empty where only the code's own will do
 * @param improvement whether the draft was already correct, and is made better or more formal
 */
public record Explanation(
    String title, String text, @Internal String hint, @Internal boolean improvement) {
  public Explanation(String title, String text) {
    this(title, text, "", false);
  }
}
