package emendo.lsp;

import emendo.review.Note;
import emendo.review.Reviewer;
import java.util.concurrent.CompletableFuture;
import org.eclipse.lsp4j.MessageType;
import org.jspecify.annotations.Nullable;

/** Runs each command in its turn, to its end, the user's answers included. */
record CommandRunner(
    Loop loop,
    Desk desk,
    CommandQueue queue,
    Editor editor,
    Downloads downloads,
    Reviewer reviewer) {

  /** The command takes its place among the editor's other messages at this call. */
  CompletableFuture<Void> submit(String command, @Nullable Object argument) {
    CompletableFuture<Clerk.Arrival> arrival = loop.ask(() -> Clerk.Arrival.at(desk));
    return queue.submit(
        () ->
            run(
                Commands.withId(command),
                Arguments.read(argument),
                new Clerk(loop, desk, queue, arrival.join())));
  }

  private void run(Commands command, Arguments arguments, Clerk clerk) {
    Partners partners = new Partners(clerk, editor);
    NoteTaking noteTaking = new NoteTaking(clerk, editor);
    NoteLists lists = new NoteLists(clerk, editor, reviewer);
    SuggestionCommands suggestions = new SuggestionCommands(clerk, editor);
    switch (command) {
      case PAIR -> clerk.change(desk -> desk.pair(Link.chosen(arguments)));
      case UNPAIR -> clerk.change(desk -> desk.unpair(arguments.document()));
      case START_REVISION -> partners.startRevision(arguments.document());
      case OPEN_PARTNER -> partners.open(arguments.document());
      case DOWNLOAD_MODELS -> downloads.agree();
      case RETRY -> clerk.change(Desk::retry);
      case NOTE -> noteTaking.take(arguments.noteType(), arguments);
      case COMMENT_ON_ESSAY -> noteTaking.commentOnEssay(arguments);
      case GIVE_MARKS -> noteTaking.take(Note.Type.MARKS, arguments);
      case ADD_QUESTION -> noteTaking.take(Note.Type.ADD_QUESTION, arguments);
      case ACCEPT_ANSWER -> lists.acceptAnswer(arguments.document());
      case CONFIRM_POINTS -> new PointVerdicts(clerk, editor).confirm(arguments);
      case SHOW_SCORE ->
          editor.tell(
              MessageType.Info,
              AnswerView.scoreInFull(clerk.questions(arguments.document()).get(0)));
      case REMOVE_NOTE -> lists.removeNote(arguments);
      case RESTORE_QUESTIONS -> lists.restoreQuestions(arguments.document());
      case REVIEW_CHANGES -> lists.reviewChanges(arguments.document());
      case CHECK_DRAFT -> suggestions.checkDraft(arguments.document());
      case STOP_CHECKING -> clerk.change(desk -> desk.suggestions().forget(arguments.document()));
      case SHOW_SUGGESTION -> suggestions.showAnswer(arguments);
      case SUGGEST -> suggestions.suggest(arguments.document());
      case ACCEPT_SUGGESTION -> suggestions.decide(arguments, true);
      case REJECT_SUGGESTION -> suggestions.decide(arguments, false);
      case ACCEPT_ALL_SUGGESTIONS -> suggestions.decideAll(arguments.document(), true);
      case REJECT_ALL_SUGGESTIONS -> suggestions.decideAll(arguments.document(), false);
      case FOCUS -> lists.focus(arguments);
    }
  }
}
