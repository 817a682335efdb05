package emendo.lsp;

import emendo.review.Notes;
import emendo.text.BadInputException;
import emendo.workspace.NotesFile;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** A command's way to the desk: each call goes to the loop and waits there for its result. */
record Clerk(Loop loop, Desk desk) {
  <T> T ask(Function<Desk, T> question) {
    return loop.ask(() -> question.apply(desk)).join();
  }

  void change(Consumer<Desk> change) {
    CompletableFuture.runAsync(() -> change.accept(desk), loop).join();
  }

  /** The reviews of a document as it is now, of which there is at least one. */
  List<Outcome.Reviewed> reviews(DocumentId id) {
    CompletableFuture<Standing> settled = new CompletableFuture<>();
    change(desk -> desk.whenSettled(id, () -> settled.complete(desk.standing(id))));
    return settled.join().require();
  }

  /** The review of a draft or of its revision. */
  Outcome.Reviewed corrections(DocumentId id) {
    Outcome.Reviewed reviewed = reviews(id).get(0);
    if (reviewed.link().asksQuestions()) {
      throw new BadInputException("This works on a draft or its revision.");
    }
    return reviewed;
  }

  /** The review of an answer, or those of all answers to a reference. */
  List<Outcome.Reviewed> questions(DocumentId id) {
    List<Outcome.Reviewed> reviews = reviews(id);
    if (!reviews.get(0).link().asksQuestions()) {
      throw new BadInputException("This works on an answer or its reference.");
    }
    return reviews;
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
    change(desk -> desk.updateNotes(link, change));
  }
}
