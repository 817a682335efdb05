import { type Range, TabInputText, type Uri, ViewColumn, window } from "vscode";

export function openTabs(): Uri[] {
  return window.tabGroups.all
    .flatMap(({ tabs }) => tabs)
    .flatMap(({ input }) => (input instanceof TabInputText ? [input.uri] : []));
}

/** Brings a text to the front: where it is visible already, or else in the given column. */
export async function show(uri: Uri, column = ViewColumn.Active, selection?: Range): Promise<void> {
  const visible = window.visibleTextEditors.find(
    ({ document }) => document.uri.toString() === uri.toString(),
  );
  const viewColumn = visible?.viewColumn ?? column;
  await window.showTextDocument(uri, { viewColumn, selection, preview: false });
}
