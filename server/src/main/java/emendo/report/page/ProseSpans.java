package emendo.report.page;

import emendo.text.Prose;
import emendo.text.Span;
import java.util.function.IntPredicate;

/** Findings point into the source, and pages show the prose without its markup. */
final class ProseSpans {
  private ProseSpans() {}

  /** The prose that a span of the source holds. */
  static Span of(Prose prose, Span source) {
    int length = prose.text().length();
    int start =
        first(
            length, offset -> prose.toSource(new Span(offset, offset + 1)).end() > source.start());
    int end =
        first(
            length, offset -> prose.toSource(new Span(offset, offset + 1)).start() >= source.end());
    return new Span(start, source.isEmpty() ? start : Math.max(start, end));
  }

  private static int first(int length, IntPredicate reached) {
    int low = 0;
    int high = length;
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (reached.test(middle)) {
        high = middle;
      } else {
        low = middle + 1;
      }
    }
    return low;
  }
}
