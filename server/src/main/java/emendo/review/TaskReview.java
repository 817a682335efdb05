package emendo.review;

import emendo.inference.ModelSettings;
import emendo.question.Assessment;
import emendo.question.Dialogue;
import emendo.question.Exercise;
import emendo.question.Point;
import emendo.question.Point.Status;
import emendo.question.Question;
import emendo.question.Questioner;
import emendo.review.closed.ClosedItem;
import emendo.review.closed.Kind;
import emendo.review.closed.RuleVerdict;
import emendo.text.Cancellation;
import emendo.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Assesses the answer to one task: by the tutor's notes, else by rule, else by the judge. */
final class TaskReview {
  private final Submission.Answer submission;
  private final Worksheet.Task task;
  private final TaskNotes notes;
  private final Exercise exercise;
  private final String answer;
  private final @Nullable ClosedItem closed;

  /** All that an assessment depends on, apart from the order of its questions. */
  record Inputs(
      Exercise exercise,
      String answer,
      Kind kind,
      List<TaskNotes.Placed> notes,
      int limit,
      ModelSettings models) {}

  TaskReview(
      Submission.Answer submission,
      Worksheet sheet,
      Worksheet.Task task,
      Places places,
      String answer) {
    this.submission = submission;
    this.task = task;
    this.answer = answer;
    notes = new TaskNotes(submission, places, task.reference());
    exercise =
        new Exercise(
            task.reference().of(submission.reference().text()),
            task.prompt().isEmpty() ? submission.prompt() : task.prompt(),
            Stream.concat(
                    task.alternatives().stream(),
                    notes.ofType(Note.Type.ACCEPT_ANSWER).map(placed -> placed.note().value()))
                .toList(),
            notes.spans(Note.Type.OPTIONAL),
            ListItems.in(submission.reference(), task.reference()),
            ReadingPassage.above(task, sheet));
    closed =
        ClosedItem.of(
                ReadingPassage.instructionsAbove(task, sheet),
                exercise.prompt(),
                Stream.concat(Stream.of(exercise.reference()), exercise.alternatives().stream())
                    .toList(),
                task.kind())
            .orElse(null);
  }

  Worksheet.Task task() {
    return task;
  }

  TaskNotes notes() {
    return notes;
  }

  Exercise exercise() {
    return exercise;
  }

  Kind kind() {
    return closed == null ? Kind.OPEN : closed.kind();
  }

  boolean isSkipped() {
    return !task.number().isEmpty() && answer.isEmpty();
  }

  boolean isMisspelt(Point point) {
    return closed != null && !isOverruled(point) && closed.mark(answer) == RuleVerdict.MISSPELT;
  }

  boolean isOverruled(Point point) {
    return ruling(point.span()).isPresent();
  }

  /** With {@code exactOnly}, a closed item that no rule can mark is left to the tutor. */
  boolean needsModels(boolean exactOnly) {
    return closed == null
        || (!exactOnly && task.kind() == null && closed.mark(answer) == RuleVerdict.UNCLEAR);
  }

  Inputs inputs() {
    return new Inputs(
        exercise,
        answer,
        kind(),
        notes
            .ofType(
                Note.Type.DROP_QUESTION,
                Note.Type.ACCEPT_ANSWER,
                Note.Type.POINT_COVERED,
                Note.Type.POINT_MISSING)
            .toList(),
        limit(),
        submission.settings().models());
  }

  /** {@code open} are the questions on show, and {@code early} hears of results on the way. */
  Assessment assess(
      Questioner questioner,
      boolean exactOnly,
      List<Question> open,
      Cancellation cancellation,
      Consumer<Assessment> early) {
    if (closed != null) {
      ClosedMarking marking = new ClosedMarking(closed, exercise.reference(), answer);
      Optional<Status> ruled = ruling(whole());
      RuleVerdict verdict =
          ruled.isPresent()
              ? (ruled.get() == Status.COVERED ? RuleVerdict.RIGHT : RuleVerdict.NO_ANSWER)
              : needsModels(exactOnly)
                  ? marking.judged(questioner, exercise.alternatives(), cancellation)
                  : closed.mark(answer);
      return exercise.optional().contains(whole())
          ? settled(List.of(), List.of())
          : settled(
              List.of(Point.certain(whole(), marking.status(verdict))),
              notes.spans(Note.Type.DROP_QUESTION).isEmpty()
                  ? marking.questions(verdict)
                  : List.of());
    }
    List<Point> overruled = overruled(questioner, cancellation);
    if (isSkipped() || (!overruled.isEmpty() && coversAll(overruled, questioner, cancellation))) {
      Status status = isSkipped() ? Status.MISSING : Status.COVERED;
      return settled(points(status, questioner, cancellation), List.of());
    }
    Dialogue dialogue =
        new Dialogue(limit(), open, notes.spans(Note.Type.DROP_QUESTION), overruled);
    return questioner.assess(exercise, answer, dialogue, cancellation, early);
  }

