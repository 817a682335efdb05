package emendo.lsp.view;

import emendo.lsp.protocol.Buffer;
import emendo.lsp.protocol.Buffers;
import emendo.lsp.protocol.DocumentId;
import emendo.lsp.protocol.ShownText;
import emendo.lsp.protocol.Status;
import emendo.lsp.protocol.User;
import emendo.lsp.result.Outcome;
import emendo.lsp.result.ReviewState;
import emendo.text.Internal;

/** Chooses the view for a document's role and for where its review stands. */
@Internal
public final class DocumentViews {
  private DocumentViews() {}

  public static DocumentView of(
      DocumentId id, Buffer buffer, ReviewState reviewState, Buffers buffers, User user) {
    if (reviewState.reviewed().isEmpty()) {
      return new BlankView(id, ShownText.of(buffer), reviewState, buffers);
    }
    Outcome.Reviewed first = reviewState.reviewed().get(0);
    Status.State state = reviewState.settled() ? Status.State.READY : Status.State.WORKING;
    boolean isSubject = first.link().subject().equals(id);
    ShownText page = new ShownText(buffer, (isSubject ? first.subject() : first.partner()).prose());
    String partner =
        !isSubject
            ? buffers.uri(first.link().subject())
            : first.hidesPartner(user) ? null : buffers.uri(first.link().partner());
    ReviewedView.Context context = new ReviewedView.Context(page, state, partner, user);
    if (first instanceof Outcome.OfDraft draft) {
      return isSubject ? new DraftView(context, draft) : new RevisionView(context, draft);
    }
    return isSubject && first instanceof Outcome.OfAnswer answer
        ? new AnswerView(context, answer)
        : ReferenceView.of(buffer, state, reviewState, user);
  }
}
