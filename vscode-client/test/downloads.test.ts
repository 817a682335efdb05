// The first download of the question models in real VS Code, from a stand-in for the hub.
import assert from "node:assert/strict";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import * as path from "node:path";
import { after, afterEach, before, test } from "node:test";
import { type Session, startSession } from "./session";
import { eventually, type Workbench } from "./workbench";

const cache = mkdtempSync(path.join(tmpdir(), "emendo-cache-"));
const unanswered: ServerResponse[] = [];
const hub = createServer((_, response) => unanswered.push(response));
let session: Session;
let code: Workbench;

async function reply(status: number, headers: Record<string, string> = {}): Promise<void> {
  await eventually(() => {
    assert.equal(unanswered.length, 1);
  });
  unanswered.pop()?.writeHead(status, headers).end();
}

before(async () => {
  await once(hub.listen(0, "127.0.0.1"), "listening");
  Object.assign(process.env, {
    EMENDO_CACHE: cache,
    HF_ENDPOINT: `http://127.0.0.1:${(hub.address() as AddressInfo).port}`,
    HF_HUB_OFFLINE: "",
    HF_TOKEN: "",
    no_proxy: "*",
  });
  session = await startSession({}, { viewport: { width: 1200, height: 700 } });
  code = session.code;
});
afterEach(({ name }) => code.page.screenshot({ path: `target/screens/${name}.png` }));
after(async () => {
  await session.close();
  hub.closeAllConnections();
  hub.close();
  rmSync(cache, { recursive: true });
});

test("a refused download fetches nothing, and stays on offer", async () => {
  await code.open("answers/market.answer.ana.md");
  await code
    .notification(/Questions need language models \(\d+ MB\)/)
    .getByRole("button", { name: "Not now" })
    .click();
  await code.status("Download the question models").waitFor();
  assert.equal(unanswered.length, 0);
});

test("a download shows one figure from its start, and waits for a busy hub", async () => {
  await code.status("Download the question models").click();
  const bar = code.page.locator(".part.statusbar");
  await bar.getByText(/Downloading the question models \(\d{4} MB\): 0%/).waitFor();
  await reply(429, { "Retry-After": "8" });
  await bar.getByText(/busy. Trying again in 8 s/).waitFor();
});

test("a failed download names its cause", async () => {
  await reply(403);
  await code.notification(/127.0.0.1.* does not offer .*HTTP 403/).waitFor();
});
