package emendo.workspace;

import emendo.text.Edit;
import emendo.text.Prose;
import emendo.text.Span;
import emendo.workspace.FirstPass.Bracketed;
import java.util.List;
import java.util.Optional;

/**
 * A revision in which suggestions wait.
 *
 * @param rejected the same with each suggestion's old words in its place
 */
record FirstPassProse(String source, Prose rejected, List<Bracketed> waiting) implements Prose {
  @Override
  public String text() {
    return rejected.text();
  }

  @Override
  public Span toSource(Span span) {
    return outwards(rejected.toSource(span));
  }

  @Override
  public Edit toSource(Edit edit) {
    return outwards(rejected.toSource(edit));
  }

  @Override
  public Optional<Edit> safelyToSource(Edit edit) {
    return rejected.safelyToSource(edit).map(this::outwards);
  }

  @Override
  public boolean isVerbatim(Span span) {
    return rejected.isVerbatim(span);
  }

  @Override
  public int bodyEnd() {
    return rejected.bodyEnd();
  }

  private Edit outwards(Edit edit) {
    return new Edit(outwards(edit.span()), edit.replacement());
  }

  private Span outwards(Span span) {
    int start = outwards(span.start(), span.isEmpty());
    return new Span(start, Math.max(start, outwards(span.end(), true)));
  }

  /** An end stays with the character before it, and a start with the one after it. */
  private int outwards(int offset, boolean isEnd) {
    int at = offset;
    for (Bracketed suggestion : waiting) {
      int into = at - suggestion.span().start();
      int length = suggestion.original().length();
      if (into < 0 || (into == 0 && isEnd)) {
        break;
      }
      if (into < length || (into == length && isEnd)) {
        return at + 1;
      }
      at += suggestion.span().length() - length;
    }
    return at;
  }
}
