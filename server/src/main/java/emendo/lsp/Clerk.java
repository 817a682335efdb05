package emendo.lsp;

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

/** One command's way to the desk: each call goes to the loop and waits there for its result. */
record Clerk(Loop loop, Desk desk, CommandQueue queue, Arrival arrival) {
  /** The open documents when the command came. The user may type or close one before it runs. */
  record Arrival(Buffers buffers, Map<DocumentId, Standing> standings) {
    static Arrival at(Desk desk) {
      Buffers buffers = desk.buffers();
      return new Arrival(
          buffers, buffers.ids().stream().collect(Collectors.toMap(id -> id, desk::standing)));
    }
  }

  <T> T ask(Function<Desk, T> question) {
    return loop.ask(() -> question.apply(desk)).join();
  }

  void change(Consumer<Desk> change) {
    CompletableFuture.runAsync(() -> change.accept(desk), loop).join();
  }

  /** The reviews of a document as it is now, of which there is at least one. */
  List<Outcome.Reviewed> reviews(DocumentId id) {
    boolean needsModels = linked(id).asksQuestions();
    CompletableFuture<Standing> settled = ask(desk -> desk.whenSettled(id));
    Standing now = needsModels ? queue.awaitModels(settled) : settled.join();
    // A reference takes notes before anyone has answered it.
    Optional<Outcome.OfAnswer> preview = ask(desk -> desk.preview(id));
    if (now.links().isEmpty() && preview.isPresent()) {
      return List.of(preview.get());
    }
    boolean closed = ask(desk -> !desk.buffers().isOpen(id));
    return (closed && now.links().isEmpty() ? arrival.standings.getOrDefault(id, now) : now)
        .require();
  }

  /** Where a document stands once its pairs are known. */
  Standing linked(DocumentId id) {
    return ask(desk -> desk.whenLinked(id)).join();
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
    return ask(Desk::user);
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
        .orElseGet(() -> ask(desk -> desk.unsavedNotes(link)));
  }

  void update(Link link, UnaryOperator<Notes> change) {
    link.notesFile()
        .ifPresentOrElse(
            file -> file.update(change),
            () -> change(desk -> desk.updateUnsavedNotes(link, change)));
    change(desk -> desk.redo(other -> other.notesOwner().equals(link.notesOwner())));
  }
}
