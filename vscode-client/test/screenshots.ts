// Retakes the manual's screenshots of VS Code from the built .vsix.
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

const UNMARKED = `# My street

I live in a quiet street near the town centre. My neighbours are freindly,
and their children plays in the park every afternoon. I like it becuase there is
a old market, where we can buy many kind of fruit.
`;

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

async function suggestions(code: Workbench): Promise<void> {
  await code.page.setViewportSize({ width: 1200, height: 400 });
  await code.run("View: Close All Editors");
  await code.open("unmarked/ana.md");
  await code.run("Emendo: Suggest Corrections");
  await code.activeTab("ana.revised.md").waitFor();
  await code.run("View: Close Editors in Other Groups");
  await code.lens(/Accept all/).waitFor();
  await code.run("Notifications: Clear All Notifications");
  await code.page.mouse.move(0, 0);
}

async function main(): Promise<void> {
  const session = await startSession(
    { ".vscode/settings.json": JSON.stringify(LOOK), "unmarked/ana.md": UNMARKED },
    { viewport: { width: 1200, height: 520 }, deviceScaleFactor: 2 },
  );
  try {
    for (const arrange of [corrections, questions, suggestions]) {
      await arrange(session.code);
      const file = path.join(REPOSITORY, "docs", "images", `${arrange.name}.png`);
      await session.code.page.screenshot({ path: file, animations: "disabled" });
    }
  } finally {
    await session.close();
  }
}

void main();
