package emendo.review;

import emendo.text.Tokenizer;
import java.text.Normalizer;
import java.util.HexFormat;

/**
 * Lets a page tell whether a typed fix is the tutor's, without holding its words. The page's script
 * does the same sum, FNV-1a, since a file on a phone may not use the browser's cryptography. No
 * hash could stop a student from trying words until one fits.
 */
final class FixDigest {
  private static final int BASIS = 0x811c9dc5;
  private static final int PRIME = 0x01000193;

  private FixDigest() {}

  /** Empty where nothing can be typed that would mend the place. */
  static String of(Mark mark) {
    String fix = mark.replacement();
    if (fix == null || !mark.isOutstanding() || plain(fix).equals(plain(mark.original()))) {
      return "";
    }
    // With the id in it, two places that have the same fix do not show that.
    return HexFormat.of()
        .toHexDigits((mark.id() + plain(fix)).chars().reduce(BASIS, (sum, c) -> (sum ^ c) * PRIME));
  }

  /** Every mark gets its digest at every keystroke, and this spares most of them the patterns. */
  private static boolean isPlain(String words) {
    for (int i = 0; i < words.length(); i++) {
      if (words.charAt(i) < ' ' || words.charAt(i) > '~') {
        return false;
      }
    }
    return !words.contains("  ");
  }

  private static String plain(String words) {
    if (isPlain(words)) {
      return words.strip();
    }
    return Normalizer.normalize(Tokenizer.withoutInvisible(words), Normalizer.Form.NFC)
        .replaceAll("[‘’]", "'")
        .replaceAll("[“”]", "\"")
        .replaceAll("[\\s\\p{Z}]+", " ")
        .strip();
  }
}
