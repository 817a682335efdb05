package emendo.question.ask;

import emendo.question.Assessment;
import emendo.question.Dialogue;
import emendo.question.Exercise;
import emendo.question.Pipeline;
import emendo.question.Question;
import emendo.question.coverage.Coverage;
import emendo.question.coverage.Submission;
import emendo.question.model.Toolkit;
import emendo.question.words.Sentence;
import emendo.text.Cancellation;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Chooses the questions for one answer.
 *
 * @deprecated {@link Pipeline} does all of this.
 */
@Deprecated
public final class Inquiry {
  private final Exercise exercise;
  private final String answer;
  private final Pipeline pipeline;
  private final Cancellation cancellation;

  @SuppressWarnings("UnusedVariable") // The pipeline judges the answer itself.
  public Inquiry(
      String reference,
      Submission submission,
      Coverage coverage,
      Toolkit models,
      Cancellation cancellation) {
    String prompt = Sentence.inPlace(submission.prompt());
    exercise = new Exercise(reference, prompt, List.of(), submission.optional());
    answer = Sentence.inPlace(submission.answer());
    pipeline = new Pipeline(models);
    this.cancellation = cancellation;
  }

  /** {@code first} hears of the first question. */
  public List<Question> questions(Dialogue dialogue, Consumer<List<Question>> first) {
    Consumer<Assessment> early =
        partial ->
            Optional.of(partial.questions()).filter(asked -> !asked.isEmpty()).ifPresent(first);
    return pipeline.assess(exercise, answer, dialogue, cancellation, early).questions();
  }
}
