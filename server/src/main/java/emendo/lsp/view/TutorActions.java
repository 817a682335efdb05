package emendo.lsp.view;

import emendo.lsp.protocol.Commands;
import emendo.lsp.protocol.ShownText;
import emendo.lsp.result.Outcome;
import emendo.review.Mark;
import emendo.review.Note;
import emendo.text.Span;
import emendo.text.Tokenizer;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.eclipse.lsp4j.Range;

/** What the tutor may say about corrections, in the draft or in the revision. */
final class TutorActions {
  /** More than these make a selection, whose menu they would flood. */
  private static final int MOST_AT_CURSOR = 3;

  private TutorActions() {}

  /** {@code spanOf} places a mark on the page. */
  static void offer(
      Outcome.OfDraft reviewed,
      ShownText page,
      List<Mark> pointedAt,
      Function<Mark, Span> spanOf,
      Actions actions) {
    List<Mark> corrections = reviewed.forTutor().corrections();
    for (Mark mark : pointedAt.size() <= MOST_AT_CURSOR ? pointedAt : List.<Mark>of()) {
      String it = MarkTexts.name(spanOf.apply(mark), page.source());
      if (mark.asksForChange()) {
        actions.note("Tutor: change the type of " + it + "…", Note.Type.CODE, mark.id());
      }
      actions.note("Tutor: comment on " + it + "…", Note.Type.COMMENT, mark.id());
      if (mark.kind() == Mark.Kind.REWRITTEN
          || (mark.kind() == Mark.Kind.ERROR && hasParts(mark))) {
        actions.note("Tutor: split " + it + " into its parts", Note.Type.SPLIT, mark.id());
      }
      int next = corrections.stream().map(Mark::id).toList().indexOf(mark.id()) + 1;
      if (next > 0 && next < corrections.size() && mark.canJoin(corrections.get(next))) {
        actions.note("Tutor: join " + it + " with the next correction", Note.Type.JOIN, mark.id());
      }
      actions.note("Tutor: dismiss " + it, Note.Type.DISMISS, mark.id());
    }
  }

  static void offerOnWords(Range selection, Actions actions) {
    actions.note("Tutor: mark these words…", Note.Type.MARK, selection);
    actions.note("Tutor: praise these words…", Note.Type.PRAISE, selection);
  }

  static void offerOnEssay(Outcome.OfDraft reviewed, Actions actions) {
    actions.onDocument("Tutor: comment on the whole essay…", Commands.COMMENT_ON_ESSAY);
    if (!reviewed.link().isSealed()) {
      actions.onDocument("Tutor: give marks…", Commands.GIVE_MARKS);
    }
    offerUndo(reviewed, actions);
  }

  static void offerUndo(Outcome.Reviewed reviewed, Actions actions) {
    if (!reviewed.submission().notes().all().isEmpty()) {
      actions.onDocument("Tutor: take back a note…", Commands.REMOVE_NOTE);
    }
  }

  private static boolean hasParts(Mark mark) {
    return Stream.of(mark.original(), Objects.requireNonNullElse(mark.replacement(), ""))
        .anyMatch(text -> Tokenizer.words(text).size() > 1);
  }
}
