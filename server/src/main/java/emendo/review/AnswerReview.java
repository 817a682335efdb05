package emendo.review;

import emendo.question.Assessment;
import emendo.question.Assessment.State;
import emendo.question.Dialogue;
import emendo.question.Exercise;
import emendo.question.Question;
import emendo.question.Questioner;
import emendo.text.Cancellation;
import emendo.text.LineIndex;
import emendo.text.Span;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Reviews one version of an answer, task by task, as the notes direct. */
final class AnswerReview {
  private final Submission.Answer submission;
  private final Settings.Questions settings;
  private final String reference;
  private final String answer;
  private final Places places;
  private final Worksheet sheet;
  private final Map<String, Span> answers;

  /** A note, and where it stands within one task's reference. */
  private record Placed(Note note, Span span) {}

  AnswerReview(Submission.Answer submission) {
    Limits.checkWords("The reference", submission.reference());
    Limits.checkWords("The answer", submission.answer());
    this.submission = submission;
    settings = submission.settings().questions();
    reference = submission.reference().text();
    answer = submission.answer().text();
    places = new Places(reference);
    sheet = Worksheet.of(reference);
    answers = sheet.answersIn(answer, reference);
  }

  /** {@code open} holds the questions on show for each task, and is kept up to date. */
  AnswerFindings run(
      Questioner questioner,
      Map<String, List<Question>> open,
      Cancellation cancellation,
      Consumer<Findings> early) {
    List<Assessment> done = new ArrayList<>();
    for (Worksheet.Task task : sheet.tasks()) {
      String text = task.reference().of(reference);
      // What was set aside is still asked, so that it can be listed until it is answered.
      Dialogue dialogue =
          new Dialogue(
              settings.max() + spans(task, Note.Type.SET_ASIDE).size(),
              open.getOrDefault(keyOf(task), List.of()),
              spans(task, Note.Type.DROP_QUESTION));
      // Once questions are on show, a partial result would make the later ones blink.
      Consumer<Assessment> first =
          open.isEmpty()
              ? partial ->
                  early.accept(findings(Stream.concat(done.stream(), Stream.of(partial)).toList()))
              : partial -> {};
      if (isSkipped(task)) {
        done.add(Assessment.uniform(text, State.MISSING));
      } else if (isAccepted(task)) {
        done.add(Assessment.uniform(text, State.COVERED));
      } else {
        Exercise exercise = exercise(task);
        String given = answerTo(task).of(answer);
        done.add(
            MultipleChoice.assess(exercise, given, dialogue)
                .orElseGet(
                    () -> questioner.assess(exercise, given, dialogue, cancellation, first)));
      }
    }
    open.clear();
    for (int i = 0; i < done.size(); i++) {
      open.put(keyOf(sheet.tasks().get(i)), done.get(i).questions());
    }
    return findings(done);
  }

  /** Two tasks may have the same reference, and a task's questions go when its own changes. */
  private String keyOf(Worksheet.Task task) {
    return task.number() + " " + task.reference().of(reference);
  }

  private Exercise exercise(Worksheet.Task task) {
    return new Exercise(
        task.reference().of(reference),
        task.prompt().isEmpty() ? submission.prompt() : task.prompt(),
        Stream.concat(task.alternatives().stream(), accepted(task)).toList(),
        spans(task, Note.Type.OPTIONAL));
  }

  private Stream<String> accepted(Worksheet.Task task) {
    return notes(task, Note.Type.ACCEPT_ANSWER).map(placed -> placed.note.value());
  }

  private boolean isAccepted(Worksheet.Task task) {
    return accepted(task)
        .map(Places::wordsOf)
        .anyMatch(Places.wordsOf(answerTo(task).of(answer))::equals);
  }

