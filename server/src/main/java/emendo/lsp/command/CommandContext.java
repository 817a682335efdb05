package emendo.lsp.command;

import emendo.lsp.protocol.Arguments;
import emendo.lsp.protocol.Buffer;
import emendo.lsp.protocol.Buffers;
import emendo.lsp.protocol.DocumentId;
import emendo.lsp.protocol.User;
import emendo.lsp.result.Link;
import emendo.lsp.result.Outcome;
import emendo.lsp.result.ReviewState;
import emendo.lsp.schedule.ServerState;
import emendo.lsp.thread.CommandQueue;
import emendo.lsp.thread.Loop;
import emendo.review.Notes;
import emendo.text.BadInputException;
import emendo.text.Prose;
import emendo.workspace.Documents;
import emendo.workspace.NotesFile;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** One command's access to the server's state: each call waits for its result on the loop. */
record CommandContext(Loop loop, ServerState state, CommandQueue queue, Arrival arrival) {
  /** The open documents when the command came. The user may type or close one before it runs. */
  record Arrival(Buffers buffers, Map<DocumentId, ReviewState> reviewStates) {
    static Arrival at(ServerState state) {
      Buffers buffers = state.buffers();
      return new Arrival(
          buffers, buffers.ids().stream().collect(Collectors.toMap(id -> id, state::reviewState)));
    }
  }

  <T> T ask(Function<ServerState, T> question) {
    return loop.ask(() -> question.apply(state)).join();
  }

  void change(Consumer<ServerState> change) {
    CompletableFuture.runAsync(() -> change.accept(state), loop).join();
  }

  /** The reviews of a document as it is now, of which there is at least one. */
  List<Outcome.Reviewed> reviews(DocumentId id) {
    boolean needsModels = linked(id).asksQuestions();
    CompletableFuture<ReviewState> settled = ask(state -> state.whenSettled(id));
    ReviewState now = needsModels ? queue.awaitModels(settled) : settled.join();
    // A reference takes notes before anyone has answered it.
    Optional<Outcome.OfAnswer> preview = ask(state -> state.preview(id));
    if (now.links().isEmpty() && preview.isPresent()) {
      return List.of(preview.get());
    }
    boolean closed = ask(state -> !state.buffers().isOpen(id));
    return (closed && now.links().isEmpty() ? arrival.reviewStates.getOrDefault(id, now) : now)
        .require();
  }

  /** Where a document stands once its pairs are known. */
  ReviewState linked(DocumentId id) {
    return ask(state -> state.whenLinked(id)).join();
  }

  /** The text in which a command's range was selected, which may be older than {@code reviewed}. */
  Prose selectedIn(Arguments arguments, Prose reviewed) {
    DocumentId id = arguments.document();
    Buffer buffer = arrival.buffers.get(id).orElse(null);
    if (buffer != null && arguments.version() != null && arguments.version() != buffer.version()) {
      throw new BadInputException("The text has changed. Select the words again.");
    }
    return buffer == null || buffer.text().equals(reviewed.source())
        ? reviewed
        : Documents.read(arrival.buffers.source(id).orElseThrow()).prose();
  }

  /** The review of a draft or of its revision. */
  Outcome.OfDraft corrections(DocumentId id) {
    if (reviews(id).get(0) instanceof Outcome.OfDraft draft) {
      return draft;
    }
    throw new BadInputException("This works on a draft or its revision.");
  }

  /** The review of an answer, or those of all answers to a reference. */
  List<Outcome.OfAnswer> questions(DocumentId id) {
    List<Outcome.Reviewed> reviews = reviews(id);
    if (!(reviews.get(0) instanceof Outcome.OfAnswer)) {
      throw new BadInputException("This works on an answer or its reference.");
    }
    return Outcome.among(reviews, Outcome.OfAnswer.class);
  }

  User user() {
    return ask(ServerState::user);
  }

  /** Refuses a tutor's command in a text that hides its partner from a student. */
  void requireTutor(Outcome.Reviewed reviewed, DocumentId id) {
    if (user() == User.STUDENT && isHiddenIn(reviewed, id)) {
      throw forTutors();
    }
  }

  /** Whether the user works in the student's text, and may not see its partner. */
  boolean isHiddenIn(Outcome.Reviewed reviewed, DocumentId id) {
    return reviewed.link().subject().equals(id) && reviewed.hidesPartner(user());
  }

  static BadInputException forTutors() {
    return new BadInputException(
        "This command is for tutors. If you are one, switch on the setting emendo.tutor.");
  }

  /** The notes that {@link #update} can change, without those in a sealed file or a Word file. */
  Notes notes(Link link) {
    return link.notesFile()
        .map(NotesFile::read)
        .orElseGet(() -> ask(state -> state.unsavedNotes(link)));
  }

  void update(Link link, UnaryOperator<Notes> change) {
    link.notesFile()
        .ifPresentOrElse(
            file -> file.update(change),
            () -> change(state -> state.updateUnsavedNotes(link, change)));
    change(state -> state.redo(other -> other.notesOwner().equals(link.notesOwner())));
  }
}
