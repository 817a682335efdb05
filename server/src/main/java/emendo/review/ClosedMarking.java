package emendo.review;

import static emendo.text.LearnerText.REVIEW;

import emendo.question.Assessment;
import emendo.question.Dialogue;
import emendo.question.Exercise;
import emendo.question.Point;
import emendo.question.Point.Status;
import emendo.question.Question;
import emendo.question.Questioner;
import emendo.review.closed.ClosedItem;
import emendo.review.closed.RuleVerdict;
import emendo.text.Cancellation;
import emendo.text.Span;
import java.util.List;
import java.util.Locale;

/** Turns the verdict on a closed item into its one point and its question. */
record ClosedMarking(ClosedItem item, String key, String answer) {
  Status status(RuleVerdict verdict) {
    return switch (verdict) {
      case RIGHT -> Status.COVERED;
      case UNCLEAR -> Status.UNSURE;
      case NO_UNIT, NO_ANSWER -> Status.MISSING;
      case MISSPELT, WRONG_UNIT, WRONG_SIGN, WRONG -> Status.CONTRADICTED;
    };
  }

  List<Question> questions(RuleVerdict verdict) {
    String kind = "closed." + item.kind().name().toLowerCase(Locale.ROOT);
    String own = "closed." + verdict.name().toLowerCase(Locale.ROOT);
    String asked = item.stem().endsWith("?") ? item.stem() : REVIEW.of(kind + ".question");
    return switch (verdict) {
      case RIGHT, UNCLEAR -> List.of();
      case MISSPELT, NO_UNIT -> question(verdict, REVIEW.of(own + ".question"), "");
      case WRONG_UNIT, WRONG_SIGN -> question(verdict, asked, REVIEW.of(own + ".hint"));
      case WRONG -> question(verdict, asked, "");
      case NO_ANSWER -> question(verdict, asked, REVIEW.of(kind + ".hint"));
    };
  }

  /** What the judge makes of an answer in other words. It writes no question. */
  RuleVerdict judged(Questioner questioner, List<String> alternatives, Cancellation cancellation) {
    String meaning = item.meaning();
    Assessment assessment =
        questioner.assess(
            new Exercise(meaning, item.stem(), alternatives, List.of()),
            answer,
            new Dialogue(1, List.of(), List.of(new Span(0, meaning.length()))),
            cancellation,
            early -> {});
    List<Status> found = assessment.points().stream().map(Point::status).toList();
    if (found.contains(Status.CONTRADICTED)) {
      return RuleVerdict.WRONG;
    }
    return found.contains(Status.MISSING)
        ? RuleVerdict.NO_ANSWER
        : found.contains(Status.UNSURE) ? RuleVerdict.UNCLEAR : RuleVerdict.RIGHT;
  }

  private List<Question> question(RuleVerdict verdict, String text, String hint) {
    return List.of(
        new Question(
            status(verdict) == Status.MISSING ? Question.Kind.MISSING : Question.Kind.CONFLICT,
            text,
            new Span(0, answer.length()),
            key,
            new Span(0, key.length()),
            hint));
  }
}
