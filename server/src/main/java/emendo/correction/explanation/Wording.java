package emendo.correction.explanation;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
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

  static String of(String key, Object... slots) {
    return SLOT.matcher(TEXTS.getString(key))
        .replaceAll(
            slot -> Matcher.quoteReplacement(slots[Integer.parseInt(slot.group(1))].toString()));
  }

  /** The text of a reason, if what it claims holds. */
  static Optional<String> when(boolean holds, String key, Object... slots) {
    return holds ? Optional.of(of(key, slots)) : Optional.empty();
  }

  /** The text under a key that is made of a learner's words, and so may well be absent. */
  static Optional<String> find(String key, Object... slots) {
    return when(TEXTS.containsKey(key), key, slots);
  }

  /** The items of a list that spaces divide; none if there is no such key. */
  static List<String> list(String key) {
    return find(key).map(items -> List.of(items.split(" +"))).orElse(List.of());
  }
}
