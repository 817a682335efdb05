// Where VS Code can show something better than the protocol can ask for.
import {
  commands,
  type Diagnostic,
  DiagnosticSeverity,
  type Disposable,
  languages,
  MarkdownString,
  type Position,
  Uri,
  ViewColumn,
  window,
} from "vscode";
import type { Middleware } from "vscode-languageclient";
import { withoutRepeats } from "./hovers";
import { foldQuestions } from "./lenses";
import type { Statuses } from "./statuses";
import { show } from "./tabs";
import { becomeTutor } from "./tutor";

export const middleware = (statuses: Statuses): Middleware => ({
  async executeCommand(command, args, next) {
    await next(command, args);
    if (command === "emendo.startRevision" || command === "emendo.suggest") {
      await becomeTutor();
    }
  },
  async provideCodeLenses(document, token, next) {
    const lenses = await next(document, token);
    return lenses && foldQuestions(document.uri, statuses.of(document.uri)?.role, lenses);
  },
  handleDiagnostics(uri, diagnostics, next) {
    diagnostics.forEach(linkToPreview);
    next(uri, diagnostics);
  },
  async provideHover(document, position, token, next) {
    const hover = await next(document, position, token);
    const messages = languages
      .getDiagnostics(document.uri)
      .filter((each) => each.source === "emendo" && isShownAt(each, position))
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
});

/** Whether VS Code's hover has a diagnostic. It cuts a hint down to its first two letters. */
function isShownAt({ range, severity }: Diagnostic, position: Position): boolean {
  const end = severity === DiagnosticSeverity.Hint ? range.start.translate(0, 2) : range.end;
  return range.start.isBeforeOrEqual(position) && position.isBefore(end);
}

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
