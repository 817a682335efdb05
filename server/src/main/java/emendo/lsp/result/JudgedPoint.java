package emendo.lsp.result;

import emendo.question.Point;
import emendo.review.Anchor;
import emendo.review.AnswerFindings;
import emendo.review.LikeAnswers;
import emendo.review.Note;
import emendo.review.PointResult;
import emendo.text.Internal;
import emendo.text.Prose;
import emendo.text.Span;
import emendo.workspace.FileName;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** One point of a reference that is not sealed, and what one student's answer does with it. */
@Internal
public record JudgedPoint(Outcome.OfAnswer reviewed, AnswerFindings.Task task, PointResult point) {
  public static List<JudgedPoint> all(Outcome.OfAnswer reviewed) {
    return reviewed.findings().tasks().stream()
        .flatMap(task -> task.points().stream().map(each -> new JudgedPoint(reviewed, task, each)))
        .toList();
  }

  /** The answers to each point, in the order of the reference. */
  public static List<List<JudgedPoint>> byPoint(List<JudgedPoint> all) {
    return List.copyOf(
        all.stream()
            .collect(Collectors.groupingBy(JudgedPoint::span, TreeMap::new, Collectors.toList()))
            .values());
  }

  public static List<List<JudgedPoint>> likeTogether(List<JudgedPoint> answers) {
    return LikeAnswers.group(answers, JudgedPoint::answer, each -> List.of(each.point));
  }

  public static String student(Link link) {
    return Optional.ofNullable(link.subject().path())
        .flatMap(FileName::of)
        .map(name -> name.student().isEmpty() ? name.stem() : name.student())
        .orElse(link.subject().name());
  }

  public static String nameOf(Point.Status status) {
    return switch (status) {
      case COVERED -> "Covered";
      case MISSING -> "Missing";
      case CONTRADICTED -> "Contradicted";
      case UNSURE -> "Unsure";
    };
  }

  public String id() {
    return "point-" + span().start() + "-" + span().end();
  }

  public Span span() {
    return point.span();
  }

  public Point.Status status() {
    return point.status();
  }

  public String verdict() {
    return (point.misspelt() ? "Misspelt" : nameOf(status()))
        + (point.overruled() ? " by your word" : "");
  }

  public String student() {
    return student(reviewed.link());
  }

  public String words() {
    return span().of(reviewed.partner().prose().source());
  }

  public String answer() {
    Prose answer = reviewed.subject().prose();
    return task.skipped() ? "" : answer.toText(task.answer()).of(answer.text());
  }

  /** The note stands on the point, and holds the answer that it was made for. */
  public Note note(Note.Type type) {
    Prose reference = reviewed.partner().prose();
    return new Note(
        type,
        Anchor.at(reference.text(), reference.toText(span())),
        answer(),
        reviewed.subject().source().name());
  }
}
