package emendo.question.words;

import emendo.text.Internal;
import emendo.text.Span;
import java.util.List;

/** Keeps a phrase readable when it is taken out of its text. */
@Internal
public final class Brackets {
  private static final List<String> PAIRS = List.of("()", "[]", "“”", "\"\"");

  private Brackets() {}

  /** The span with the bracket or quotation mark beside it whose partner is inside it. */
  public static Span balanced(Span span, String text) {
    Span wider = span;
    for (String pair : PAIRS) {
      if (wider.of(text).chars().filter(each -> pair.indexOf(each) >= 0).count() % 2 == 0) {
        continue;
      }
      if (text.startsWith(pair.substring(1), wider.end())) {
        wider = new Span(wider.start(), wider.end() + 1);
      } else if (text.startsWith(pair.substring(0, 1), wider.start() - 1)) {
        wider = new Span(wider.start() - 1, wider.end());
      }
    }
    return wider;
  }
}
