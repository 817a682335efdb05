package emendo.lsp.protocol;

import emendo.text.Internal;
import emendo.text.LineIndex;
import emendo.text.Span;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;

/** Converts between spans and the protocol's ranges. */
@Internal
public final class Ranges {
  private Ranges() {}

  public static Range range(LineIndex lines, Span span) {
    return new Range(position(lines, span.start()), position(lines, span.end()));
  }

  public static Span span(LineIndex lines, Range range) {
    return Span.at(offset(lines, range.getStart())).union(Span.at(offset(lines, range.getEnd())));
  }

  private static Position position(LineIndex lines, int offset) {
    LineIndex.Place place = lines.place(offset);
    return new Position(place.line(), place.column());
  }

  private static int offset(LineIndex lines, Position position) {
    return lines.offset(position.getLine(), position.getCharacter());
  }
}
