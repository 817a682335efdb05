package emendo.text;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Cuts text into Penn Treebank words in one pass: {@code don't} is {@code do} and {@code n't}, and
 * a hyphen is a word of its own. Every visible character belongs to exactly one word.
 */
public final class Tokenizer {
  static final Set<String> TITLES =
      Set.of("Mr", "Mrs", "Ms", "Dr", "Prof", "St", "Mt", "Fig", "Eq", "vs", "cf");

  private static final List<String> CLITICS = List.of("n't", "'s", "'re", "'ve", "'ll", "'d", "'m");
  private static final Pattern GRAPHEME = Pattern.compile("\\X");
  private static final Pattern DOTTED = Pattern.compile("(?:[A-Za-z]\\.){2,6}(?![\\p{L}\\d])");
  private static final Pattern ADDRESS =
      Pattern.compile("(?:https?://|www\\.)[!#-&*-;=?-Z_a-z~]{0,2000}[\\w/]");

  /** Marks of direction and of where a line may break. The joiner within an emoji is seen. */
  private static final Pattern INVISIBLE =
      Pattern.compile(
          "[\\u00ad\\u061c\\u180e\\u200b\\u200c\\u200e\\u200f\\u202a-\\u202e\\u2060-\\u2064\\u2066-\\u2069\\ufeff]|\\u200d(?!\\p{So})");

  private final String text;
  private final List<Word> words = new ArrayList<>();

  private Tokenizer(String text) {
    this.text = text;
  }

  /** An invisible mark is part of no word's text, and parts no two words. */
  public static List<Word> words(String text) {
    if (!hasFormatCharacter(text)) {
      return visibleWords(text);
    }
    BitSet invisible = new BitSet();
    INVISIBLE.matcher(text).results().forEach(mark -> invisible.set(mark.start()));
    int[] offsets =
        IntStream.rangeClosed(0, text.length()).filter(at -> !invisible.get(at)).toArray();
    String visible = withoutInvisible(text);
    List<Word> words = visibleWords(visible);
    words.replaceAll(
        word -> {
          int end = word.span().end();
          boolean spaced = end == visible.length() || isSpace(visible.charAt(end));
          return new Word(
              new Span(offsets[word.span().start()], spaced ? offsets[end - 1] + 1 : offsets[end]),
              word.text());
        });
    return words;
  }

  /** The same as {@link #words}, but reads only where the text differs from an earlier one. */
  @Internal
  public static List<Word> words(String text, String earlier, List<Word> earlierWords) {
    if (hasFormatCharacter(text) || hasFormatCharacter(earlier)) {
      return words(text);
    }
    SharedEnds same = SharedEnds.of(text, earlier);
    int shift = text.length() - earlier.length();
    Tokenizer tokenizer = new Tokenizer(text);
    // How a word is cut depends on nothing beyond the spaces around it, and on whether it is first.
    int at = text.lastIndexOf(' ', same.start() - 1) + 1;
    int next = 0;
    while (next < earlierWords.size() && earlierWords.get(next).span().start() < at) {
      at = Math.max(at, earlierWords.get(next).span().end());
      tokenizer.words.add(earlierWords.get(next++));
    }
    while (at < text.length()) {
      while (next < earlierWords.size() && earlierWords.get(next).span().start() + shift < at) {
        next++;
      }
      if (at > text.length() - same.end()
          && text.charAt(at - 1) == ' '
          && next > 0
          && earlierWords.get(next - 1).span().end() + shift < at
          && !tokenizer.words.isEmpty()) {
        for (Word word : earlierWords.subList(next, earlierWords.size())) {
          tokenizer.words.add(new Word(word.span().shift(shift), word.text()));
        }
        break;
      }
      at = isSpace(text.charAt(at)) ? at + 1 : tokenizer.read(at);
    }
    return tokenizer.words;
  }

  @Internal
  public static String withoutInvisible(String text) {
    return hasFormatCharacter(text) ? INVISIBLE.matcher(text).replaceAll("") : text;
  }

