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
    if (first.link().subject().equals(id)) {
      Page page = new Page(buffer, first.subject().prose());
      String partner = first.hidesPartner(user) ? null : buffers.uri(first.link().partner());
      return first.link().asksQuestions()
          ? new AnswerView(page, state, first, partner, user)
          : new DraftView(page, state, first, partner, user);
    }
    if (first.link().asksQuestions()) {
      return new ReferenceView(buffer, state, standing);
    }
    return new RevisionView(
        new Page(buffer, first.partner().prose()),
        state,
        first,
        buffers.uri(first.link().subject()));
  }
}
