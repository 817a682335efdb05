package emendo.review;

import emendo.text.Prose;
import emendo.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the items of a reference's lists, whether their markers are typed or are formatting. */
final class ListItems {
  private static final Pattern MARKER =
      Pattern.compile(
          "(?m)^\\h*+(?:[•◦▪‣·●○■]\\h*+|(?:[-*+–—]|\\(?(?:\\d{1,2}|[a-h]|[ivx]{1,4})[.)]|\\(?[A-H]\\))\\h++)(?=\\S)");
  private static final Pattern PARAGRAPH_END = Pattern.compile("(?>\\R)\\h*+\\R");

  private ListItems() {}

  /** The items within a stretch of the text, counted from its start. One item alone is no list. */
  static List<Span> in(Prose prose, Span stretch) {
    String text = stretch.of(prose.text());
    List<Span> items = new ArrayList<>();
    List<MatchResult> markers = MARKER.matcher(text).results().toList();
    for (int i = 0; i < markers.size(); i++) {
      int start = markers.get(i).end();
      int limit = i + 1 < markers.size() ? markers.get(i + 1).start() : text.length();
      Matcher end = PARAGRAPH_END.matcher(text).region(start, limit);
      items.add(NumberedItems.trim(text, start, end.find() ? end.start() : limit));
    }
    for (Span bullet : prose.bullets()) {
      if (bullet.overlaps(stretch)) {
        Span item =
            NumberedItems.trim(
                text,
                Math.max(0, bullet.start() - stretch.start()),
                Math.min(text.length(), bullet.end() - stretch.start()));
        if (items.stream().noneMatch(item::overlaps)) {
          items.add(item);
        }
      }
    }
    return items.size() < 2 ? List.of() : items.stream().sorted().toList();
  }
}
