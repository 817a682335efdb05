package emendo.lsp;

import emendo.review.Note;
import emendo.review.Reviewer;

/** Runs a command to its end, the user's answers included. It must not be called on the loop. */
final class CommandRunner {
  private final Clerk clerk;
  private final Downloads downloads;
  private final Partners partners;
  private final NoteTaking noteTaking;
  private final NoteLists lists;

  CommandRunner(Loop loop, Desk desk, Editor editor, Downloads downloads, Reviewer reviewer) {
    this.downloads = downloads;
    clerk = new Clerk(loop, desk);
    partners = new Partners(clerk, editor);
    noteTaking = new NoteTaking(clerk, editor);
    lists = new NoteLists(clerk, editor, reviewer);
  }

  void run(Commands command, Arguments arguments) {
    switch (command) {
      case PAIR -> clerk.change(desk -> desk.pair(Link.chosen(arguments)));
      case UNPAIR -> clerk.change(desk -> desk.unpair(arguments.document()));
      case START_REVISION -> partners.startRevision(arguments.document());
      case OPEN_PARTNER -> partners.open(arguments.document());
      case DOWNLOAD_MODELS -> downloads.agree();
      case RETRY -> clerk.change(Desk::retry);
      case NOTE -> noteTaking.take(arguments.noteType(), arguments);
      case COMMENT_ON_ESSAY -> noteTaking.commentOnEssay(arguments);
      case ADD_QUESTION -> noteTaking.take(Note.Type.ADD_QUESTION, arguments);
      case ACCEPT_ANSWER -> lists.acceptAnswer(arguments.document());
      case REMOVE_NOTE -> lists.removeNote(arguments);
      case RESTORE_QUESTIONS -> lists.restoreQuestions(arguments.document());
      case REVIEW_CHANGES -> lists.reviewChanges(arguments.document());
      case FOCUS -> lists.focus(arguments);
    }
  }
}
