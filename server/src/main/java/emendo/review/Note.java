package emendo.review;

import emendo.text.Internal;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One decision of the tutor's, or one request of a student's.
 *
 * @param at the words it concerns, in the marked draft or the reference; null for the whole text
 * @param value its text or code; for a student's request, the {@link Gap#id} of the question
 * @param answer the name of the one answer it concerns, or empty
 */
public record Note(Type type, @Nullable Anchor at, String value, String answer) {

  /** What a note does. {@code docs/settings.md} describes each. */
  public enum Type {
    CODE,
    COMMENT,
    SPLIT,
    JOIN,
    DISMISS,
    MARK,
    PRAISE,
    /** A comment whose anchor is in the revision, as in the second of two Word files. */
    COMMENT_IN_REVISION,
    ACCEPT_CHANGE,
    REJECT_CHANGE,
    ONE_MORE,
    FOCUS,
    REWORD_QUESTION,
    ADD_QUESTION,
    DROP_QUESTION,
    OPTIONAL,
    ACCEPT_ANSWER,
    SET_ASIDE,
    SHOW_HINT,
    SHOW_ANSWER,
    /** What the student writes to the tutor about the whole essay. */
    STUDENT_COMMENT,
    /** The tutor's verdict that the answer in {@code value} has a point. */
    POINT_COVERED,
    /** The tutor's verdict that it lacks the point. */
    POINT_MISSING,
    /** A comment on a passage, and not on a correction in it. */
    COMMENT_ON_PASSAGE,
    /** The tutor's marks for the essay. */
    MARKS
  }

  public static Note of(Type type, @Nullable Anchor at, String value) {
    return new Note(type, at, value, "");
  }

  public Note withValue(String value) {
    return new Note(type, at, value, answer);
  }

  @Internal
  public boolean isVerdictOnPoint() {
    return type == Type.POINT_COVERED || type == Type.POINT_MISSING;
  }

  /** Whether the two decide the same thing, so that the later takes the earlier's place. */
  boolean rivals(Note other) {
    if (isVerdictOnPoint() && other.isVerdictOnPoint()) {
      return Objects.equals(at, other.at)
          && LikeAnswers.wording(value).equals(LikeAnswers.wording(other.value));
    }
    return type == other.type
        && Objects.equals(at, other.at)
        && answer.equals(other.answer)
        && (at != null || answer.isEmpty() || value.equals(other.value));
  }
}
