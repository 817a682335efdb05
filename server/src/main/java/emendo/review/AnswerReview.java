package emendo.review;

import static emendo.text.LearnerText.REVIEW;

import emendo.question.Assessment;
import emendo.question.Point;
import emendo.question.Question;
import emendo.question.Questioner;
import emendo.review.closed.Kind;
import emendo.text.Cancellation;
import emendo.text.LineIndex;
import emendo.text.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reviews one version of an answer, task by task, as the notes direct. */
final class AnswerReview {
  private final Submission.Answer submission;
  private final Settings.Questions settings;
  private final String reference;
  private final String answer;
  private final Places places;
  private final Worksheet sheet;
  private final Map<String, Span> answers;
  private final List<TaskReview> tasks;

  /** A sheet of closed items must work without a download, whatever a student writes on it. */
  private final boolean exactOnly;

  /** The last assessment of a task, and what it was made from; null if it was not finished. */
  record Remembered(TaskReview.@Nullable Inputs inputs, Assessment assessment) {}

  AnswerReview(Submission.Answer submission) {
    Limits.checkWords("The reference", submission.reference());
    Limits.checkWords("The answer", submission.answer());
    this.submission = submission;
    settings = submission.settings().questions();
    reference = submission.reference().text();
    answer = submission.answer().text();
    places = new Places(reference);
    sheet = Worksheet.of(reference);
    answers = WorksheetAnswers.in(answer, sheet, reference);
    tasks =
        sheet.tasks().stream()
            .map(task -> new TaskReview(submission, sheet, task, places, answerTo(task).of(answer)))
            .toList();
    exactOnly = sheet.isNumbered() && tasks.stream().noneMatch(task -> task.kind() == Kind.OPEN);
  }

  boolean needsModels() {
    return tasks.stream().anyMatch(task -> task.needsModels(exactOnly));
  }

  /**
   * {@code memory} holds each task's last assessment, and is kept up to date. Tasks that have not
   * changed are taken from it, so that {@code early} hears the whole sheet as soon as the one that
   * was edited is judged. It lacks the tasks that still wait for their turn.
   */
  AnswerFindings run(
      Questioner questioner,
      Map<String, Remembered> memory,
      Cancellation cancellation,
      Consumer<Findings> early) {
    memory.keySet().retainAll(tasks.stream().map(AnswerReview::keyOf).collect(Collectors.toSet()));
    Map<TaskReview, Assessment> known = new HashMap<>();
    for (TaskReview task : tasks) {
      Remembered last = memory.get(keyOf(task));
      if (!task.needsModels(exactOnly)) {
        known.put(task, task.assess(questioner, exactOnly, List.of(), cancellation, partial -> {}));
      } else if (last != null && task.inputs().equals(last.inputs)) {
        known.put(task, last.assessment);
      }
    }
    for (TaskReview task : tasks.stream().filter(each -> !known.containsKey(each)).toList()) {
      Remembered last = memory.get(keyOf(task));
      Assessment assessment =
          task.assess(
              questioner,
              exactOnly,
              last == null ? List.of() : last.assessment.questions(),
              cancellation,
              partial -> {
                memory.put(keyOf(task), new Remembered(null, partial));
                known.put(task, partial);
                early.accept(findings(known));
              });
      memory.put(keyOf(task), new Remembered(task.inputs(), assessment));
      known.put(task, assessment);
    }
    return findings(known);
  }

  /** Each point as missing, with its question. {@code early} hears of each task that is done. */
  AnswerFindings preview(
      Questioner questioner, Cancellation cancellation, Consumer<AnswerFindings> early) {
    Map<TaskReview, Assessment> known = new HashMap<>();
    for (TaskReview task : tasks) {
      known.put(task, task.preview(questioner, cancellation));
      early.accept(previewOf(known));
    }
    return previewOf(known);
  }

  private AnswerFindings previewOf(Map<TaskReview, Assessment> known) {
    List<TaskReview> done = tasks.stream().filter(known::containsKey).toList();
    return new AnswerFindings(
        done.stream()
            .flatMap(task -> gaps(task, Objects.requireNonNull(known.get(task))).stream())
            .toList(),
        done.stream().map(task -> result(task, Objects.requireNonNull(known.get(task)))).toList(),
        List.of());
  }

  /** Two tasks may have the same reference, and a task's questions go when its own changes. */
  private static String keyOf(TaskReview task) {
    return task.task().number() + " " + task.exercise().reference();
  }

  private Span answerTo(Worksheet.Task task) {
    return answers.getOrDefault(task.number(), Span.at(answer.stripTrailing().length()));
  }

