package emendo.training.corpus;

import emendo.text.Span;
import emendo.training.corpus.MarkedText.Mark;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Builds a marked text from pieces that come without their spaces, and spaces them as people do.
 */
public final class MarkedWords {
  private static final Pattern CLINGS =
      Pattern.compile("[,.;:!?)\\]%](?!\\w)|(?i:n't|'(?:s|re|ve|ll|d|m))\\b");

  private final StringBuilder draft = new StringBuilder();
  private final StringBuilder revised = new StringBuilder();
  private final List<Mark> marks = new ArrayList<>();

  public void keep(List<String> words) {
    append(draft, words);
    append(revised, words);
  }

  public void mark(List<String> removed, List<String> added, String label) {
    marks.add(new Mark(append(draft, removed), append(revised, added), label));
  }

  public MarkedText build() {
    return new MarkedText(draft.toString(), revised.toString(), List.copyOf(marks));
  }

  private static Span append(StringBuilder text, List<String> words) {
    int start = -1;
    for (String word : words) {
      if (!word.isEmpty()) {
        boolean opens = text.isEmpty() || "([".indexOf(text.charAt(text.length() - 1)) >= 0;
        text.append(opens || CLINGS.matcher(word).lookingAt() ? "" : " ");
        start = start < 0 ? text.length() : start;
        text.append(word);
      }
    }
    return new Span(start < 0 ? text.length() : start, text.length());
  }
}
