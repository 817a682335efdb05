// Asks where a task should write.
import { existsSync } from "node:fs";
import * as path from "node:path";
import { type Memento, Uri, window, workspace } from "vscode";

const KEY = "outputFolders.v1";

/** Suggests places beside the source, because a later review of a folder would read what is inside it. */
export class Outputs {
  constructor(private readonly storage: Memento) {}

  pickFile(source: Uri, suffix: string): Thenable<Uri | undefined> {
    return window.showSaveDialog({
      title: "Save as",
      defaultUri: Uri.file(beside(source, suffix)),
    });
  }

  /** A folder collects work week after week, so the last one comes first. "Save as" refuses one that exists. */
  async pickFolder(source: Uri, suffix: string, inWorkspace = false): Promise<Uri | undefined> {
    const title = "Write into which folder?";
    const last = this.storage.get<Record<string, string>>(KEY, {});
    const earlier = [last[suffix] ?? []].flat().filter((folder) => existsSync(folder));
    const usual = inWorkspace ? atRoot(source, suffix) : beside(source, suffix);
    const choices = [...new Set([...earlier, usual])].map((folder) => ({
      label: `$(folder) ${path.basename(folder)}`,
      description: path.dirname(folder),
      detail: existsSync(folder) ? "Add the new work to it" : "A new folder",
      uri: Uri.file(folder),
    }));
    const browse = { label: "Another folder…", uri: undefined };
    const choice = await window.showQuickPick([...choices, browse], { title });
    const defaultUri = Uri.joinPath(source, "..");
    const dialog = { title, defaultUri, canSelectFolders: true, canSelectFiles: false };
    const folder = choice === browse ? (await window.showOpenDialog(dialog))?.[0] : choice?.uri;
    if (folder) {
      await this.storage.update(KEY, { ...last, [suffix]: folder.fsPath });
    }
    return folder;
  }
}

function beside({ fsPath }: Uri, suffix: string): string {
  return fsPath.replace(/(\.(draft|revised|reference))?\.(md|markdown|txt|docx|m2)$/i, "") + suffix;
}

function atRoot(source: Uri, name: string): string {
  const root = workspace.workspaceFolders?.[0]?.uri.fsPath ?? path.dirname(source.fsPath);
  return path.basename(root) === name ? root : path.join(root, name);
}
