package emendo.text;

/** A text without markup. */
record PlainProse(String source) implements Prose {
  @Override
  public String text() {
    return source;
  }

  @Override
  public Span toSource(Span span) {
    return span;
  }

  @Override
  public Edit toSource(Edit edit) {
    return edit;
  }
}
