package emendo.text;

/** The running text of a document without its markup, and the way back to the source. */
public interface Prose {
  /** The document as it was given. */
  String source();

  /** What the pipelines read. Blocks are set apart by a blank line. */
  String text();

  /** Where a span of {@link #text} stands in {@link #source}. */
  Span toSource(Span span);

  /** The change to the source that makes an edit of {@link #text} and keeps the markup whole. */
  Edit toSource(Edit edit);

  static Prose plain(String text) {
    return new PlainProse(text);
  }
}
