// Where VS Code can show something better than the protocol can ask for.
import { type Diagnostic, Uri, ViewColumn, window } from "vscode";
import type { Middleware } from "vscode-languageclient";
import { show } from "./tabs";

export const MIDDLEWARE: Middleware = {
  handleDiagnostics(uri, diagnostics, next) {
    diagnostics.forEach(linkToPreview);
    next(uri, diagnostics);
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
    const query = encodeURIComponent(JSON.stringify([code.target]));
    code.target = Uri.from({ scheme: "command", path: "markdown.showPreviewToSide", query });
  }
}
