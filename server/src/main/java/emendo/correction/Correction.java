package emendo.correction;

import emendo.text.Edit;
import emendo.text.Span;

/**
 * One mistake that the revision mends.
 *
 * @param span where it stands in the draft; empty where something is missing
 * @param replacement what mends it, with any spaces it needs
 * @param revisedSpan where the mended words stand in the revision
 */
public record Correction(
    Kind kind,
    Span span,
    String original,
    String replacement,
    Span revisedSpan,
    String code,
    String title,
    String explanation) {

  /** An error within a sentence, or what happened to a whole sentence. */
  public enum Kind {
    ERROR,
    REWRITTEN,
    ADDED,
    REMOVED,
    MOVED
  }

  public Edit edit() {
    return new Edit(span, replacement);
  }
}
