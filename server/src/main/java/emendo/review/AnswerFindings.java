package emendo.review;

import static emendo.text.LearnerText.REVIEW;

import emendo.question.Assessment;
import emendo.question.Point;
import emendo.review.closed.Kind;
import emendo.text.Internal;
import emendo.text.Span;
import java.util.List;
import java.util.function.Function;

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
   * @param points in the order of the reference
   */
  public record Task(
      String number,
      String prompt,
      Span answer,
      boolean skipped,
      double coverage,
      List<Part> parts,
      @Internal Kind kind,
      @Internal List<PointResult> points) {

    @Internal
    public Task {}

    /** An open question, with each part as a point. */
    public Task(
        String number,
        String prompt,
        Span answer,
        boolean skipped,
        double coverage,
        List<Part> parts) {
      this(
          number,
          prompt,
          answer,
          skipped,
          coverage,
          parts,
          Kind.OPEN,
          parts.stream().map(Part::asPoint).toList());
    }

    @Internal
    public Score score() {
      return Score.of(points);
    }

    /** What the notices say of it when it was skipped. */
    @Internal
    public String skippedMessage() {
      return REVIEW.of("skipped", number);
    }
  }

  /** A stretch of the reference, with its span in the reference's source. */
  public record Part(Span span, String text, Assessment.State state) {
    private PointResult asPoint() {
      return new PointResult(span, text, Point.Status.valueOf(state.name()), false, false);
    }
  }

  /** The expected share of all the points that the answer covers, from 0 to 1. */
  public double coverage() {
    int points = points().size();
    return points == 0
        ? tasks.stream().mapToDouble(Task::coverage).average().orElse(0)
        : tasks.stream().mapToDouble(task -> task.coverage * task.points.size()).sum() / points;
  }

  @Internal
  public List<PointResult> points() {
    return tasks.stream().flatMap(task -> task.points.stream()).toList();
  }

  @Internal
  public Score score() {
    return Score.of(points());
  }

  @Internal
  @Override
  public <T> T match(Function<RevisionFindings, T> onDraft, Function<AnswerFindings, T> onAnswer) {
    return onAnswer.apply(this);
  }

  @Override
  public int count() {
    return questions.size() + (int) tasks.stream().filter(Task::skipped).count();
  }
}
