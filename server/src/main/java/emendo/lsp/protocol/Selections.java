package emendo.lsp.protocol;

import emendo.review.Counterparts;
import emendo.text.Cancellation;
import emendo.text.Internal;
import emendo.text.LineIndex;
import emendo.text.Prose;
import emendo.text.Span;
import java.util.Optional;
import org.eclipse.lsp4j.Range;

/** The words that a selection means. An action and its command both ask here, and so agree. */
@Internal
public final class Selections {
  private Selections() {}

  /** Empty where only space or markup is selected. */
  public static Optional<Span> words(Prose prose, Range selection) {
    return Optional.of(Ranges.span(new LineIndex(prose.source()), selection))
        .filter(span -> !span.isEmpty())
        .map(prose::toText)
        .filter(span -> !span.of(prose.text()).isBlank());
  }

  /** Where words of the revision stand in the draft. Empty where the tutor wrote them all. */
  public static Optional<Span> inDraft(Prose revision, Span words, Prose draft) {
    return new Counterparts(revision.text(), draft.text(), Cancellation.NEVER)
        .of(words)
        .filter(span -> !span.of(draft.text()).isBlank());
  }
}
