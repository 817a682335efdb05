package emendo.lsp;

import emendo.text.Span;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionContext;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.CodeLens;
import org.eclipse.lsp4j.CodeLensParams;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidCloseTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.DidSaveTextDocumentParams;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextDocumentItem;
import org.eclipse.lsp4j.VersionedTextDocumentIdentifier;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.jspecify.annotations.Nullable;

/** The protocol's messages about one document. */
final class DocumentService implements TextDocumentService {
  private final Loop loop;
  private final Desk desk;
  private final Editor editor;

  DocumentService(Loop loop, Desk desk, Editor editor) {
    this.loop = loop;
    this.desk = desk;
    this.editor = editor;
  }

  @Override
  public void didOpen(DidOpenTextDocumentParams params) {
    TextDocumentItem item = params.getTextDocument();
    loop.execute(
        () ->
            desk.open(
                DocumentId.of(item.getUri()),
                new Buffer(
                    item.getUri(),
                    "markdown".equals(item.getLanguageId()),
                    item.getVersion(),
                    item.getText())));
  }

  @Override
  public void didChange(DidChangeTextDocumentParams params) {
    VersionedTextDocumentIdentifier document = params.getTextDocument();
    loop.execute(
        () ->
            desk.change(
                idOf(document),
                buffer ->
                    buffer.edited(
                        Objects.requireNonNullElse(document.getVersion(), buffer.version() + 1),
                        params.getContentChanges())));
  }

  @Override
  public void didClose(DidCloseTextDocumentParams params) {
    loop.execute(() -> desk.close(idOf(params.getTextDocument())));
  }

  @Override
  public void didSave(DidSaveTextDocumentParams params) {
    loop.execute(
        () ->
            Optional.ofNullable(idOf(params.getTextDocument()).path())
                .ifPresent(desk::fileChanged));
  }

  @Override
  public CompletableFuture<@Nullable Hover> hover(HoverParams params) {
    Range pointer = new Range(params.getPosition(), params.getPosition());
    return view(
            params.getTextDocument(), false, found -> found.flatMap(view -> hover(view, pointer)))
        .thenApply(hover -> hover.orElse(null));
  }

  @Override
  public CompletableFuture<List<Either<Command, CodeAction>>> codeAction(CodeActionParams params) {
    return view(
        params.getTextDocument(),
        false,
        found ->
            found
                .map(
                    view -> {
                      Actions actions =
                          new Actions(
                              view.page(),
                              editor.abilities(),
                              Objects.requireNonNullElseGet(
                                  params.getContext(), CodeActionContext::new));
                      view.offer(params.getRange(), actions);
                      return actions.wanted();
                    })
                .orElse(List.of()));
  }

  /** An editor that cannot be told to ask again must get the final lenses at once. */
  @Override
  public CompletableFuture<List<? extends CodeLens>> codeLens(CodeLensParams params) {
    return view(
        params.getTextDocument(),
        !editor.abilities().lensRefresh(),
        found -> found.map(View::lenses).orElse(List.of()));
  }

  private Optional<Hover> hover(View view, Range pointer) {
    List<Annotation> hit =
        view.annotations().stream()
            .filter(each -> view.page().isPointedAt(each.span(), pointer))
            .toList();
    return hit.stream()
        .map(Annotation::span)
        .min(Comparator.comparingInt(Span::length))
        .map(
            span ->
                new Hover(
                    Markup.render(
                        hit.stream().map(each -> each.hover().get()).toList(),
                        editor.abilities().markdown()),
                    view.page().range(span)));
  }

  /**
   * Corrections are quick, so a request waits for fresh ones. Questions are answered as they stand.
   */
  private <T> CompletableFuture<T> view(
      TextDocumentIdentifier document, boolean patient, Function<Optional<View>, T> reply) {
    DocumentId id = idOf(document);
    CompletableFuture<DocumentId> turn = new CompletableFuture<>();
    CompletableFuture<T> result = turn.thenApply(desk::view).thenApply(reply);
    loop.execute(
        () -> {
          if (patient || !desk.standing(id).asksQuestions()) {
            desk.whenSettled(id, () -> turn.complete(id));
          } else {
            turn.complete(id);
          }
        });
    return result;
  }

  private static DocumentId idOf(TextDocumentIdentifier document) {
    return DocumentId.of(document.getUri());
  }
}
