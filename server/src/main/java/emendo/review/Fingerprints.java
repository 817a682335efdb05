package emendo.review;

import emendo.text.Span;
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
    List<String> before =
        Places.wordsOf(text.substring(Math.max(0, span.start() - REACH), span.start()));
    List<String> after =
        Places.wordsOf(text.substring(span.end(), Math.min(text.length(), span.end() + REACH)));
    int hash =
        List.of(
                before.isEmpty() ? "" : before.get(before.size() - 1),
                Places.wordsOf(span.of(text)),
                after.isEmpty() ? "" : after.get(0))
            .hashCode();
    return HexFormat.of().toHexDigits(hash) + "-" + seen.merge(hash, 1, Integer::sum);
  }
}
