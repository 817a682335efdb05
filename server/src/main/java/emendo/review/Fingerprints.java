package emendo.review;

import emendo.text.Span;
import emendo.text.Tokenizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;

/** Names findings by the words at their place alone, so that a name gives no answer away. */
final class Fingerprints {
  private static final int REACH = 40;

  private final Map<Integer, Integer> seen = new HashMap<>();

  static List<Mark> assign(List<Mark> marks, String draft) {
    Fingerprints fingerprints = new Fingerprints();
    List<Mark> named = new ArrayList<>();
    for (Mark mark : marks) {
      named.add(mark.withId(fingerprints.next(draft, mark.origin())));
    }
    return named;
  }

  private String next(String text, Span span) {
    List<String> before = Places.wordsOf(lastWritten(text, span.start()));
    List<String> after = Places.wordsOf(firstWritten(text, span.end()));
    int hash =
        List.of(
                before.isEmpty() ? "" : before.get(before.size() - 1),
                Places.wordsOf(span.of(text)),
                after.isEmpty() ? "" : after.get(0))
            .hashCode();
    return HexFormat.of().toHexDigits(hash) + "-" + seen.merge(hash, 1, Integer::sum);
  }

  private static String lastWritten(String text, int end) {
    int start = end;
    while (start > 0 && Tokenizer.isSpace(text.charAt(start - 1))) {
      start--;
    }
    int limit = Math.max(0, start - REACH);
    while (start > limit && !Tokenizer.isSpace(text.charAt(start - 1))) {
      start--;
    }
    return text.substring(start, end);
  }

  private static String firstWritten(String text, int start) {
    int end = start;
    while (end < text.length() && Tokenizer.isSpace(text.charAt(end))) {
      end++;
    }
    int limit = Math.min(text.length(), end + REACH);
    while (end < limit && !Tokenizer.isSpace(text.charAt(end))) {
      end++;
    }
    return text.substring(start, end);
  }
}
