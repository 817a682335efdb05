package emendo.text;

/** Prose that is its own source, so that a place in the one is the same place in the other. */
public interface BareProse extends Prose {
  @Override
  default String source() {
    return text();
  }

  @Override
  default Span toSource(Span span) {
    return span;
  }

  @Override
  default Edit toSource(Edit edit) {
    return edit;
  }
}
