package emendo.lsp.protocol;

import emendo.text.Internal;
import emendo.text.LineIndex;
import emendo.text.Prose;
import emendo.text.SharedEnds;
import emendo.text.Span;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import org.eclipse.lsp4j.Range;

/**
 * The text that findings refer to, and the open document. The two differ while the user types ahead
 * of a review, and spans are then carried over what was typed.
 */
@Internal
public final class ShownText {
  private static final int LONGEST_WORD = 40;

  private final Buffer buffer;
  private final Prose prose;
  private final LineIndex lines;
  private final SharedEnds same;

  public ShownText(Buffer buffer, Prose prose) {
    this.buffer = buffer;
    this.prose = prose;
    lines = new LineIndex(buffer.text());
    same = SharedEnds.of(prose.source(), buffer.text());
  }

  public static ShownText of(Buffer buffer) {
    return new ShownText(buffer, Prose.plain(buffer.text()));
  }

  public String uri() {
    return buffer.uri();
  }

  public int version() {
    return buffer.version();
  }

  public String source() {
    return prose.source();
  }

  public boolean isCurrent() {
    return prose.source().equals(buffer.text());
  }

  public Range range(Span span) {
    return Ranges.range(lines, carried(span));
  }

  /** The first line, where findings about the whole text stand. */
  public Span top() {
    return new Span(0, Math.min(lines.line(0).end(), prose.source().length()));
  }

  /** Whether the user points at a span. For a place between words, the words beside it count. */
  public boolean isPointedAt(Span span, Range pointer) {
    Span place = carried(span);
    String text = buffer.text();
    int start = place.start();
    int end = place.end();
    if (place.of(text).isBlank()) {
      while (start > 0
          && place.start() - start < LONGEST_WORD
          && !Character.isWhitespace(text.charAt(start - 1))) {
        start--;
      }
      while (end < text.length()
          && end - place.end() < LONGEST_WORD
          && !Character.isWhitespace(text.charAt(end))) {
        end++;
      }
    }
    return new Span(start, end).touches(Ranges.span(lines, pointer));
  }

  /** Those that the user points at. What the pointer is in goes before what it is only beside. */
  public <T> List<T> pointedAt(List<T> all, Function<T, Span> spanOf, Range pointer) {
    Span place = Ranges.span(lines, pointer);
    return all.stream()
        .filter(each -> isPointedAt(spanOf.apply(each), pointer))
        .sorted(Comparator.comparing(each -> !carried(spanOf.apply(each)).overlaps(place)))
        .toList();
  }

  /** Whether a selection holds words, and not only space or markup. */
  public boolean selectsWords(Range selection) {
    return Selections.words(isCurrent() ? prose : Prose.plain(buffer.text()), selection)
        .isPresent();
  }

  private Span carried(Span span) {
    return new Span(carried(span.start()), carried(span.end()));
  }

  private int carried(int offset) {
    int fromEnd = prose.source().length() - offset;
    return offset <= same.start() ? offset : buffer.text().length() - Math.min(fromEnd, same.end());
  }
}
