package emendo.review;

import emendo.question.Assessment;
import emendo.text.Internal;
import emendo.text.Span;
import java.util.List;

/**
 * The findings on an answer.
 *
 * @param questions best first within each task
 * @param tasks one for a plain reference, and one for each numbered question of a worksheet
 * @param setAside the questions that the student has put off, and has not answered since
 */
public record AnswerFindings(
    List<Gap> questions, List<Task> tasks, List<String> notices, List<Gap> setAside)
    implements Findings {

  public AnswerFindings(List<Gap> questions, List<Task> tasks, List<String> notices) {
    this(questions, tasks, notices, List.of());
  }

  /**
   * How one question that was set was answered.
   *
   * @param number empty outside a worksheet
   * @param answer where the student's answer stands; when it was skipped, the place for it
   * @param parts stretches of the reference: for the tutor's eyes only
   */
  public record Task(
      String number,
      String prompt,
      Span answer,
      boolean skipped,
      double coverage,
      List<Part> parts) {
    /** What the notices say of it when it was skipped. */
    @Internal
    public String skippedMessage() {
      return Wording.text("skipped", number);
    }
  }

  /** A stretch of the reference, with its span in the reference's source. */
  public record Part(Span span, String text, Assessment.State state) {}

  /** An estimate, from 0 to 1, of how much of the reference the answer gives. */
  public double coverage() {
    return tasks.stream().mapToDouble(Task::coverage).average().orElse(0);
  }

  @Override
  public int count() {
    return questions.size() + (int) tasks.stream().filter(Task::skipped).count();
  }
}
