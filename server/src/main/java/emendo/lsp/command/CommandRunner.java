package emendo.lsp.command;

import emendo.lsp.protocol.Arguments;
import emendo.lsp.protocol.Commands;
import emendo.lsp.protocol.Editor;
import emendo.lsp.result.Link;
import emendo.lsp.schedule.Downloads;
import emendo.lsp.schedule.ServerState;
import emendo.lsp.thread.CommandQueue;
import emendo.lsp.thread.Loop;
import emendo.lsp.view.AnswerView;
import emendo.review.Note;
import emendo.review.Reviewer;
import emendo.text.Internal;
import java.util.concurrent.CompletableFuture;
import org.eclipse.lsp4j.MessageType;
import org.jspecify.annotations.Nullable;

/** Runs each command in its turn, to its end, the user's answers included. */
@Internal
public record CommandRunner(
    Loop loop,
    ServerState state,
    CommandQueue queue,
    Editor editor,
    Downloads downloads,
    Reviewer reviewer) {

  /** The command takes its place among the editor's other messages at this call. */
  public CompletableFuture<Void> submit(String command, @Nullable Object argument) {
    CompletableFuture<CommandContext.Arrival> arrival =
        loop.ask(() -> CommandContext.Arrival.at(state));
    return queue.submit(
        () ->
            run(
                Commands.withId(command),
                Arguments.read(argument),
                new CommandContext(loop, state, queue, arrival.join())));
  }

  private void run(Commands command, Arguments arguments, CommandContext context) {
    Partners partners = new Partners(context, editor);
    NoteTaking noteTaking = new NoteTaking(context, editor);
    NoteLists lists = new NoteLists(context, editor, reviewer);
    SuggestionCommands suggestions = new SuggestionCommands(context, editor);
    switch (command) {
      case PAIR -> context.change(state -> state.pair(Link.chosen(arguments)));
      case UNPAIR -> context.change(state -> state.unpair(arguments.document()));
      case START_REVISION -> partners.startRevision(arguments.document());
      case OPEN_PARTNER -> partners.open(arguments.document());
      case DOWNLOAD_MODELS -> downloads.agree();
      case RETRY -> context.change(ServerState::retry);
      case NOTE -> noteTaking.take(arguments.noteType(), arguments);
      case COMMENT_ON_ESSAY -> noteTaking.commentOnEssay(arguments);
      case GIVE_MARKS -> noteTaking.take(Note.Type.MARKS, arguments);
      case ADD_QUESTION -> noteTaking.take(Note.Type.ADD_QUESTION, arguments);
      case ACCEPT_ANSWER -> lists.acceptAnswer(arguments.document());
      case CONFIRM_POINTS -> new PointVerdicts(context, editor).confirm(arguments);
      case SHOW_SCORE ->
          editor.tell(
              MessageType.Info,
              AnswerView.scoreInFull(context.questions(arguments.document()).get(0)));
      case REMOVE_NOTE -> lists.removeNote(arguments);
      case RESTORE_QUESTIONS -> lists.restoreQuestions(arguments.document());
      case REVIEW_CHANGES -> lists.reviewChanges(arguments.document());
      case CHECK_DRAFT -> suggestions.checkDraft(arguments.document());
      case STOP_CHECKING ->
          context.change(state -> state.suggestions().forget(arguments.document()));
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
