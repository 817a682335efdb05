import { cp } from "node:fs/promises";
import * as path from "node:path";
import { type ExtensionContext, Uri } from "vscode";
import { show } from "./tabs";

/** Opens a sample from a copy, so that trying a fix leaves the extension's own files alone. */
export async function openSample(context: ExtensionContext, name: string): Promise<void> {
  const copy = path.join(context.globalStorageUri.fsPath, "samples");
  const original = context.asAbsolutePath("bundled/emendo/samples");
  await cp(original, copy, { recursive: true, force: false });
  await show(Uri.file(path.join(copy, name)));
}
