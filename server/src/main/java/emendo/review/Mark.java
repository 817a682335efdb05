package emendo.review;

import emendo.text.Edit;
import emendo.text.Internal;
import emendo.text.Span;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One finding on a draft. What is hidden from the student is null or empty.
 *
 * @param id a fingerprint that survives edits in other places
 * @param span where it stands in the draft as it is now
 * @param original what stands there; once the student has changed it, what stood there
 * @param replacement what mends it, or null where there is no fix to offer
 * @param revisedSpan where the mended words stand in the revision
 * @param comment the tutor's own words, or empty
 * @param origin where it stands in {@link RevisionFindings#marked}, which notes refer to
 */
public record Mark(
    String id,
    Kind kind,
    Status status,
    Span span,
    String original,
    @Nullable String replacement,
    @Nullable Span revisedSpan,
    Label label,
    String comment,
    Span origin) {

  /** What a mark is about: a correction, a remark on unchanged words, or the student's new text. */
  public enum Kind {
    ERROR,
    REWRITTEN,
    ADDED,
    REMOVED,
    MOVED,
    MARKED,
    PRAISE,
    NEW,
    COMMENT
  }

  /** What the student has done about it since the work was handed back. */
  public enum Status {
    OPEN,
    DONE,
    CHANGED,
    REJECTED
  }

  /**
   * What the student reads about a mark.
   *
   * @param reveal the step that is on show
   * @param canAskMore whether the student may ask for the next step
   * @param digest tells a typed fix from others without showing it; null until the mark is
   *     disclosed
   * @param improvement whether the draft was correct, and is made better or more formal
   */
  public record Label(
      String code,
      String title,
      String explanation,
      String hint,
      Reveal reveal,
      boolean canAskMore,
      @Internal @Nullable String digest,
      @Internal boolean improvement) {
    public Label(
        String code,
        String title,
        String explanation,
        String hint,
        Reveal reveal,
        boolean canAskMore) {
      this(code, title, explanation, hint, reveal, canAskMore, null, false);
    }

    Label withDigest(String digest) {
      return new Label(code, title, explanation, hint, reveal, canAskMore, digest, improvement);
    }

    Label withImprovement(boolean improvement) {
      return new Label(code, title, explanation, hint, reveal, canAskMore, digest, improvement);
    }

    public static Label of(String code, String title, String explanation, String hint) {
      return new Label(code, title, explanation, hint, Reveal.ANSWER, false);
    }
  }

  public String code() {
    return label.code;
  }

  public String title() {
    return label.title;
  }

  public String explanation() {
    return label.explanation;
  }

  public boolean isCorrection() {
    return asksForChange() && kind != Kind.MARKED;
  }

  /** Whether it counts as a mistake: one that the tutor corrected, or only gave a code. */
  @Internal
  public boolean isError() {
    return (kind == Kind.ERROR && !label.improvement)
        || (kind == Kind.MARKED && !code().equals(MarkWording.label(Kind.MARKED).code()));
  }

  /** Whether it puts a better or more formal choice for words that were correct. */
  @Internal
  public boolean isImprovement() {
    return label.improvement;
  }

  /** Whether it is one of those that a student works through. */
  @Internal
  public boolean asksForChange() {
    return kind != Kind.PRAISE && kind != Kind.NEW && kind != Kind.COMMENT;
  }

  /** Whether the student has something to mend here. */
  public boolean isOutstanding() {
    return asksForChange() && (status == Status.OPEN || status == Status.REJECTED);
  }

  public Optional<Edit> fix() {
    return replacement == null || status != Status.OPEN
        ? Optional.empty()
        : Optional.of(new Edit(span, replacement));
  }

  /** Whether it is an error in a sentence that moves away. The move brings its fix. */
  @Internal
  public boolean isCarriedBy(Mark move) {
    return move.kind == Kind.MOVED
        && kind == Kind.MARKED
        && isError()
        && !move.origin.isEmpty()
        && move.origin.contains(origin);
  }

  /** Whether it only says again what the mark before it says, as in a deleted sentence. */
  @Internal
  public boolean repeats(Mark earlier) {
    return status == Status.CHANGED
        && earlier.status == Status.CHANGED
        && span.isEmpty()
        && span.equals(earlier.span)
        && explanation().equals(earlier.explanation());
  }

  /** Whether the tutor may join this correction with the one that follows it. */
  public boolean canJoin(Mark next) {
    return isCorrection() && next.isCorrection() && DraftMarker.isClose(origin, next.origin);
  }

  static Mark remark(Kind kind, Span span, String text, String comment) {
    return new Mark(
        "",
        kind,
        Status.OPEN,
        span,
        span.of(text),
        null,
        null,
        MarkWording.label(kind),
        comment,
        span);
  }

  Mark withId(String id) {
    return new Mark(
        id, kind, status, span, original, replacement, revisedSpan, label, comment, origin);
  }

  Mark withLabel(Label label) {
    return new Mark(
        id, kind, status, span, original, replacement, revisedSpan, label, comment, origin);
  }

  Mark withComment(String comment) {
    return new Mark(
        id, kind, status, span, original, replacement, revisedSpan, label, comment, origin);
  }

  Mark withKind(Kind kind) {
    return new Mark(
        id, kind, status, span, original, replacement, revisedSpan, label, comment, origin);
  }

  Mark withStatus(Status status) {
    return new Mark(
        id, kind, status, span, original, replacement, revisedSpan, label, comment, origin);
  }

  Mark placed(
      Span span, String original, @Nullable String replacement, @Nullable Span revisedSpan) {
    return new Mark(
        id, kind, status, span, original, replacement, revisedSpan, label, comment, origin);
  }
}
