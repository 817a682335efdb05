// Retakes the README's two screenshots from the built .vsix.
import * as path from "node:path";
import { REPOSITORY } from "./codeServer";
import { startSession } from "./session";
import type { Workbench } from "./workbench";

const LOOK = {
  "editor.fontSize": 15,
  "editor.hover.above": false,
  "editor.lightbulb.enabled": "off",
  "editor.codeLensFontSize": 14,
  "breadcrumbs.enabled": false,
};

async function corrections(code: Workbench): Promise<void> {
  await code.open("essays/lisbon.draft.md");
  await code.status("corrections left").click();
  const hover = await code.hoverOver("were");
  await hover.getByText("Quick Fix").waitFor();
}

async function questions(code: Workbench): Promise<void> {
  await code.page.setViewportSize({ width: 1200, height: 380 });
  await code.run("View: Close All Editors");
  await code.open("answers/market.reference.md");
  await code.run("View: New Editor Group Above");
  await code.open("answers/market.answer.ana.md");
  await code.status(/\d questions/).waitFor();
  await code.lens(/\d questions/).waitFor();
  await code.page.getByText("Emendo: ").waitFor({ state: "hidden" });
  await code.page.mouse.move(0, 0);
}

async function main(): Promise<void> {
  const session = await startSession(
    { ".vscode/settings.json": JSON.stringify(LOOK) },
    { viewport: { width: 1200, height: 520 }, deviceScaleFactor: 2 },
  );
  try {
    for (const arrange of [corrections, questions]) {
      await arrange(session.code);
      const file = path.join(REPOSITORY, "docs", "images", `${arrange.name}.png`);
      await session.code.page.screenshot({ path: file, animations: "disabled" });
    }
  } finally {
    await session.close();
  }
}

void main();
