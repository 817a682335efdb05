package emendo.correction.explanation;

import java.util.List;
import java.util.Locale;
import java.util.ResourceBundle;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The words that a learner reads, from {@code wording.properties}. */
final class Wording {
  private static final ResourceBundle TEXTS =
      ResourceBundle.getBundle("emendo.correction.explanation.wording", Locale.ROOT);
  // MessageFormat would swallow the apostrophes that a text about English is full of.
  private static final Pattern SLOT = Pattern.compile("\\{(\\d)}");

  private Wording() {}

  static String of(String key, String... slots) {
    return SLOT.matcher(TEXTS.getString(key))
        .replaceAll(slot -> Matcher.quoteReplacement(slots[Integer.parseInt(slot.group(1))]));
  }

  /** The items of a list that spaces divide; none if there is no such key. */
  static List<String> list(String key) {
    return TEXTS.containsKey(key) ? List.of(TEXTS.getString(key).split(" +")) : List.of();
  }
}
