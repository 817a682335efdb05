package emendo.lsp;

/** Chooses the view for a document's role and for where its review stands. */
final class Views {
  private Views() {}

  static View of(DocumentId id, Buffer buffer, Standing standing, Buffers buffers, User user) {
    if (standing.reviewed().isEmpty()) {
      return new BlankView(id, Page.of(buffer), standing, buffers);
    }
    Outcome.Reviewed first = standing.reviewed().get(0);
    Status.State state = standing.settled() ? Status.State.READY : Status.State.WORKING;
    boolean isSubject = first.link().subject().equals(id);
    Page page = new Page(buffer, (isSubject ? first.subject() : first.partner()).prose());
    String partner = first.hidesPartner(user) ? null : buffers.uri(first.link().partner());
    if (first instanceof Outcome.OfDraft draft) {
      return isSubject
          ? new DraftView(page, state, draft, partner, user)
          : new RevisionView(page, state, draft, buffers.uri(first.link().subject()));
    }
    return isSubject && first instanceof Outcome.OfAnswer answer
        ? new AnswerView(page, state, answer, partner, user)
        : new ReferenceView(buffer, state, standing);
  }
}
