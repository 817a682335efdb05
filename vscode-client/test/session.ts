import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import * as path from "node:path";
import { type CodeServer, REPOSITORY, startCodeServer } from "./codeServer";
import { launchBrowser, Workbench } from "./workbench";

export interface Session {
  /** The open folder, which began as a copy of the samples. */
  folder: string;
  server: CodeServer;
  code: Workbench;
  close(): Promise<void>;
}

/** Opens a copy of the samples in VS Code, once `prepare` has had its turn with it. */
export async function startSession(prepare: (folder: string) => void): Promise<Session> {
  const home = mkdtempSync(path.join(tmpdir(), "emendo-"));
  const folder = path.join(home, "english");
  cpSync(path.join(REPOSITORY, "samples"), folder, { recursive: true });
  prepare(folder);

  const server = await startCodeServer(home);
  const browser = await launchBrowser();
  const code = new Workbench(await browser.newPage({ viewport: { width: 1200, height: 700 } }));
  await code.openFolder(server.url, folder);
  const close = async () => {
    await browser.close();
    server.stop();
    rmSync(home, { recursive: true, maxRetries: 5 });
  };
  return { folder, server, code, close };
}
