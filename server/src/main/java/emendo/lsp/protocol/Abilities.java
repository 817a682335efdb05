package emendo.lsp.protocol;

import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import emendo.text.Internal;
import java.util.Optional;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.CodeLensWorkspaceCapabilities;
import org.eclipse.lsp4j.HoverCapabilities;
import org.eclipse.lsp4j.MarkupKind;
import org.eclipse.lsp4j.ShowDocumentCapabilities;
import org.eclipse.lsp4j.TextDocumentClientCapabilities;
import org.eclipse.lsp4j.WindowClientCapabilities;
import org.eclipse.lsp4j.WorkspaceClientCapabilities;
import org.eclipse.lsp4j.WorkspaceEditCapabilities;
import org.jspecify.annotations.Nullable;

/**
 * What the editor said that it can do.
 *
 * @param status whether it takes {@code emendo/status}
 * @param prompts whether it answers {@code emendo/input} and {@code emendo/pick}
 */
@Internal
public record Abilities(
    boolean markdown,
    boolean versionedEdits,
    boolean progress,
    boolean lensRefresh,
    boolean showDocument,
    boolean status,
    boolean prompts) {
  static final Abilities NONE = new Abilities(false, false, false, false, false, false, false);

  public static Abilities of(@Nullable ClientCapabilities capabilities) {
    Optional<ClientCapabilities> all = Optional.ofNullable(capabilities);
    Optional<WorkspaceClientCapabilities> workspace = all.map(ClientCapabilities::getWorkspace);
    Optional<WindowClientCapabilities> window = all.map(ClientCapabilities::getWindow);
    return new Abilities(
        all.map(ClientCapabilities::getTextDocument)
            .map(TextDocumentClientCapabilities::getHover)
            .map(HoverCapabilities::getContentFormat)
            .flatMap(formats -> formats.stream().findFirst())
            .filter(MarkupKind.MARKDOWN::equals)
            .isPresent(),
        workspace
            .map(WorkspaceClientCapabilities::getWorkspaceEdit)
            .map(WorkspaceEditCapabilities::getDocumentChanges)
            .orElse(false),
        window.map(WindowClientCapabilities::getWorkDoneProgress).orElse(false),
        workspace
            .map(WorkspaceClientCapabilities::getCodeLens)
            .map(CodeLensWorkspaceCapabilities::getRefreshSupport)
            .orElse(false),
        window
            .map(WindowClientCapabilities::getShowDocument)
            .map(ShowDocumentCapabilities::isSupport)
            .orElse(false),
        experimental(all, "emendoStatus"),
        experimental(all, "emendoPrompts"));
  }

  private static boolean experimental(Optional<ClientCapabilities> all, String name) {
    return all.map(ClientCapabilities::getExperimental).orElse(null) instanceof JsonObject own
        && new JsonPrimitive(true).equals(own.get(name));
  }
}
