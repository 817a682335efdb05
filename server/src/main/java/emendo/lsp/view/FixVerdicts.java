package emendo.lsp.view;

import emendo.lsp.protocol.Arguments;
import emendo.lsp.protocol.Commands;
import emendo.lsp.protocol.ShownText;
import emendo.lsp.result.Outcome;
import emendo.review.Anchor;
import emendo.review.Mark;
import emendo.review.Note;
import emendo.review.Submission;
import emendo.text.Internal;
import emendo.text.Prose;
import emendo.text.Tokenizer;
import emendo.text.Word;
import java.util.List;
import java.util.Optional;

/** The tutor's accepts and rejects of a student's own fixes, in a draft that was handed back. */
@Internal
public record FixVerdicts(Outcome.OfDraft reviewed) {
  /** It holds for the words that the student has there now. */
  public Note note(Note.Type type, Mark mark) {
    return Note.of(
        type, Anchor.at(reviewed.findings().marked(), mark.origin()), studentsWords(mark));
  }

  /** The verdicts on the words that the student has there now. The last one counts. */
  public List<Note> on(Mark mark) {
    if (mark.status() == Mark.Status.OPEN) {
      return List.of();
    }
    List<String> now = wordsOf(studentsWords(mark));
    return reviewed
        .submission()
        .notes()
        .ofType(Note.Type.ACCEPT_CHANGE, Note.Type.REJECT_CHANGE)
        .stream()
        .filter(verdict -> wordsOf(verdict.value()).equals(now))
        .filter(
            verdict -> note(verdict.type(), mark).equals(verdict.withValue(studentsWords(mark))))
        .toList();
  }

  /** What the tutor wrote at a mark, in quotes. It may be hidden from the student. */
  public Optional<String> tutorsFix(Mark mark) {
    return reviewed.submission() instanceof Submission.HandedBack work
        ? work.marking().marks().stream()
            .filter(frozen -> frozen.id().equals(mark.id()))
            .findFirst()
            .map(Mark::replacement)
            .map(MarkTexts::wordsOrNothing)
        : Optional.empty();
  }

  void offer(ShownText page, Mark mark, Actions actions) {
    String words = MarkTexts.name(mark.span(), page.source());
    if (mark.status() == Mark.Status.CHANGED || mark.status() == Mark.Status.REJECTED) {
      actions.note("Tutor: accept " + words, Note.Type.ACCEPT_CHANGE, mark.id());
    }
    if (mark.status() == Mark.Status.CHANGED) {
      actions.note("Tutor: reject " + words, Note.Type.REJECT_CHANGE, mark.id());
    } else if (!on(mark).isEmpty()) {
      actions.run(
          Actions.ON_FINDING,
          Commands.REMOVE_NOTE.titled(
              "Tutor: take back "
                  + (mark.status() == Mark.Status.REJECTED ? "rejecting " : "accepting ")
                  + words,
              Arguments.on(page.uri()).withFinding(mark.id())));
    }
  }

  private String studentsWords(Mark mark) {
    Prose draft = reviewed.subject().prose();
    return draft.toText(mark.span()).of(draft.text());
  }

  private static List<String> wordsOf(String text) {
    return Tokenizer.words(text).stream().map(Word::text).toList();
  }
}
