package emendo.report.word;

import emendo.text.BareProse;
import emendo.text.Prose;
import emendo.text.Span;

/** Another's text alone, so that findings come without Markdown's offsets and escapes. */
record WithoutMarkup(Prose prose) implements BareProse {
  @Override
  public String text() {
    return prose.text();
  }

  @Override
  public boolean isVerbatim(Span span) {
    return prose.isVerbatim(span);
  }

  @Override
  public boolean isBeforeTrackedChanges() {
    return prose.isBeforeTrackedChanges();
  }

  @Override
  public int bodyEnd() {
    return prose.bodyEnd();
  }
}
