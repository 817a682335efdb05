package emendo.text;

import java.util.Arrays;
import java.util.stream.IntStream;

/** Turns offsets into lines and columns and back. A line ends at LF, CRLF or CR. */
public final class LineIndex {
  /** A line and a column in UTF-16 units, both counted from zero. */
  public record Place(int line, int column) {}

  private final String text;
  private final int[] lineStarts;

  public LineIndex(String text) {
    this.text = text;
    IntStream.Builder starts = IntStream.builder().add(0);
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c == '\n' || (c == '\r' && !text.startsWith("\n", i + 1))) {
        starts.add(i + 1);
      }
    }
    lineStarts = starts.build().toArray();
  }

  public Place place(int offset) {
    int found = Arrays.binarySearch(lineStarts, offset);
    int line = found >= 0 ? found : -found - 2;
    return new Place(line, offset - lineStarts[line]);
  }

  /** The offset of a place; one past the end of its line or of the text gives that end. */
  public int offset(int line, int column) {
    if (line >= lineStarts.length) {
      return text.length();
    }
    Span span = line(Math.max(line, 0));
    return span.start() + Math.min(Math.max(column, 0), span.length());
  }

  /** A line without its line break. */
  public Span line(int line) {
    int start = lineStarts[line];
    int end = line + 1 < lineStarts.length ? lineStarts[line + 1] : text.length();
    while (end > start && (text.charAt(end - 1) == '\n' || text.charAt(end - 1) == '\r')) {
      end--;
    }
    return new Span(start, end);
  }
}
