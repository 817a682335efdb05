package emendo.review;

import static java.nio.charset.StandardCharsets.UTF_8;

import emendo.text.BadInputException;
import emendo.text.Prose;
import java.util.Locale;
import java.util.regex.Pattern;

/** The largest texts that are reviewed. */
public final class Limits {
  public static final int TEXT_BYTES = 2 * 1024 * 1024;
  private static final int ANSWER_WORDS = 5000;
  private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}][^\\s\\p{Z}]*");

  private Limits() {}

  public static BadInputException tooLarge(String name) {
    return new BadInputException(
        name + " holds more than 2 MB of text, which is the limit. Split it into parts.");
  }

  public static void checkSize(String name, String text) {
    if (text.length() > TEXT_BYTES
        || (text.length() > TEXT_BYTES / 3 && text.getBytes(UTF_8).length > TEXT_BYTES)) {
      throw tooLarge(name);
    }
  }

  static void checkWords(String name, Prose prose) {
    checkSize(name, prose.source());
    int words = words(prose.text());
    if (words > ANSWER_WORDS) {
      throw new BadInputException(
          String.format(
              Locale.ROOT,
              "%s has %,d words, and the limit is %,d. Split it into parts.",
              name,
              words,
              ANSWER_WORDS));
    }
  }

  static int words(String text) {
    return (int) WORD.matcher(text).results().count();
  }
}
