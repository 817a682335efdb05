package emendo.question.model;

import java.text.Normalizer;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;

/** T5's vocabulary lacks many accented letters, and would drop them from a name. */
final class Accents {
  private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{M}]+");

  private Accents() {}

  static String strip(String text) {
    return Normalizer.normalize(text, Normalizer.Form.NFD).replaceAll("\\p{M}", "");
  }

  /** Spells each word of a text as the source does. */
  static String restore(String text, String source) {
    Map<String, String> spellings = new HashMap<>();
    WORD.matcher(source)
        .results()
        .forEach(word -> spellings.putIfAbsent(strip(word.group()), word.group()));
    return WORD.matcher(text)
        .replaceAll(word -> spellings.getOrDefault(word.group(), word.group()));
  }
}
