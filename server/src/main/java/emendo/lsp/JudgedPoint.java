package emendo.lsp;

import emendo.question.Point;
import emendo.review.Anchor;
import emendo.review.AnswerFindings;
import emendo.review.LikeAnswers;
import emendo.review.Note;
import emendo.review.PointResult;
import emendo.text.Prose;
import emendo.text.Span;
import emendo.workspace.FileName;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** One point of a reference that is not sealed, and what one student's answer does with it. */
record JudgedPoint(Outcome.OfAnswer reviewed, AnswerFindings.Task task, PointResult point) {
  static List<JudgedPoint> all(Outcome.OfAnswer reviewed) {
    return reviewed.findings().tasks().stream()
        .flatMap(task -> task.points().stream().map(each -> new JudgedPoint(reviewed, task, each)))
        .toList();
  }

  /** The answers to each point, in the order of the reference. */
  static List<List<JudgedPoint>> byPoint(List<JudgedPoint> all) {
    return List.copyOf(
        all.stream()
            .collect(Collectors.groupingBy(JudgedPoint::span, TreeMap::new, Collectors.toList()))
            .values());
  }

  static List<List<JudgedPoint>> likeTogether(List<JudgedPoint> answers) {
    return LikeAnswers.group(answers, JudgedPoint::answer, each -> List.of(each.point));
  }

  static String student(Link link) {
    return Optional.ofNullable(link.subject().path())
        .flatMap(FileName::of)
        .map(name -> name.student().isEmpty() ? name.stem() : name.student())
        .orElse(link.subject().name());
  }

  static String nameOf(Point.Status status) {
    return switch (status) {
      case COVERED -> "Covered";
      case MISSING -> "Missing";
      case CONTRADICTED -> "Contradicted";
      case UNSURE -> "Unsure";
    };
  }

  String id() {
    return "point-" + span().start() + "-" + span().end();
  }

  Span span() {
    return point.span();
  }

  Point.Status status() {
    return point.status();
  }

  String verdict() {
    return (point.misspelt() ? "Misspelt" : nameOf(status()))
        + (point.overruled() ? " by your word" : "");
  }

  String student() {
    return student(reviewed.link());
  }

  String words() {
    return span().of(reviewed.partner().prose().source());
  }

  String answer() {
    Prose answer = reviewed.subject().prose();
    return task.skipped() ? "" : answer.toText(task.answer()).of(answer.text());
  }

  /** The note stands on the point, and holds the answer that it was made for. */
  Note note(Note.Type type) {
    Prose reference = reviewed.partner().prose();
    return new Note(
        type,
        Anchor.at(reference.text(), reference.toText(span())),
        answer(),
        reviewed.subject().source().name());
  }
}
