package emendo.review.closed;

import emendo.text.Dictionary;
import emendo.text.Spelling;
import emendo.text.WordLists;
import java.text.Normalizer;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** The form in which keys and answers are compared, and held against {@link WordLists}. */
final class PlainWords {

  private static final Pattern WORD =
      Pattern.compile("[\\p{L}\\p{N}]++(?:'\\p{L}++){0,2}+|(?<!\\S)'(?:d|s|ll|ve|re|m)\\b|[✓✔✗✘]");

  private PlainWords() {}

  /** In lower case, with one kind of apostrophe, dash and digit. */
  static String plain(String text) {
    return Normalizer.normalize(text.replaceAll("[’‘`´]", "'"), Normalizer.Form.NFKC)
        .replaceAll("[\\p{Pd}−]", "-")
        .replaceAll("\\p{Cf}", "")
        .toLowerCase(Locale.ROOT)
        .strip();
  }

  /** The words of a text, without its punctuation. */
  static List<String> words(String text) {
    return WORD.matcher(plain(text)).results().map(MatchResult::group).toList();
  }

  /** Whether what was written is no word, and is a slip or two away from what was meant. */
  static boolean misspells(String written, String meant) {
    int slips = meant.length() < 3 ? 0 : meant.length() < 7 ? 1 : 2;
    return written.chars().noneMatch(Character::isDigit)
        && Spelling.distance(written, meant) <= slips
        && !Dictionary.isWord(written);
  }

  /** The one known word that a word misspells, or else the word itself. */
  static String respell(String word, Collection<String> known) {
    if (known.contains(word) || word.length() < 4) {
      return word;
    }
    List<String> near =
        known.stream()
            .filter(each -> each.length() > 3 && Spelling.distance(word, each) == 1)
            .filter(each -> misspells(word, each))
            .toList();
    return near.size() == 1 ? near.get(0) : word;
  }
}
