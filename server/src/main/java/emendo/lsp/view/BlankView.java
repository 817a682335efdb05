package emendo.lsp.view;

import static emendo.text.LearnerText.EDITOR;

import emendo.lsp.protocol.Arguments;
import emendo.lsp.protocol.Buffers;
import emendo.lsp.protocol.Commands;
import emendo.lsp.protocol.DocumentId;
import emendo.lsp.protocol.ShownText;
import emendo.lsp.protocol.Status;
import emendo.lsp.result.Link;
import emendo.lsp.result.Outcome;
import emendo.lsp.result.ReviewState;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.eclipse.lsp4j.CodeActionKind;
import org.eclipse.lsp4j.CodeLens;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.DiagnosticSeverity;
import org.eclipse.lsp4j.Range;

/** A document without findings: it has no partner, or its review has not ended well yet. */
record BlankView(DocumentId id, ShownText page, ReviewState reviewState, Buffers buffers)
    implements DocumentView {
  private static final int MOST_PARTNERS_OFFERED = 5;

  @Override
  public Status.State state() {
    return !reviewState.held().isEmpty()
        ? reviewState.held().get(0).state()
        : reviewState.links().isEmpty() ? Status.State.UNPAIRED : Status.State.WORKING;
  }

  @Override
  public Headline headline() {
    String role = reviewState.links().stream().findFirst().map(this::role).orElse(null);
    if (reviewState.held().isEmpty()) {
      return new Headline(
          role,
          null,
          role == null ? EDITOR.of("state.unpaired") : EDITOR.of("state.reading"),
          "",
          null);
    }
    Outcome.Held held = reviewState.held().get(0);
    return new Headline(role, null, held.summary(), held.message(), remedy().orElse(null));
  }

  @Override
  public List<Annotation> annotations() {
    return reviewState.held().stream()
        .filter(held -> held.state() != Status.State.DOWNLOADING)
        .map(held -> annotation(page, held))
        .toList();
  }

  static Annotation annotation(ShownText page, Outcome.Held held) {
    return Annotation.atTop(
        page,
        DiagnosticSeverity.Error,
        "not-checked",
        EDITOR.of("state.not-checked", held.message()));
  }

  @Override
  public List<CodeLens> lenses() {
    return List.of();
  }

  @Override
  public void offer(Range pointer, Actions actions) {
    remedy().ifPresent(command -> actions.run(CodeActionKind.QuickFix, command));
    if (state() != Status.State.UNPAIRED) {
      return;
    }
    actions.onDocument(EDITOR.of("draft.check"), Commands.CHECK_DRAFT);
    if (id.path() != null) {
      actions.onDocument("Start a revision", Commands.START_REVISION);
      actions.onDocument("Suggest corrections, as a first pass", Commands.SUGGEST);
    }
    List<DocumentId> others = new ArrayList<>(buffers.ids());
    others.remove(id);
    for (DocumentId other :
        others.subList(Math.max(0, others.size() - MOST_PARTNERS_OFFERED), others.size())) {
      String uri = buffers.uri(other);
      actions.run(
          Actions.ON_DOCUMENT,
          Commands.PAIR.titled(
              EDITOR.of("partner.choose-revision", other.name()),
              Arguments.pair("revision", page.uri(), uri)));
      actions.run(
          Actions.ON_DOCUMENT,
          Commands.PAIR.titled(
              EDITOR.of("partner.choose-reference", other.name()),
              Arguments.pair("answer", page.uri(), uri)));
    }
  }

  private Optional<Command> remedy() {
    return switch (state()) {
      case NEEDS_MODELS ->
          Optional.of(
              Commands.DOWNLOAD_MODELS.titled(
                  EDITOR.of("models.download"), Arguments.on(page.uri())));
      case FAILED ->
          Optional.of(Commands.RETRY.titled(EDITOR.of("state.retry"), Arguments.on(page.uri())));
      default -> Optional.empty();
    };
  }

  private String role(Link link) {
    boolean isSubject = link.subject().equals(id);
    return link.asksQuestions()
        ? (isSubject ? "answer" : "reference")
        : (isSubject ? "draft" : "revision");
  }
}