  /** Where a task's answer stands in the source or, for a number that is left out, belongs. */
  private Span placeOf(Worksheet.Task task) {
    if (answers.containsKey(task.number())) {
      return submission.answer().toSource(answerTo(task));
    }
    String heading = NumberedItems.heading(answer);
    int before =
        sheet.tasks().stream()
            .takeWhile(other -> !other.equals(task))
            .flatMap(earlier -> Stream.ofNullable(answers.get(earlier.number())))
            .map(Span::end)
            .reduce(answer.indexOf(heading) + heading.length(), (first, later) -> later);
    if (before == 0) {
      return Span.at(0);
    }
    LineIndex lines = new LineIndex(submission.answer().source());
    int line = lines.place(submission.answer().toSource(new Span(before - 1, before)).end()).line();
    return Span.at(lines.offset(line + 1, 0));
  }

  private AnswerFindings findings(Map<TaskReview, Assessment> known) {
    List<Gap> gaps = new ArrayList<>();
    List<Gap> setAside = new ArrayList<>();
    List<AnswerFindings.Task> results = new ArrayList<>();
    Set<String> notices = new LinkedHashSet<>();
    for (TaskReview task : tasks) {
      Assessment assessment = known.get(task);
      if (assessment == null) {
        continue;
      }
      if (task.isSkipped()) {
        notices.add(REVIEW.of("skipped", task.task().number()));
      } else {
        List<Span> putOff = task.notes().spans(Note.Type.SET_ASIDE);
        int shown = 0;
        for (Question question : task.questions(assessment)) {
          if (putOff.stream().anyMatch(question.expectedSpan()::overlaps)) {
            setAside.add(gap(task, question));
          } else if (shown++ < settings.max()) {
            gaps.add(gap(task, question));
          }
        }
      }
      notices.addAll(assessment.notices());
      results.add(result(task, assessment));
    }
    answers.keySet().stream()
        .filter(number -> sheet.tasks().stream().noneMatch(task -> task.number().equals(number)))
        .forEach(number -> notices.add(REVIEW.of("extra", number)));
    return new AnswerFindings(gaps, results, List.copyOf(notices), setAside);
  }

  private AnswerFindings.Task result(TaskReview task, Assessment assessment) {
    return new AnswerFindings.Task(
        task.task().number(),
        task.exercise().prompt(),
        placeOf(task.task()),
        task.isSkipped(),
        assessment.coverage(),
        assessment.parts().stream().map(part -> part(task, part)).toList(),
        task.kind(),
        assessment.points().stream().map(point -> point(task, point)).toList());
  }

  private List<Gap> gaps(TaskReview task, Assessment assessment) {
    return task.questions(assessment).stream().map(question -> gap(task, question)).toList();
  }

  private Gap gap(TaskReview task, Question question) {
    Span asked = question.expectedSpan();
    Span origin = inReference(task, asked);
    String text =
        task.notes()
            .ofType(Note.Type.REWORD_QUESTION)
            .filter(reworded -> reworded.span().overlaps(asked))
            .map(reworded -> reworded.note().value())
            .filter(wording -> !wording.isBlank())
            .reduce(question.text(), (earlier, later) -> later);
    boolean hasHint = settings.hints() && !question.hint().isEmpty();
    Gap.Help help =
        settings.answers() && task.notes().spans(Note.Type.SHOW_ANSWER).contains(asked)
            ? Gap.Help.ANSWER
            : hasHint && task.notes().spans(Note.Type.SHOW_HINT).contains(asked)
                ? Gap.Help.HINT
                : Gap.Help.NONE;
    return new Gap(
        places.digest(origin),
        question.kind(),
        task.task().number(),
        text,
        submission.answer().toSource(question.span().shift(answerTo(task.task()).start())),
        settings.answers() ? question.expected() : null,
        hasHint ? question.hint() : null,
        help,
        origin);
  }

  private AnswerFindings.Part part(TaskReview task, Assessment.Part part) {
    Span span = inReference(task, part.span());
    return new AnswerFindings.Part(
        submission.reference().toSource(span), span.of(reference), part.state());
  }

  private PointResult point(TaskReview task, Point point) {
    Span span = inReference(task, point.span());
    return new PointResult(
        submission.reference().toSource(span),
        settings.answers() && !submission.sealed() ? span.of(reference) : null,
        point.status(),
        task.isMisspelt(point),
        task.isOverruled(point));
  }

  private static Span inReference(TaskReview task, Span span) {
    return span.shift(task.task().reference().start());
  }
}
