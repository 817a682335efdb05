package emendo.lsp.view;

import emendo.lsp.protocol.Editor;
import emendo.lsp.protocol.Markup;
import emendo.lsp.protocol.ShownText;
import emendo.lsp.protocol.Status;
import emendo.text.Internal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.eclipse.lsp4j.CodeLens;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.MessageType;
import org.eclipse.lsp4j.PublishDiagnosticsParams;

/** Sends what a document shows to the editor. */
@Internal
public final class Publisher {
  private final Editor editor;
  private final Map<String, List<CodeLens>> lensesShown = new HashMap<>();

  public Publisher(Editor editor) {
    this.editor = editor;
  }

  public void publish(DocumentView view) {
    ShownText page = view.page();
    boolean awaited = view.state() == Status.State.WORKING && view.annotations().isEmpty();
    // An empty list before the first findings would look like a clean text.
    if (page.isCurrent() && !(awaited && !lensesShown.containsKey(page.uri()))) {
      List<Diagnostic> diagnostics =
          view.annotations().stream()
              .flatMap(each -> Stream.ofNullable(each.diagnostic()))
              .toList();
      editor
          .client()
          .publishDiagnostics(
              new PublishDiagnosticsParams(page.uri(), diagnostics, page.version()));
      List<CodeLens> lenses = view.lenses();
      if (!lenses.equals(
          Objects.requireNonNullElse(lensesShown.put(page.uri(), lenses), List.of()))) {
        editor.refreshLenses();
      }
    }
    publishStatus(view);
  }

  public void publishStatus(DocumentView view) {
    if (editor.abilities().status()) {
      DocumentView.Headline headline = view.headline();
      editor
          .client()
          .status(
              new Status(
                  view.page().uri(),
                  headline.role(),
                  headline.partner(),
                  view.state().wireName,
                  Markup.plain(headline.summary()),
                  headline.message().isEmpty() ? null : Markup.plain(headline.message()),
                  headline.action(),
                  view.annotations().stream()
                      .flatMap(each -> Stream.ofNullable(each.row()))
                      .toList()));
    }
  }

  public void warnOnce(String message) {
    editor.tellOnce(MessageType.Warning, message);
  }

  public void clear(String uri) {
    lensesShown.remove(uri);
    editor.client().publishDiagnostics(new PublishDiagnosticsParams(uri, List.of()));
  }
}
