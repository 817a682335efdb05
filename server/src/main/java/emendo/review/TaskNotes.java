package emendo.review;

import emendo.question.Point;
import emendo.text.SentenceSplitter;
import emendo.text.Span;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The notes that bear on one student's answer to one task. */
final class TaskNotes {
  private final List<Placed> placed;

  /** A note, and where it stands within the task's reference. */
  record Placed(Note note, Span span) {}

  TaskNotes(Submission.Answer submission, Places places, Span reference) {
    placed =
        submission.notes().all().stream()
            .filter(
                note ->
                    note.type() == Note.Type.ACCEPT_ANSWER
                        || note.isVerdictOnPoint()
                        || note.answer().isEmpty()
                        || note.answer().equals(submission.answerName()))
            .flatMap(
                note ->
                    (note.at() == null ? places.findDigest(note.value()) : places.find(note.at()))
                            .filter(reference::contains)
                            .map(span -> new Placed(note, span.shift(-reference.start())))
                            .stream())
            .toList();
  }

  Stream<Placed> ofType(Note.Type... types) {
    List<Note.Type> wanted = List.of(types);
    return placed.stream().filter(each -> wanted.contains(each.note.type()));
  }

  List<Span> spans(Note.Type... types) {
    return ofType(types).map(Placed::span).toList();
  }

  /** The tutor's last verdict on a point, among those that were given on such an answer. */
  Optional<Point.Status> verdict(Span point, String answer) {
    return ofType(Note.Type.ACCEPT_ANSWER, Note.Type.POINT_COVERED, Note.Type.POINT_MISSING)
        .filter(each -> each.note.type() == Note.Type.ACCEPT_ANSWER || each.span.overlaps(point))
        .map(Placed::note)
        .filter(note -> holdsFor(note, answer))
        .reduce((earlier, later) -> later)
        .map(
            note ->
                note.type() == Note.Type.POINT_MISSING
                    ? Point.Status.MISSING
                    : Point.Status.COVERED);
  }

  /** A point that was given lasts while those sentences stand, and all else until any change. */
  private static boolean holdsFor(Note note, String answer) {
    return LikeAnswers.wording(note.value()).equals(LikeAnswers.wording(answer))
        || (note.type() == Note.Type.POINT_COVERED
            && !note.value().isBlank()
            && sentences(answer).containsAll(sentences(note.value())));
  }

  private static List<String> sentences(String text) {
    return SentenceSplitter.spans(text).stream()
        .map(sentence -> LikeAnswers.wording(sentence.of(text)))
        .toList();
  }
}
