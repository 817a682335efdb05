package emendo.question;

import emendo.question.ask.Asker;
import emendo.question.coverage.Submission;
import emendo.question.gap.GapPicker;
import emendo.question.gap.ReferenceGap;
import emendo.question.gap.Wording;
import emendo.question.model.Toolkit;
import emendo.question.point.PointCutter;
import emendo.question.verdict.Verdict;
import emendo.question.verdict.Verdicts;
import emendo.question.words.Sentences;
import emendo.text.BadInputException;
import emendo.text.Cancellation;
import emendo.text.Internal;
import emendo.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;

/** From texts to an assessment: cut the reference into points, judge each, pick the gaps, ask. */
public record Pipeline(Toolkit models) {
  /**
   * The result depends on the questions on show only for its order.
   *
   * @param early hears of the verdicts, and then of the first question
   */
  public Assessment assess(
      Exercise exercise,
      String answer,
      Dialogue dialogue,
      Cancellation cancellation,
      Consumer<Assessment> early) {
    Submission submission = submission(exercise, answer);
    List<Verdict> verdicts = ruled(judge(exercise, answer, submission, cancellation), dialogue);
    List<ReferenceGap> all = new GapPicker(exercise.reference(), submission).gaps(verdicts);
    List<ReferenceGap> gaps =
        all.stream()
            .filter(gap -> dialogue.setAside().stream().noneMatch(gap.span()::overlaps))
            .toList();
    Asker asker = new Asker(exercise, answer, submission, models, cancellation);
    OpenQuestions open = new OpenQuestions(dialogue, gaps, asker);
    Function<List<Question>, Assessment> assessment = asked -> assessment(verdicts, all, asked);
    if (!gaps.isEmpty() && dialogue.limit() > 0) {
      early.accept(assessment.apply(open.standing()));
    }
    List<Question> questions =
        asker.ask(
            gaps,
            verdicts,
            dialogue.limit(),
            first -> early.accept(assessment.apply(open.with(first))));
    return assessment.apply(open.inOrder(questions));
  }

  /** The spans of the points, which are the same for every answer. */
  @Internal
  public List<Span> points(Exercise exercise, Cancellation cancellation) {
    return points(exercise, submission(exercise, ""), cancellation);
  }

  private List<Span> points(Exercise exercise, Submission submission, Cancellation cancellation) {
    return PointCutter.cut(
        exercise.reference(), exercise.listed(), submission, models.judge(), cancellation);
  }

  /** How an answer stands to each point of the reference. */
  @Internal
  public List<Verdict> verdicts(Exercise exercise, String answer, Cancellation cancellation) {
    return verdicts(exercise, submission(exercise, answer), cancellation);
  }

  private List<Verdict> verdicts(
      Exercise exercise, Submission submission, Cancellation cancellation) {
    return Verdicts.on(
        points(exercise, submission, cancellation), submission, models, cancellation);
  }

  /** For each point, the question for an answer that has all the others. */
  @Internal
  public List<Question> preview(Exercise exercise, Cancellation cancellation) {
    List<Question> questions = new ArrayList<>();
    List<Span> points = points(exercise, cancellation);
    for (Span point : points) {
      List<Span> others = points.stream().filter(other -> !other.equals(point)).toList();
      String rest =
          others.stream()
              .map(other -> other.of(exercise.reference()) + ".")
              .collect(Collectors.joining(" "));
      List<Point> rulings =
          points.stream()
              .map(
                  each ->
                      Point.certain(
                          each, each.equals(point) ? Point.Status.MISSING : Point.Status.COVERED))
              .toList();
      Dialogue dialogue = new Dialogue(1, List.of(), List.of(), rulings);
      questions.addAll(assess(exercise, rest, dialogue, cancellation, early -> {}).questions());
    }
    return questions;
  }

  private static Submission submission(Exercise exercise, String answer) {
    Submission submission =
        Submission.of(exercise.reference(), exercise.optional(), exercise.prompt(), answer);
    if (submission.reference().isEmpty()) {
      throw new BadInputException("The reference has no words to compare the answer with.");
    }
    return submission;
  }

  /** An answer that covers an accepted alternative has every point. */
  private List<Verdict> judge(
      Exercise exercise, String answer, Submission submission, Cancellation cancellation) {
    List<Verdict> verdicts = verdicts(exercise, submission, cancellation);
    boolean acceptable =
        !isComplete(verdicts)
            && exercise.alternatives().stream()
                .filter(other -> !Sentences.of(other).isEmpty())
                .map(other -> Exercise.of(other, exercise.prompt()))
                .anyMatch(other -> isComplete(verdicts(other, answer, cancellation)));
    return acceptable
        ? verdicts.stream().map(verdict -> verdict.ruled(Point.Status.COVERED)).toList()
        : verdicts;
  }

  private static boolean isComplete(List<Verdict> verdicts) {
    return verdicts.stream().allMatch(each -> each.point().status() == Point.Status.COVERED);
  }

  /** The tutor has the last word. */
  private static List<Verdict> ruled(List<Verdict> verdicts, Dialogue dialogue) {
    return verdicts.stream()
        .map(
            verdict ->
                dialogue.overruled().stream()
                    .filter(ruling -> ruling.span().overlaps(verdict.point().span()))
                    .reduce((earlier, later) -> later)
                    .map(ruling -> verdict.ruled(ruling.status()))
                    .orElse(verdict))
        .toList();
  }

  private static Assessment assessment(
      List<Verdict> verdicts, List<ReferenceGap> gaps, List<Question> questions) {
    List<Point> points = verdicts.stream().map(Verdict::point).toList();
    return new Assessment(
        points.stream().mapToDouble(Point::chance).average().orElse(1),
        questions,
        LackingWords.of(verdicts, gaps),
        verdicts.stream().anyMatch(Verdict::unread)
            ? List.of(Wording.of("notice.unread"))
            : List.of(),
        points);
  }
}