  /**
   * Every point as missing, with the question that it then gets. A closed item has none to show.
   */
  Assessment preview(Questioner questioner, Cancellation cancellation) {
    if (closed != null) {
      return settled(List.of(Point.certain(whole(), Status.MISSING)), List.of());
    }
    List<Span> dropped = notes.spans(Note.Type.DROP_QUESTION);
    return settled(
        points(Status.MISSING, questioner, cancellation),
        questioner.preview(exercise, cancellation).stream()
            .filter(question -> dropped.stream().noneMatch(question.expectedSpan()::overlaps))
            .toList());
  }

  /** The tutor's own questions on points that are lacking, then the model's on other points. */
  List<Question> questions(Assessment assessment) {
    List<Span> silenced = notes.spans(Note.Type.DROP_QUESTION, Note.Type.OPTIONAL);
    List<Span> lacking =
        assessment.points().stream()
            .filter(
                point -> point.status() == Status.MISSING || point.status() == Status.CONTRADICTED)
            .map(Point::span)
            .toList();
    List<Question> own =
        notes
            .ofType(Note.Type.ADD_QUESTION)
            .filter(added -> !added.note().value().isBlank() && !silenced.contains(added.span()))
            .filter(added -> lacking.stream().anyMatch(added.span()::overlaps))
            .map(
                added ->
                    new Question(
                        Question.Kind.MISSING,
                        added.note().value(),
                        new Span(0, answer.length()),
                        added.span().of(exercise.reference()),
                        added.span(),
                        ""))
            .toList();
    Stream<Question> generated =
        assessment.questions().stream()
            .filter(
                question ->
                    own.stream()
                        .noneMatch(
                            added -> added.expectedSpan().overlaps(question.expectedSpan())));
    return Stream.concat(own.stream(), generated).toList();
  }

  /** What was set aside is still asked, so that it can be listed until it is answered. */
  private int limit() {
    return submission.settings().questions().max() + notes.spans(Note.Type.SET_ASIDE).size();
  }

  private Optional<Status> ruling(Span point) {
    return isSkipped() ? Optional.empty() : notes.verdict(point, answer);
  }

  /** The points that are settled before the judge reads the answer. */
  private List<Point> overruled(Questioner questioner, Cancellation cancellation) {
    boolean opposed = ClosedItem.opposes(exercise.prompt(), exercise.reference(), answer);
    List<Point> overruled = new ArrayList<>();
    if (opposed || ruling(whole()).isPresent()) {
      List<Span> points =
          points(Status.MISSING, questioner, cancellation).stream().map(Point::span).toList();
      for (Span point : points) {
        ruling(point)
            .or(
                () ->
                    Optional.of(Status.CONTRADICTED)
                        .filter(status -> opposed && point.equals(points.get(0))))
            .ifPresent(status -> overruled.add(Point.certain(point, status)));
      }
    }
    return overruled;
  }

  private boolean coversAll(
      List<Point> overruled, Questioner questioner, Cancellation cancellation) {
    return overruled.equals(points(Status.COVERED, questioner, cancellation));
  }

  private List<Point> points(Status status, Questioner questioner, Cancellation cancellation) {
    return questioner.points(exercise, cancellation).stream()
        .map(point -> Point.certain(point, status))
        .toList();
  }

  private Span whole() {
    return new Span(0, exercise.reference().length());
  }

  private static Assessment settled(List<Point> points, List<Question> questions) {
    List<Assessment.Part> parts =
        points.stream()
            .map(
                point ->
                    new Assessment.Part(
                        point.span(),
                        point.status() == Status.UNSURE
                            ? Assessment.State.MISSING
                            : Assessment.State.valueOf(point.status().name())))
            .toList();
    return new Assessment(
        points.stream().mapToDouble(Point::chance).average().orElse(1),
        questions,
        parts,
        List.of(),
        points);
  }
}