  private boolean isSkipped(Worksheet.Task task) {
    return sheet.isNumbered() && answerTo(task).isEmpty();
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

  private Stream<Placed> notes(Worksheet.Task task, Note.Type... types) {
    return submission.notes().ofType(types).stream()
        .filter(
            note ->
                note.type() == Note.Type.ACCEPT_ANSWER
                    || note.answer().isEmpty()
                    || note.answer().equals(submission.answerName()))
        .flatMap(
            note ->
                (note.at() == null ? places.findDigest(note.value()) : places.find(note.at()))
                        .filter(task.reference()::contains)
                        .map(span -> new Placed(note, span.shift(-task.reference().start())))
                        .stream());
  }

  private List<Span> spans(Worksheet.Task task, Note.Type... types) {
    return notes(task, types).map(Placed::span).toList();
  }

  private AnswerFindings findings(List<Assessment> assessments) {
    List<Gap> gaps = new ArrayList<>();
    List<Gap> setAside = new ArrayList<>();
    List<AnswerFindings.Task> tasks = new ArrayList<>();
    Set<String> notices = new LinkedHashSet<>();
    for (int i = 0; i < assessments.size(); i++) {
      Worksheet.Task task = sheet.tasks().get(i);
      Assessment assessment = assessments.get(i);
      if (isSkipped(task)) {
        notices.add(Wording.text("skipped", task.number()));
      } else {
        List<Span> putOff = spans(task, Note.Type.SET_ASIDE);
        int shown = 0;
        for (Question question : questions(task, assessment)) {
          if (putOff.stream().anyMatch(question.expectedSpan()::overlaps)) {
            setAside.add(gap(task, question));
          } else if (shown++ < settings.max()) {
            gaps.add(gap(task, question));
          }
        }
      }
      notices.addAll(assessment.notices());
      tasks.add(
          new AnswerFindings.Task(
              task.number(),
              exercise(task).prompt(),
              placeOf(task),
              isSkipped(task),
              assessment.coverage(),
              assessment.parts().stream().map(part -> part(task, part)).toList()));
    }
    answers.keySet().stream()
        .filter(number -> sheet.tasks().stream().noneMatch(task -> task.number().equals(number)))
        .forEach(number -> notices.add(Wording.text("extra", number)));
    return new AnswerFindings(gaps, tasks, List.copyOf(notices), setAside);
  }

  /** The tutor's own questions on parts that are not covered, then the model's on other parts. */
  private List<Question> questions(Worksheet.Task task, Assessment assessment) {
    List<Span> silenced = spans(task, Note.Type.DROP_QUESTION, Note.Type.OPTIONAL);
    List<Question> own =
        notes(task, Note.Type.ADD_QUESTION)
            .filter(added -> !added.note.value().isBlank() && !silenced.contains(added.span))
            .filter(
                added ->
                    assessment.parts().stream()
                        .anyMatch(
                            part ->
                                part.state() != State.COVERED && part.span().overlaps(added.span)))
            .map(
                added ->
                    new Question(
                        Question.Kind.MISSING,
                        added.note.value(),
                        new Span(0, answerTo(task).length()),
                        added.span.shift(task.reference().start()).of(reference),
                        added.span,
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

  private Gap gap(Worksheet.Task task, Question question) {
    Span asked = question.expectedSpan();
    Span origin = asked.shift(task.reference().start());
    String text =
        notes(task, Note.Type.REWORD_QUESTION)
            .filter(reworded -> reworded.span.equals(asked) && !reworded.note.value().isBlank())
            .map(reworded -> reworded.note.value())
            .reduce(question.text(), (earlier, later) -> later);
    boolean hasHint = settings.hints() && !question.hint().isEmpty();
    Gap.Help help =
        settings.answers() && spans(task, Note.Type.SHOW_ANSWER).contains(asked)
            ? Gap.Help.ANSWER
            : hasHint && spans(task, Note.Type.SHOW_HINT).contains(asked)
                ? Gap.Help.HINT
                : Gap.Help.NONE;
    return new Gap(
        places.digest(origin),
        question.kind(),
        task.number(),
        text,
        submission.answer().toSource(question.span().shift(answerTo(task).start())),
        settings.answers() ? question.expected() : null,
        hasHint ? question.hint() : null,
        help,
        origin);
  }

  private AnswerFindings.Part part(Worksheet.Task task, Assessment.Part part) {
    Span span = part.span().shift(task.reference().start());
    return new AnswerFindings.Part(
        submission.reference().toSource(span), span.of(reference), part.state());
  }
}
