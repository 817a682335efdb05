package emendo.report.page;

import emendo.report.Excerpt;
import emendo.review.Mark;
import emendo.text.Span;
import java.util.Objects;
import java.util.Optional;

/**
 * The box in which a student types a fix.
 *
 * @param digest what the tutor's fix sums to; empty where the tutor gave none to check against
 * @param context the marked words and those around them, which the student may type along with it
 */
record Attempt(String id, String digest, Excerpt context) {
  private static final int REACH = 200;

  /** A sentence that the tutor added or moved is nothing to guess. */
  static Optional<Attempt> of(Mark mark, String text, Span span) {
    boolean typed =
        mark.isOutstanding() && mark.kind() != Mark.Kind.ADDED && mark.kind() != Mark.Kind.MOVED;
    return typed
        ? Optional.of(
            new Attempt(
                mark.id(),
                Objects.requireNonNullElse(mark.label().digest(), ""),
                Excerpt.of(text, span, REACH)))
        : Optional.empty();
  }
}
