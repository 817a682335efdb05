// Where VS Code can show something better than the protocol can ask for.
import {
  commands,
  type Diagnostic,
  type Disposable,
  languages,
  MarkdownString,
  Uri,
  ViewColumn,
  window,
} from "vscode";
import type { Middleware } from "vscode-languageclient";
import { withoutRepeats } from "./hovers";
import { show } from "./tabs";

export const MIDDLEWARE: Middleware = {
  handleDiagnostics(uri, diagnostics, next) {
    diagnostics.forEach(linkToPreview);
    next(uri, diagnostics);
  },
  async provideHover(document, position, token, next) {
    const hover = await next(document, position, token);
    const messages = languages
      .getDiagnostics(document.uri)
      .filter(({ source, range }) => source === "emendo" && range.contains(position))
      .map(({ message }) => message);
    for (const content of hover?.contents ?? []) {
      if (content instanceof MarkdownString) {
        content.value = withoutRepeats(content.value, messages);
      }
    }
    return hover;
  },
  window: {
    /** A text is read best with its partner beside it. */
    async showDocument(request, token, next) {
      if (request.external || request.selection) {
        const result = await next(request, token);
        return result instanceof Error ? { success: false } : result;
      }
      const isFirst = window.tabGroups.activeTabGroup.viewColumn === ViewColumn.One;
      await show(Uri.parse(request.uri), isFirst ? ViewColumn.Two : ViewColumn.One);
      return { success: true };
    },
  },
};

/** An error code links to the manual, which VS Code would open as Markdown source, at the top. */
function linkToPreview({ code }: Diagnostic): void {
  if (typeof code === "object" && code.target.scheme === "file") {
    const query = encodeURIComponent(JSON.stringify([code.target.toString()]));
    code.target = Uri.from({ scheme: "command", path: "emendo.ui.explainCode", query });
  }
}

/** A link cannot hold the preview's own command, since its file would not be found on a remote machine. */
export function registerExplainCode(): Disposable {
  return commands.registerCommand("emendo.ui.explainCode", (page: string) =>
    commands.executeCommand("markdown.showPreviewToSide", Uri.parse(page)),
  );
}
