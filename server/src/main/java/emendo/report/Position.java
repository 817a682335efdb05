package emendo.report;

import emendo.text.LineIndex;
import emendo.text.Span;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Where a span stands, counted from one. Columns are UTF-16 units, and the end is exclusive.
 *
 * @param paragraph its number in a Word file, whose lines mean nothing to a reader; otherwise null
 */
record Position(int line, int column, int endLine, int endColumn, @Nullable Integer paragraph) {

  static Position of(Span span, Text source, LineIndex lines) {
    LineIndex.Place start = lines.place(span.start());
    LineIndex.Place end = lines.place(span.end());
    IntUnaryOperator paragraphs = source.paragraphs();
    return new Position(
        start.line() + 1,
        start.column() + 1,
        end.line() + 1,
        end.column() + 1,
        paragraphs == null ? null : paragraphs.applyAsInt(span.start()));
  }
}
