package emendo.text;

/** A stretch of a text, in UTF-16 units; {@code end} is exclusive. */
public record Span(int start, int end) implements Comparable<Span> {
  public Span {
    if (start < 0 || end < start) {
      throw new IllegalArgumentException("Not a span: " + start + ".." + end);
    }
  }

  public static Span at(int offset) {
    return new Span(offset, offset);
  }

  public int length() {
    return end - start;
  }

  public boolean isEmpty() {
    return start == end;
  }

  public String of(String text) {
    return text.substring(start, end);
  }

  public Span shift(int distance) {
    return new Span(start + distance, end + distance);
  }

  /** The smallest span that holds both. */
  public Span union(Span other) {
    return new Span(Math.min(start, other.start), Math.max(end, other.end));
  }

  /** What lies between this span and a later one. */
  public Span gapTo(Span later) {
    return new Span(/* start= */ end, /* end= */ later.start);
  }

  public boolean contains(Span other) {
    return start <= other.start && other.end <= end;
  }

  public boolean overlaps(Span other) {
    return start < other.end && other.start < end;
  }

  /** Whether the two overlap or meet at an edge. */
  public boolean touches(Span other) {
    return start <= other.end && other.start <= end;
  }

  @Override
  public int compareTo(Span other) {
    return start != other.start
        ? Integer.compare(start, other.start)
        : Integer.compare(end, other.end);
  }
}
