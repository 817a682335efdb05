import { commands, type Disposable, window } from "vscode";
import type { Server } from "./server";
import type { Statuses } from "./statuses";

/** The two keys that decide on the suggestion at the cursor, which work while one is waiting. */
export function registerSuggestionKeys(server: Server, statuses: Statuses): Disposable[] {
  let last: Promise<unknown> = Promise.resolve();

  const decideAtCursor = async (name: string) => {
    const editor = window.activeTextEditor;
    if (editor) {
      const { line, character } = editor.selection.start;
      await server.execute(`emendo.${name}`, {
        uri: editor.document.uri.toString(),
        version: editor.document.version,
        range: { start: { line, character }, end: { line, character } },
      });
    }
  };

  return [
    statuses.onDidChange(() => {
      const status = statuses.active();
      const waiting =
        status?.role === "revision" && status.findings.some(({ group }) => group === "Suggestions");
      void commands.executeCommand("setContext", "emendo.suggestionsWaiting", waiting);
    }),
    ...["acceptSuggestion", "rejectSuggestion"].map((name) =>
      commands.registerCommand(`emendo.ui.${name}`, () => {
        // A quick second key is meant for the suggestion that the first one moves the cursor to.
        last = last.catch(() => undefined).then(() => decideAtCursor(name));
        return last;
      }),
    ),
  ];
}
