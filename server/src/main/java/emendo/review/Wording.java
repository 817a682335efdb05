package emendo.review;

import java.util.Locale;
import java.util.ResourceBundle;

/**
 * What a learner reads about marks that are no plain correction, from {@code wording.properties}.
 */
final class Wording {
  private static final ResourceBundle TEXTS =
      ResourceBundle.getBundle("emendo.review.wording", Locale.ROOT);

  private Wording() {}

  static String text(String key, Object... values) {
    return TEXTS.getString(key).formatted(values);
  }

  /** A correction's change of words as a sentence; empty where it has none. */
  static String change(Mark mark) {
    if (mark.replacement() == null) {
      return "";
    }
    String original = mark.original().strip();
    String replacement = mark.replacement().strip();
    return text(
        original.isEmpty() ? "insert" : replacement.isEmpty() ? "delete" : "replace",
        original,
        replacement);
  }

  static Mark.Label label(Enum<?> subject, Object... values) {
    String key = subject.name().toLowerCase(Locale.ROOT);
    return Mark.Label.of(
        text(key + ".code"), text(key + ".title"), text(key + ".explanation", values), "");
  }
}
