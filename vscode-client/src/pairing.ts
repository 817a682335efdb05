import * as path from "node:path";
import { Disposable, type TextDocument, Uri, window, workspace } from "vscode";
import type { ChosenPairs } from "./chosenPairs";
import type { Pair } from "./protocol";
import type { Server } from "./server";
import { openTabs, show } from "./tabs";

/** Pairs texts that the user names, and keeps such a pair through a rename or a first save. */
export class Pairing {
  constructor(
    private readonly server: Server,
    private readonly pairs: ChosenPairs,
  ) {}

  async choose(mode: Pair["mode"], subject: Uri): Promise<void> {
    const title = mode === "revision" ? "Choose the revision" : "Choose the reference answer";
    const partner = await pickPartner(subject, title);
    if (partner) {
      await workspace.openTextDocument(partner);
      await show(subject);
      await this.pair({ mode, subject: subject.toString(), partner: partner.toString() });
    }
  }

  async unpair(uri: Uri): Promise<void> {
    await this.pairs.forget(uri.toString());
    await this.server.execute("emendo.unpair", { uri: uri.toString() });
  }

  /** A restored window loads a tab only when it is shown, and the server cannot read an unsaved one from disk. */
  async restoreUnsaved(): Promise<void> {
    const tabs = new Set(openTabs().map(String));
    const members = this.pairs.all().flatMap(({ subject, partner }) => [subject, partner]);
    for (const uri of members.filter((member) => member.startsWith("untitled:"))) {
      await (tabs.has(uri) ? workspace.openTextDocument(Uri.parse(uri)) : this.pairs.forget(uri));
    }
  }

  followFiles(): Disposable {
    return Disposable.from(
      workspace.onDidRenameFiles(async ({ files }) => {
        for (const { oldUri, newUri } of files) {
          await this.move(oldUri, newUri);
        }
      }),
      workspace.onDidSaveTextDocument((saved) => this.followFirstSave(saved)),
      // The next new buffer takes the name of a closed one.
      workspace.onDidCloseTextDocument(async ({ uri, isUntitled, isClosed }) => {
        if (isUntitled && isClosed && this.pairs.involving(uri.toString()).length > 0) {
          await this.unpair(uri);
        }
      }),
    );
  }

  private async pair(pair: Pair): Promise<void> {
    await this.server.execute("emendo.pair", pair);
    await this.pairs.add(pair);
  }

  /** No event links an unsaved buffer to the file that it became, but at this moment both hold the same text. */
  private async followFirstSave(saved: TextDocument): Promise<void> {
    const origin = workspace.textDocuments.find(
      (document) => document.isUntitled && document.getText() === saved.getText(),
    );
    if (origin && this.pairs.involving(saved.uri.toString()).length === 0) {
      await this.move(origin.uri, saved.uri);
    }
  }

  private async move(from: Uri, to: Uri): Promise<void> {
    const moved = (uri: string) => (uri === from.toString() ? to.toString() : uri);
    const affected = this.pairs.involving(from.toString());
    if (affected.length > 0) {
      await this.unpair(from);
    }
    for (const { mode, subject, partner } of affected) {
      await this.pair({ mode, subject: moved(subject), partner: moved(partner) });
    }
  }
}

async function pickPartner(subject: Uri, title: string): Promise<Uri | undefined> {
  const others = new Map(openTabs().map((uri) => [uri.toString(), uri]));
  others.delete(subject.toString());
  const choices = [...others.values()].map((uri) => ({
    label: path.posix.basename(uri.path),
    description: uri.scheme === "file" ? workspace.asRelativePath(uri) : "not saved",
    uri,
  }));
  const browse = { label: "$(folder-opened) Another file…", uri: undefined };
  const choice =
    choices.length > 0 ? await window.showQuickPick([...choices, browse], { title }) : browse;
  if (choice !== browse) {
    return choice?.uri;
  }
  const files = await window.showOpenDialog({
    title,
    defaultUri: subject.scheme === "file" ? Uri.joinPath(subject, "..") : undefined,
    filters: { Text: ["md", "markdown", "txt"] },
  });
  return files?.[0];
}
