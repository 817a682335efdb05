import {
  commands,
  Disposable,
  Range,
  type TextEditor,
  ThemeColor,
  window,
  workspace,
} from "vscode";
import type { Server } from "./server";
import { hasSuggestions, type Statuses } from "./statuses";

const BRACKETED = /⟦([^⟦⟧→]*)→([^⟦⟧]*)⟧/g;

/** Draws each ⟦old→new⟧ in a revision as a tracked change looks. */
export function paintSuggestions(statuses: Statuses): Disposable {
  const old = window.createTextEditorDecorationType({
    textDecoration: "line-through",
    backgroundColor: new ThemeColor("diffEditor.removedTextBackground"),
  });
  const fresh = window.createTextEditorDecorationType({
    backgroundColor: new ThemeColor("diffEditor.insertedTextBackground"),
  });

  const paint = (editor: TextEditor) => {
    const { document } = editor;
    const isRevision = statuses.of(document.uri)?.role === "revision";
    const found = isRevision ? [...document.getText().matchAll(BRACKETED)] : [];
    const range = (start: number, length: number) =>
      new Range(document.positionAt(start), document.positionAt(start + length));
    editor.setDecorations(
      old,
      found.map(({ index, 1: words = "" }) => range(index + 1, words.length)),
    );
    editor.setDecorations(
      fresh,
      found.map(({ index, 1: before = "", 2: words = "" }) =>
        range(index + before.length + 2, words.length),
      ),
    );
  };
  const paintAll = () => {
    window.visibleTextEditors.forEach(paint);
  };

  return Disposable.from(
    old,
    fresh,
    statuses.onDidChange(paintAll),
    window.onDidChangeVisibleTextEditors(paintAll),
    workspace.onDidChangeTextDocument(paintAll),
  );
}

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
      void commands.executeCommand(
        "setContext",
        "emendo.suggestionsWaiting",
        hasSuggestions(statuses.active()),
      );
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
