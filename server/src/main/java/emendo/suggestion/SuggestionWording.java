package emendo.suggestion;

import emendo.text.Internal;
import java.util.Locale;
import java.util.ResourceBundle;

/** What a learner reads about suggestions, from {@code wording.properties}. */
@Internal
public final class SuggestionWording {
  private static final ResourceBundle TEXTS =
      ResourceBundle.getBundle("emendo.suggestion.wording", Locale.ROOT);

  private SuggestionWording() {}

  public static String text(String key, Object... values) {
    return TEXTS.getString(key).formatted(values);
  }
}