  /** Nearly no text has one, and this is far quicker than a pattern. */
  @Internal
  public static boolean hasFormatCharacter(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) >= 0x80 && Character.getType(text.charAt(i)) == Character.FORMAT) {
        return true;
      }
    }
    return false;
  }

  private static List<Word> visibleWords(String text) {
    Tokenizer tokenizer = new Tokenizer(text);
    int at = 0;
    while (at < text.length()) {
      at = isSpace(text.charAt(at)) ? at + 1 : tokenizer.read(at);
    }
    return tokenizer.words;
  }

  /** White space, with the no-break and zero-width kinds. */
  public static boolean isSpace(char c) {
    return c == ' '
        || Character.isWhitespace(c)
        || Character.isSpaceChar(c)
        || c == '\u0085'
        || c == '\u200b'
        || c == '\ufeff';
  }

  private int read(int start) {
    int first = text.codePointAt(start);
    if (!Character.isLetterOrDigit(first)) {
      return add(start, markEnd(start, first));
    }
    int end = lettersEnd(start);
    if (end < text.length() && (text.charAt(end) == '.' || text.charAt(end) == ':')) {
      int whole = end - start == 1 ? matchEnd(DOTTED, start) : matchEnd(ADDRESS, start);
      if (whole > end) {
        return add(start, whole);
      }
      if (text.charAt(end) == '.' && TITLES.contains(text.substring(start, end))) {
        return add(start, end + 1);
      }
    }
    int clitic = cliticStart(start, end);
    return add(clitic > start ? add(start, clitic) : start, end);
  }

  private int markEnd(int start, int first) {
    if (first == '.' || first == '-') {
      int end = start;
      while (end < text.length() && text.charAt(end) == first) {
        end++;
      }
      return end;
    }
    if (isApostrophe(first) && start + 1 < text.length() && !words.isEmpty()) {
      // The clitic of a text that is already tokenised: "it 's".
      int end = start + 1;
      while (end < text.length() && end < start + 4 && Character.isLetter(text.charAt(end))) {
        end++;
      }
      boolean closesQuote = end < text.length() && isApostrophe(text.charAt(end));
      if (!closesQuote && CLITICS.contains(normal(start, end))) {
        return end;
      }
    }
    return first < 0x80 || isApostrophe(first) ? start + 1 : matchEnd(GRAPHEME, start);
  }

  private int lettersEnd(int start) {
    int at = start;
    while (at < text.length()) {
      int c = text.codePointAt(at);
      if (!Character.isLetterOrDigit(c) && !joins(at, c)) {
        break;
      }
      at += Character.charCount(c);
    }
    return at;
  }

  /** Whether a character that is no letter or digit goes on with the word before it. */
  private boolean joins(int at, int c) {
    boolean last = at + 1 == text.length();
    if (isApostrophe(c)) {
      return !last && Character.isLetter(text.charAt(at + 1));
    }
    if (c == '.' || c == ',' || c == ':') {
      return !last
          && Character.isDigit(text.charAt(at - 1))
          && Character.isDigit(text.charAt(at + 1));
    }
    int type = Character.getType(c);
    return type == Character.NON_SPACING_MARK
        || type == Character.COMBINING_SPACING_MARK
        || type == Character.ENCLOSING_MARK
        || c == '_';
  }

  private int cliticStart(int start, int end) {
    if (end - start == 6 && text.regionMatches(true, start, "cannot", 0, 6)) {
      return start + 3;
    }
    if (end - start > 2
        && (isApostrophe(text.charAt(end - 2)) || isApostrophe(text.charAt(end - 3)))) {
      String tail = normal(end - 3, end).toLowerCase(Locale.ROOT);
      for (String clitic : CLITICS) {
        if (tail.endsWith(clitic)) {
          return end - clitic.length();
        }
      }
    }
    return start;
  }

  private int matchEnd(Pattern pattern, int start) {
    Matcher matcher = pattern.matcher(text).region(start, text.length());
    return matcher.lookingAt() ? matcher.end() : start;
  }

  private int add(int start, int end) {
    words.add(new Word(new Span(start, end), normal(start, end)));
    return end;
  }

  private String normal(int start, int end) {
    String word = text.substring(start, end);
    for (int i = 0; i < word.length(); i++) {
      if (word.charAt(i) >= 0x80) {
        String straight =
            word.replace('‘', '\'').replace('’', '\'').replace('“', '"').replace('”', '"');
        return Normalizer.normalize(straight, Normalizer.Form.NFC);
      }
    }
    return word;
  }

  private static boolean isApostrophe(int c) {
    return c == '\'' || c == '’' || c == '‘';
  }
}
