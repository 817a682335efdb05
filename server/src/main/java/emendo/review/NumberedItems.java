package emendo.review;

import emendo.text.BadInputException;
import emendo.text.Span;
import emendo.text.Tokenizer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Cuts a text at the numbers that open its lines: "1.", "1)", "Q1". */
final class NumberedItems {
  private static final Pattern NUMBER =
      Pattern.compile(
          "(?im)^\\h*+(?:(?:Q|Question)\\.?\\h?(\\d{1,3})(?!\\d)[.):]?|\\(?(\\d{1,3})[.):](?!\\d))\\h*+");

  /** "3.40 kg" is a decimal, or answer 3 typed without a space. */
  private static final Pattern BEFORE_DIGITS =
      Pattern.compile("(?m)^\\h*+\\(?(\\d{1,3})[.):](?=(\\d++))");

  private NumberedItems() {}

  /** What stands before the first number. */
  static String heading(String text) {
    return NUMBER.split(text, 2)[0].strip();
  }

  /** The text under each number. A number that comes again belongs to a list inside an item. */
  static Map<String, Span> in(String text) {
    return in(text, Map.of());
  }

  /**
   * The same for a student's text. {@code keys} has the right answer to each number that was set.
   */
  static Map<String, Span> in(String text, Map<String, String> keys) {
    List<MatchResult> all = NUMBER.matcher(text).results().toList();
    List<MatchResult> marks = new ArrayList<>();
    Set<Integer> taken = new HashSet<>();
    for (int i = 0; i < all.size(); ) {
      if (taken.add(numberOf(all.get(i)))) {
        marks.add(all.get(i++));
      } else {
        i = endOfInnerList(all, i, marks.get(marks.size() - 1));
      }
    }
    TreeMap<Integer, MatchResult> byPlace = new TreeMap<>();
    marks.forEach(mark -> byPlace.put(mark.start(), mark));
    for (MatchResult mark : BEFORE_DIGITS.matcher(text).results().toList()) {
      Map.Entry<Integer, MatchResult> before = byPlace.lowerEntry(mark.start());
      if (keys.containsKey(nameOf(mark))
          && (before == null || startsAnswer(text, mark, before.getValue(), keys))
          && taken.add(numberOf(mark))) {
        byPlace.put(mark.start(), mark);
      }
    }
    Map<String, Span> items = new LinkedHashMap<>();
    byPlace.forEach(
        (start, mark) ->
            items.put(
                nameOf(mark),
                trim(
                    text,
                    isFigureIn(keys.get(nameOf(mark)), mark) ? start : mark.end(),
                    Objects.requireNonNullElse(byPlace.higherKey(start), text.length()))));
    return items;
  }

  /** A figure belongs to the answer above if that leads up to it, or if its key has the figure. */
  private static boolean startsAnswer(
      String text, MatchResult mark, MatchResult before, Map<String, String> keys) {
    return mark.group().endsWith(")")
        || (styleOf(mark).equals(styleOf(before))
            && !text.substring(before.end(), mark.start()).strip().endsWith(":")
            && !isFigureIn(keys.get(nameOf(before)), mark));
  }

  private static boolean isFigureIn(@Nullable String key, MatchResult mark) {
    return key != null
        && mark.group(1) != null
        && mark.group(2) != null
        && Places.wordsOf(key).contains(mark.group().strip() + mark.group(2));
  }

  private static String nameOf(MatchResult mark) {
    return String.valueOf(numberOf(mark));
  }

  /** A question whose number is taken would pass for a part of the answer before it. */
  static void check(String text, Map<String, Span> items) {
    String style = styleOf(NUMBER.matcher(text).results().findFirst().orElseThrow());
    for (Span item : items.values()) {
      Matcher again =
          NUMBER.matcher(text).region(item.start(), item.end()).useAnchoringBounds(false);
      while (again.find()) {
        if (styleOf(again).equals(style)
            && text.substring(again.end(), item.end())
                .lines()
                .limit(1)
                .anyMatch(line -> line.contains("?"))) {
          throw new BadInputException(
              "The reference has two questions numbered "
                  + numberOf(again)
                  + ". Give each its own number.");
        }
      }
    }
  }

  /**
   * An inner list counts on in one style. If that is the style of the {@code outer} list, the outer
   * must be seen to resume, since its next number may follow on from the inner's last.
   */
  private static int endOfInnerList(List<MatchResult> all, int first, MatchResult outer) {
    String style = styleOf(all.get(first));
    int end = first + 1;
    while (end < all.size()
        && styleOf(all.get(end)).equals(style)
        && numberOf(all.get(end)) == numberOf(all.get(end - 1)) + 1) {
      end++;
    }
    boolean resumes = end < all.size() && numberOf(all.get(end)) == numberOf(outer) + 1;
    return resumes || !style.equals(styleOf(outer)) ? end : first + 1;
  }

  private static int numberOf(MatchResult mark) {
    return Integer.parseInt(mark.group(1) != null ? mark.group(1) : mark.group(2));
  }

  /** What surrounds the digits. One space in front only lines "9." up with "10.". */
  private static String styleOf(MatchResult number) {
    return number.group().replaceFirst("^(\\t|\\h{2})", ">").replaceAll("[\\d\\h]", "");
  }

  static Span trim(String text, int from, int to) {
    int start = from;
    int end = to;
    while (end > start && Tokenizer.isSpace(text.charAt(end - 1))) {
      end--;
    }
    while (start < end && Tokenizer.isSpace(text.charAt(start))) {
      start++;
    }
    return new Span(start, end);
  }
}
