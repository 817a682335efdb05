package emendo.report.word;

import emendo.text.Edit;
import emendo.text.Prose;
import emendo.text.Span;

/** Prose that is its own source, so that findings come without Markdown's offsets and escapes. */
record WithoutMarkup(Prose prose) implements Prose {
  @Override
  public String source() {
    return prose.text();
  }

  @Override
  public String text() {
    return prose.text();
  }

  @Override
  public Span toSource(Span span) {
    return span;
  }

  @Override
  public Edit toSource(Edit edit) {
    return edit;
  }

  @Override
  public boolean isVerbatim(Span span) {
    return prose.isVerbatim(span);
  }
}
