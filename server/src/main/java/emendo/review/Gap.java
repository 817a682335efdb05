package emendo.review;

import static emendo.text.LearnerText.REVIEW;

import emendo.question.Question;
import emendo.text.Internal;
import emendo.text.Span;
import org.jspecify.annotations.Nullable;

/**
 * A question on an answer.
 *
 * @param id a fingerprint of the part of the reference that it asks about
 * @param number the number of the worksheet question that it belongs to, or empty
 * @param expected the words that answer it; null where the tutor switched answers off
 * @param hint null where the tutor switched hints off
 * @param asked the help that the student has asked for
 * @param origin where the expected words stand in the reference's prose, which notes refer to
 */
public record Gap(
    String id,
    Question.Kind kind,
    String number,
    String question,
    Span span,
    @Nullable String expected,
    @Nullable String hint,
    Help asked,
    Span origin) {

  /** Help on request, in the order in which it is given. */
  public enum Help {
    NONE,
    HINT,
    ANSWER
  }

  /** What kind of question it is, in a few words. */
  @Internal
  public String title() {
    return REVIEW.of(kind == Question.Kind.CONFLICT ? "question.conflict" : "question.missing");
  }

  /** The question, with the help that the student has asked for. */
  @Internal
  public String withHelp() {
    return switch (asked) {
      case NONE -> question;
      case HINT -> REVIEW.of("question.with-hint", question, String.valueOf(hint));
      case ANSWER -> REVIEW.of("question.with-answer", question, String.valueOf(expected));
    };
  }
}
