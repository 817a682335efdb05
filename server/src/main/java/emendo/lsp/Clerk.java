package emendo.lsp;

import emendo.review.Notes;
import emendo.text.BadInputException;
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

  void update(Link link, UnaryOperator<Notes> change) {
    change(desk -> desk.updateNotes(link, change));
  }
}
