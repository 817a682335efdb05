package emendo.lsp.view;

import static emendo.text.LearnerText.EDITOR;

import emendo.lsp.protocol.Arguments;
import emendo.lsp.protocol.Commands;
import emendo.lsp.protocol.Markup;
import emendo.lsp.result.Outcome;
import emendo.review.Note;
import emendo.review.Settings;
import java.util.Optional;
import org.eclipse.lsp4j.Command;

/** Says that a focus leaves corrections out of a draft, and how to get them back. */
record FocusNotice(Outcome.OfDraft reviewed, int hidden) {

  static Optional<FocusNotice> of(Outcome.OfDraft reviewed) {
    int hidden = reviewed.findings().outOfFocus();
    return hidden == 0 ? Optional.empty() : Optional.of(new FocusNotice(reviewed, hidden));
  }

  String summary() {
    return EDITOR.of("focus.summary", hidden);
  }

  String message() {
    return EDITOR.of("focus.message", hidden, remedy());
  }

  /** Only a focus that is a note can be undone from the editor. */
  Optional<Command> undo(String uri) {
    return isNote()
        ? Optional.of(
            Commands.FOCUS.titled(EDITOR.of("focus.show-all"), Arguments.on(uri).withValue("")))
        : Optional.empty();
  }

  Command lens(String uri) {
    return undo(uri)
        .map(
            undo ->
                new Command(
                    EDITOR.of("focus.lens", summary()), undo.getCommand(), undo.getArguments()))
        .orElse(new Command(summary(), ""));
  }

  private String remedy() {
    if (isNote()) {
      return EDITOR.of("focus.undo.note", Markup.quote(EDITOR.of("focus.show-all")));
    }
    return reviewed.submission().settings().corrections().focus().equals(Settings.Focus.ALL)
        ? EDITOR.of("focus.undo.tutor")
        : EDITOR.of("focus.undo.setting");
  }

  private boolean isNote() {
    return reviewed.submission().notes().ofType(Note.Type.FOCUS).stream()
        .anyMatch(note -> !note.value().isBlank());
  }
}
