package emendo.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import emendo.lsp.protocol.Ranges;
import emendo.text.LineIndex;
import emendo.text.Span;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionContext;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.CodeLens;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.ExecuteCommandParams;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;
import org.eclipse.lsp4j.TextDocumentEdit;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextDocumentItem;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.VersionedTextDocumentIdentifier;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.lsp4j.jsonrpc.messages.Either;

/** A document that is open in the test's editor. A place in it is named by the words there. */
final class Tab {
  final String uri;
  private final Connection server;
  private String text;
  private int version = 1;

  Tab(Connection server, String uri, String text) {
    this.server = server;
    this.uri = uri;
    this.text = text;
    server.notify(
        "textDocument/didOpen",
        new DidOpenTextDocumentParams(
            new TextDocumentItem(
                uri, uri.endsWith(".md") ? "markdown" : "plaintext", version, text)));
  }

  String text() {
    return text;
  }

  void replace(String words, String replacement) {
    edit(find(words), replacement);
  }

  void append(String words) {
    edit(Span.at(text.length()), words);
  }

  void edit(Span span, String replacement) {
    TextDocumentContentChangeEvent change =
        new TextDocumentContentChangeEvent(range(span), replacement);
    text = text.substring(0, span.start()) + replacement + text.substring(span.end());
    server.notify(
        "textDocument/didChange",
        new DidChangeTextDocumentParams(
            new VersionedTextDocumentIdentifier(uri, ++version), List.of(change)));
  }

  void save() throws IOException {
    Files.writeString(Path.of(URI.create(uri)), text);
    server.notify("textDocument/didSave", about());
  }

  void close() {
    server.notify("textDocument/didClose", about());
  }

  /** The diagnostics once the review has caught up, which a request for lenses waits for. */
  List<Diagnostic> diagnostics() {
    lenses();
    List<PublishDiagnosticsParams> all = published();
    return all.isEmpty() ? List.of() : all.get(all.size() - 1).getDiagnostics();
  }

  List<String> messages() {
    return diagnostics().stream().map(each -> each.getMessage().getLeft()).toList();
  }

  List<PublishDiagnosticsParams> published() {
    return server.received("textDocument/publishDiagnostics").stream()
        .filter(params -> params.get("uri").getAsString().equals(uri))
        .map(params -> Connection.JSON.fromJson(params, PublishDiagnosticsParams.class))
        .toList();
  }

  /** The text with its diagnostics, as in {@code She enjoys [to swim|FV].} */
  String marked() {
    StringBuilder marked = new StringBuilder();
    int at = 0;
    for (Diagnostic each : diagnostics()) {
      Span span = span(each.getRange());
      marked.append(text, at, Math.max(at, span.start())).append('[').append(span.of(text));
      marked.append(each.getCode() == null ? "" : "|" + each.getCode().getLeft()).append(']');
      at = Math.max(at, span.end());
    }
    return marked.append(text.substring(at)).toString();
  }

  /** Waits for what the server learns from the disk. */
  void awaitMarked(String expected) {
    server.await(() -> assertThat(marked()).isEqualTo(expected));
  }

  List<CodeLens> lenses() {
    return List.of(
        Connection.JSON.fromJson(
            server.request("textDocument/codeLens", about()), CodeLens[].class));
  }

  List<String> lensTitles() {
    return lenses().stream().map(lens -> lens.getCommand().getTitle()).toList();
  }

  JsonObject status() {
    lenses();
    return server.received("emendo/status").stream()
        .filter(status -> status.get("uri").getAsString().equals(uri))
        .reduce((earlier, later) -> later)
        .orElseThrow();
  }

  /** The side panel's rows, as in {@code Done: "have" → "has"}. */
  List<String> rows() {
    return status().getAsJsonArray("findings").asList().stream()
        .map(JsonElement::getAsJsonObject)
        .map(row -> row.get("group").getAsString() + ": " + row.get("label").getAsString())
        .toList();
  }

  String summary() {
    return status().get("summary").getAsString();
  }

  /** Empty where there is no hover. */
  String hover(String words) {
    JsonElement reply =
        server.request(
            "textDocument/hover", new HoverParams(identifier(), cursor(words).getStart()));
    return reply.isJsonNull()
        ? ""
        : Connection.JSON.fromJson(reply, Hover.class).getContents().getRight().getValue();
  }

  /** The actions with the cursor in some words. */
  List<CodeAction> actions(String words) {
    return actions(cursor(words), new CodeActionContext(List.of()));
  }

  List<String> actionTitles(String words) {
    return actions(words).stream().map(CodeAction::getTitle).toList();
  }

  List<CodeAction> actions(Range range, CodeActionContext context) {
    JsonElement reply =
        server.request(
            "textDocument/codeAction", new CodeActionParams(identifier(), range, context));
    return List.of(Connection.JSON.fromJson(reply, CodeAction[].class));
  }

  /** Takes the action whose title starts so, with the cursor in some words. */
  void choose(String words, String title) {
    choose(cursor(words), title);
  }

  /** The same with the words selected. */
  void selectAndChoose(String words, String title) {
    choose(range(find(words)), title);
  }

  private void choose(Range range, String title) {
    lenses();
    List<CodeAction> offered = actions(range, new CodeActionContext(List.of()));
    assertThat(offered)
        .extracting(CodeAction::getTitle)
        .anyMatch(each -> each.startsWith(title), title);
    CodeAction action =
        offered.stream()
            .filter(each -> each.getTitle().startsWith(title))
            .findFirst()
            .orElseThrow();
    if (action.getEdit() == null) {
      run(action.getCommand());
    } else {
      apply(action.getEdit());
    }
  }

  void run(Command command) {
    server.request(
        "workspace/executeCommand",
        new ExecuteCommandParams(command.getCommand(), command.getArguments()));
  }

  void apply(WorkspaceEdit edit) {
    List<TextEdit> edits;
    if (edit.getDocumentChanges() == null) {
      edits = edit.getChanges().get(uri);
    } else {
      TextDocumentEdit change = edit.getDocumentChanges().get(0).getLeft();
      assertThat(change.getTextDocument())
          .isEqualTo(new VersionedTextDocumentIdentifier(uri, version));
      edits = change.getEdits().stream().map(Either::getLeft).toList();
    }
    for (int i = edits.size() - 1; i >= 0; i--) {
      edit(span(edits.get(i).getRange()), edits.get(i).getNewText());
    }
  }

  Range selection(String words) {
    return range(find(words));
  }

  Range cursor(String words) {
    return range(Span.at(find(words).start() + words.length() / 2));
  }

  String textAt(Range range) {
    return span(range).of(text);
  }

  private Span find(String words) {
    assertThat(text).contains(words);
    return new Span(text.indexOf(words), text.indexOf(words) + words.length());
  }

  private Range range(Span span) {
    return Ranges.range(new LineIndex(text), span);
  }

  private Span span(Range range) {
    return Ranges.span(new LineIndex(text), range);
  }

  private TextDocumentIdentifier identifier() {
    return new TextDocumentIdentifier(uri);
  }

  private Map<String, Object> about() {
    return Map.of("textDocument", identifier());
  }
}
