package emendo.report.page;

import emendo.text.Bisection;
import emendo.text.Prose;
import emendo.text.Span;

/** Findings point into the source, and pages show the prose without its markup. */
final class ProseSpans {
  private ProseSpans() {}

  /** The prose that a span of the source holds. */
  static Span of(Prose prose, Span source) {
    int length = prose.text().length();
    int start =
        Bisection.first(
            length, offset -> prose.toSource(new Span(offset, offset + 1)).end() > source.start());
    int end =
        Bisection.first(
            length, offset -> prose.toSource(new Span(offset, offset + 1)).start() >= source.end());
    return new Span(start, source.isEmpty() ? start : Math.max(start, end));
  }
}
