package emendo.lsp;

import emendo.review.Note;
import emendo.review.RevisionFindings;
import emendo.review.Settings;
import java.util.Optional;
import org.eclipse.lsp4j.Command;

/** Says that a focus leaves corrections out of a draft, and how to get them back. */
record FocusNotice(Outcome.Reviewed reviewed, int hidden) {
  private static final String SHOW_ALL = "Show all error types";

  static Optional<FocusNotice> of(Outcome.Reviewed reviewed) {
    int hidden = ((RevisionFindings) reviewed.findings()).outOfFocus();
    return hidden == 0 ? Optional.empty() : Optional.of(new FocusNotice(reviewed, hidden));
  }

  String summary() {
    return hidden + " more outside the focus";
  }

  String message() {
    return "The focus leaves out " + Markup.count(hidden, "correction") + ". " + remedy();
  }

  /** Only a focus that is a note can be undone from the editor. */
  Optional<Command> undo(String uri) {
    return isNote()
        ? Optional.of(Commands.FOCUS.titled(SHOW_ALL, Arguments.on(uri).withValue("")))
        : Optional.empty();
  }

  Command lens(String uri) {
    return undo(uri)
        .map(undo -> new Command(summary() + ": show all", undo.getCommand(), undo.getArguments()))
        .orElse(new Command(summary(), ""));
  }

  private String remedy() {
    if (isNote()) {
      return "To undo it, choose " + Markup.quote(SHOW_ALL) + ".";
    }
    return reviewed.submission().settings().corrections().focus().equals(Settings.Focus.ALL)
        ? "The tutor chose it, and can undo it by handing the work back without a focus."
        : "To undo it, remove corrections.focus from emendo.toml or from the editor's settings.";
  }

  private boolean isNote() {
    return reviewed.submission().notes().ofType(Note.Type.FOCUS).stream()
        .anyMatch(note -> !note.value().isBlank());
  }
}
