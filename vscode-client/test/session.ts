import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import * as path from "node:path";
import type { BrowserContextOptions } from "playwright-core";
import { type CodeServer, REPOSITORY, startCodeServer } from "./codeServer";
import { launchBrowser, Workbench } from "./workbench";

export interface Session {
  /** The open folder, which began as a copy of the samples. */
  folder: string;
  server: CodeServer;
  code: Workbench;
  close(): Promise<void>;
}

/** Opens a copy of the samples in VS Code, with these files added to it. */
export async function startSession(
  files: Record<string, string>,
  screen: BrowserContextOptions,
): Promise<Session> {
  const home = mkdtempSync(path.join(tmpdir(), "emendo-"));
  const folder = path.join(home, "english");
  cpSync(path.join(REPOSITORY, "samples"), folder, { recursive: true });
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), text);
  }

  const server = await startCodeServer(home);
  const browser = await launchBrowser();
  const code = new Workbench(await browser.newPage(screen));
  await code.openFolder(server.url, folder);
  const close = async () => {
    await browser.close();
    server.stop();
    rmSync(home, { recursive: true, maxRetries: 5 });
  };
  return { folder, server, code, close };
}
