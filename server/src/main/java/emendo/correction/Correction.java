package emendo.correction;

import emendo.text.Edit;
import emendo.text.Internal;
import emendo.text.Span;
import java.util.List;

/**
 * One mistake that the revision mends.
 *
 * @param span where it stands in the draft; empty where something is missing
 * @param replacement what mends it, with any spaces it needs
 * @param revisedSpan where the mended words stand in the revision
 * @param hint comes from the sentence and holds no answer; empty where only the code's own will do
 * @param improvement whether the draft was already correct, and is made better or more formal
 * @param inside the errors of a sentence that moves away, which are mended in its new place
 */
public record Correction(
    Kind kind,
    Span span,
    String original,
    String replacement,
    Span revisedSpan,
    String code,
    String title,
    String explanation,
    @Internal String hint,
    @Internal boolean improvement,
    @Internal List<Correction> inside) {

  @Internal
  public Correction(
      Kind kind,
      Span span,
      String original,
      String replacement,
      Span revisedSpan,
      String code,
      String title,
      String explanation,
      String hint,
      boolean improvement) {
    this(
        kind,
        span,
        original,
        replacement,
        revisedSpan,
        code,
        title,
        explanation,
        hint,
        improvement,
        List.of());
  }

  public Correction(
      Kind kind,
      Span span,
      String original,
      String replacement,
      Span revisedSpan,
      String code,
      String title,
      String explanation) {
    this(kind, span, original, replacement, revisedSpan, code, title, explanation, "", false);
  }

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
