package emendo.review;

import emendo.text.BadInputException;
import emendo.text.Span;
import emendo.text.Tokenizer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Cuts a text at the numbers that open its lines: "1.", "1)", "Q1". */
final class NumberedItems {
  private static final Pattern NUMBER =
      Pattern.compile(
          "(?im)^\\h*+(?:(?:Q|Question)\\.?\\h?(\\d{1,3})(?!\\d)[.):]?|\\(?(\\d{1,3})[.):](?!\\d))\\h*+");

  private NumberedItems() {}

  /** What stands before the first number. */
  static String heading(String text) {
    return NUMBER.split(text, 2)[0].strip();
  }

  /** The text under each number. A number that comes again belongs to a list inside an item. */
  static Map<String, Span> in(String text) {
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
    Map<String, Span> items = new LinkedHashMap<>();
    for (int i = 0; i < marks.size(); i++) {
      items.put(
          String.valueOf(numberOf(marks.get(i))),
          trim(
              text,
              marks.get(i).end(),
              i + 1 < marks.size() ? marks.get(i + 1).start() : text.length()));
    }
    return items;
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
