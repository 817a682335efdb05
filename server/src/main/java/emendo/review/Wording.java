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

  static Mark.Label label(Enum<?> subject, Object... values) {
    String key = subject.name().toLowerCase(Locale.ROOT);
    return Mark.Label.of(
        text(key + ".code"), text(key + ".title"), text(key + ".explanation", values), "");
  }
}
