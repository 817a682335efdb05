package emendo.correction.explanation;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.ResourceBundle;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The words that a learner reads, from {@code wording.properties}. */
final class ExplanationTexts {
  private static final ResourceBundle TEXTS =
      ResourceBundle.getBundle("emendo.correction.explanation.wording", Locale.ROOT);
  // MessageFormat would swallow the apostrophes that a text about English is full of.
  private static final Pattern SLOT = Pattern.compile("\\{(\\d)}");

  private ExplanationTexts() {}

  static String of(String key, Object... slots) {
    return SLOT.matcher(TEXTS.getString(key))
        .replaceAll(
            slot -> Matcher.quoteReplacement(slots[Integer.parseInt(slot.group(1))].toString()));
  }

  /** The text under a key, if what it claims holds. */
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

  /** The lines of a resource that are not comments, each as the fields that " | " divides. */
  static List<List<String>> table(String name) {
    try (InputStream file = ExplanationTexts.class.getResourceAsStream(name)) {
      return new String(Objects.requireNonNull(file, name).readAllBytes(), StandardCharsets.UTF_8)
          .lines()
          .filter(line -> !line.isBlank() && !line.startsWith("//"))
          .map(line -> List.of(line.split(" \\| ")))
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
