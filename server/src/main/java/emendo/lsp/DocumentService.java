package emendo.lsp;

import emendo.lsp.protocol.Buffer;
import emendo.lsp.protocol.DocumentId;
import emendo.lsp.protocol.Editor;
import emendo.lsp.protocol.Markup;
import emendo.lsp.schedule.ServerState;
import emendo.lsp.thread.Loop;
import emendo.lsp.view.Actions;
import emendo.lsp.view.Annotation;
import emendo.lsp.view.DocumentView;
import emendo.text.Span;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.function.Function;
import java.util.function.Supplier;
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
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.jspecify.annotations.Nullable;

/** The protocol's messages about one document. */
final class DocumentService implements TextDocumentService {
  private final Loop loop;
  private final ServerState state;
  private final Editor editor;
  private final Executor replies =
      Executors.newSingleThreadExecutor(Loop.daemons("emendo-replies"));

  DocumentService(Loop loop, ServerState state, Editor editor) {
    this.loop = loop;
    this.state = state;
    this.editor = editor;
  }

  @Override
  public void didOpen(DidOpenTextDocumentParams params) {
    TextDocumentItem item = params.getTextDocument();
    loop.execute(
        () ->
            state.open(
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
            state.change(
                idOf(document),
                buffer ->
                    buffer.edited(
                        Objects.requireNonNullElse(document.getVersion(), buffer.version() + 1),
                        params.getContentChanges())));
  }

  @Override
  public void didClose(DidCloseTextDocumentParams params) {
    loop.execute(() -> state.close(idOf(params.getTextDocument())));
  }

  @Override
  public void didSave(DidSaveTextDocumentParams params) {
    loop.execute(
        () ->
            Optional.ofNullable(idOf(params.getTextDocument()).path())
                .ifPresent(path -> state.fileChanged(path, false)));
  }

  @Override
  public CompletableFuture<@Nullable Hover> hover(HoverParams params) {
    if (isIncomplete(params.getTextDocument()) || params.getPosition() == null) {
      return invalid("a document and a position");
    }
    Range pointer = new Range(params.getPosition(), params.getPosition());
    return viewAsAsked(
            params.getTextDocument(), found -> found.flatMap(view -> hover(view, pointer)))
        .thenApply(hover -> hover.orElse(null));
  }

  @Override
  public CompletableFuture<List<Either<Command, CodeAction>>> codeAction(CodeActionParams params) {
    Range range = params.getRange();
    if (isIncomplete(params.getTextDocument())
        || range == null
        || range.getStart() == null
        || range.getEnd() == null) {
      return invalid("a document and a range");
    }
    return viewAsAsked(
        params.getTextDocument(),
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
                      view.offer(range, actions);
                      return actions.wanted();
                    })
                .orElse(List.of()));
  }

  /** An editor that cannot be told to ask again must get the final lenses at once. */
  @Override
  public CompletableFuture<List<? extends CodeLens>> codeLens(CodeLensParams params) {
    if (isIncomplete(params.getTextDocument())) {
      return invalid("a document");
    }
    DocumentId id = idOf(params.getTextDocument());
    return reply(
        () -> view(id, !editor.abilities().lensRefresh()),
        found -> found.map(DocumentView::lenses).orElse(List.of()));
  }

  private Optional<Hover> hover(DocumentView view, Range pointer) {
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

  /** For a request about a place, which means nothing once the user has typed again. */
  private <T> CompletableFuture<T> viewAsAsked(
      TextDocumentIdentifier document, Function<Optional<DocumentView>, T> answer) {
    DocumentId id = idOf(document);
    return reply(
        () -> {
          Optional<Integer> asked = state.buffers().get(id).map(Buffer::version);
          return view(id, false)
              .thenApply(
                  found -> found.filter(view -> asked.equals(Optional.of(view.page().version()))));
        },
        answer);
  }

  /**
   * Corrections are quick, so a request waits for fresh ones. Questions are answered as they stand.
   */
  private CompletableFuture<Optional<DocumentView>> view(DocumentId id, boolean patient) {
    return state
        .whenLinked(id)
        .thenCompose(
            reviewState ->
                patient || !reviewState.asksQuestions()
                    ? state.whenSettled(id)
                    : CompletableFuture.completedFuture(reviewState))
        .thenApply(reviewState -> state.view(id));
  }

  /** Every step is a stage of one future, so whatever fails becomes the request's reply. */
  private <T> CompletableFuture<T> reply(
      Supplier<CompletableFuture<Optional<DocumentView>>> onLoop,
      Function<Optional<DocumentView>, T> answer) {
    return CompletableFuture.completedFuture(onLoop)
        .thenComposeAsync(Supplier::get, loop)
        .thenApplyAsync(answer, replies);
  }

  private static boolean isIncomplete(@Nullable TextDocumentIdentifier document) {
    return document == null || document.getUri() == null;
  }

  private static <T> CompletableFuture<T> invalid(String needs) {
    return LifeCycle.refusal(ResponseErrorCode.InvalidParams, "The request needs " + needs + ".");
  }

  private static DocumentId idOf(TextDocumentIdentifier document) {
    return DocumentId.of(document.getUri());
  }
}
