package emendo.review;

import emendo.review.closed.ClosedItem;
import emendo.review.closed.Kind;
import emendo.text.Span;
import java.util.Collection;
import java.util.OptionalInt;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The ways in which tutors write down closed items, which often have no question mark. */
final class ClosedLayout {
  private static final Pattern STATED_KIND = Pattern.compile("(?im)^\\h*+Mark as:(\\V*+)");
  private static final Pattern LAST_LINE = Pattern.compile("(?m)^(\\V++)\\s++(\\V++)\\z");
  private static final Pattern LAST_OPTION = Pattern.compile("(?i)\\h*+\\(?[b-h][.)]\\h.*");
  private static final Pattern TRUE_OR_FALSE = Pattern.compile("(?i)\\btrue\\W++(?:or )?false\\b");
  private static final Pattern VERDICT_AFTER_STATEMENT =
      Pattern.compile(
          "(?<=[.?!])\\h++(?=(?:[-–—→]\\h*+)?[(\\[]?(?:T|F|NG|(?i:true|false|not given))[)\\]]?\\.?\\z)");

  /** "12." below "1. How many?" is its key, and not question 12. */
  private static final Pattern STOP_AFTER_KEY =
      Pattern.compile(
          "(?im)^(\\h*+(?:Q\\w*+\\.?\\h?|\\()?\\d(?>\\V*?(?:\\?|__))\\V*+\\s++\\d{1,3})\\.(?=\\s*+\\z|\\h*+\\R\\s*+(?:Q|\\(?\\d|Also|Part))");

  private ClosedLayout() {}

  /** The text with spaces in place of what would be taken for an answer or a question's number. */
  static String masked(String text) {
    String unstated =
        STATED_KIND.matcher(text).replaceAll(line -> " ".repeat(line.group().length()));
    return STOP_AFTER_KEY.matcher(unstated).replaceAll("$1 ");
  }

  /** The kind on the last "Mark as:" line of a stretch. */
  static @Nullable Kind statedKind(String text, int from, int to, @Nullable Kind otherwise) {
    return STATED_KIND
        .matcher(text)
        .region(from, to)
        .results()
        .reduce((earlier, later) -> later)
        .map(line -> Kind.named(line.group(1)))
        .orElse(otherwise);
  }

  /** Where the question ends, if the item ends in the key to a gap, a choice or a statement. */
  static OptionalInt promptEnd(String text, Span item) {
    String own = item.of(text);
    Matcher lines = LAST_LINE.matcher(own);
    if (own.lines().count() > 1 && lines.find()) {
      String above = own.substring(0, lines.end(1));
      String key = lines.group(2);
      boolean closed =
          ClosedItem.hasGap(lines.group(1))
              || (LAST_OPTION.matcher(lines.group(1)).matches() && ClosedItem.isOption(above, key))
              || (ClosedItem.isBareKey(key)
                  && (lines.start() == 0 || TRUE_OR_FALSE.matcher(above).find()));
      return closed ? OptionalInt.of(item.start() + lines.end(1)) : OptionalInt.empty();
    }
    return VERDICT_AFTER_STATEMENT
        .matcher(own)
        .results()
        .map(MatchResult::end)
        .mapToInt(end -> item.start() + end)
        .findFirst();
  }

  /** "1. T", "2. NG", "3. b": the keys to questions that stand in a book. */
  static boolean holdsKeysAlone(String text, Collection<Span> items) {
    long keys =
        items.stream()
            .map(item -> item.of(text))
            .filter(item -> ClosedItem.isBareKey(item) || item.matches("[-−]?\\d[\\d.,]*+"))
            .count();
    return keys > 1 && 2 * keys >= items.size();
  }
}
