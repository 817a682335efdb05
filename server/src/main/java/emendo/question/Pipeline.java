package emendo.question;

import emendo.question.ask.Inquiry;
import emendo.question.coverage.Coverage;
import emendo.question.coverage.Submission;
import emendo.question.gap.Wording;
import emendo.question.model.Toolkit;
import emendo.text.BadInputException;
import emendo.text.Cancellation;
import java.util.List;
import java.util.function.Consumer;

/** From texts to an assessment: is anything lacking, and if so, what is best to ask. */
public record Pipeline(Toolkit models) {
  public Assessment assess(
      Exercise exercise,
      String answer,
      Dialogue dialogue,
      Cancellation cancellation,
      Consumer<Assessment> early) {
    Submission submission =
        Submission.of(exercise.reference(), exercise.optional(), exercise.prompt(), answer);
    if (submission.reference().isEmpty()) {
      throw new BadInputException("The reference has no words to compare the answer with.");
    }
    Coverage coverage = Coverage.measure(submission, models, cancellation);
    for (String alternative :
        coverage.lacking().isEmpty() ? List.<String>of() : exercise.alternatives()) {
      Coverage other =
          Coverage.measure(
              Submission.of(alternative, List.of(), exercise.prompt(), answer),
              models,
              cancellation);
      if (!other.standings().isEmpty() && other.lacking().isEmpty()) {
        return new Assessment(
            Math.max(coverage.estimate(), other.estimate()),
            List.of(),
            Parts.of(coverage, List.of(), exercise, List.of()),
            List.of());
      }
    }
    List<Question> questions =
        new Inquiry(exercise.reference(), submission, coverage, models, cancellation)
            .questions(dialogue, first -> early.accept(assessment(exercise, coverage, first)));
    return assessment(exercise, coverage, questions);
  }

  private static Assessment assessment(
      Exercise exercise, Coverage coverage, List<Question> questions) {
    boolean unread =
        coverage.standings().stream().anyMatch(standing -> standing.judgement().isUnread());
    return new Assessment(
        coverage.estimate(),
        questions,
        Parts.of(coverage, coverage.lacking(), exercise, questions),
        unread ? List.of(Wording.of("notice.unread")) : List.of());
  }
}
