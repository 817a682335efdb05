// A student alone, and then a tutor with an unmarked class, in real VS Code. The tests share one window.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import * as path from "node:path";
import { after, afterEach, before, test } from "node:test";
import { type Session, startSession } from "./session";
import { eventually, type Workbench } from "./workbench";

let session: Session;
let code: Workbench;

before(async () => {
  const files = {
    "own/town.md": "# My town\n\nThe kids play in the park.\n",
    "own/town.revised.md": "# My town\n\nThe children play in the park.\n",
    "own/holiday.md":
      "# My holiday\n\nWe stayed at home becuase it rained. Two kids came to see us.\n",
    "class/ana.md":
      "# My street\n\nI like it becuase the shops are cheap.\nMy neighbours are freindly, and the park is beatiful.\n",
    "class/ben.md": "There are two shops here. It is an intresting place.\n",
    ".vscode/settings.json": '{"emendo.chat.address": "not an address"}',
  };
  session = await startSession(files, { viewport: { width: 1200, height: 700 } });
  code = session.code;
});
afterEach(({ name }) => code.page.screenshot({ path: `target/screens/${name}.png` }));
after(() => session.close());

const shows = (pattern: RegExp) =>
  eventually(async () => {
    assert.match(await code.text(), pattern);
  });

test("a student asks, and the mistake that their tutor corrected comes first", async () => {
  await code.open("own/holiday.md");
  await code.page.getByRole("tab", { name: "Emendo" }).click();
  await code.sidePanel.getByRole("button", { name: "Check My Draft" }).click();
  await code.status("2 suggestions").waitFor();
  await eventually(async () => {
    assert.match(await code.sidePanel.innerText(), /Corrected before[^]*kids[^]*becuase/);
  });

  const hover = await code.hoverOver("kids");
  await hover
    .filter({ hasText: /Your tutor corrected this in 'My town'[^]*not your tutor/ })
    .waitFor();
  assert.doesNotMatch(await hover.innerText(), /children/);
});

test("the fix comes on request", async () => {
  await code.actOn("becuase", "Show the suggested answer");
  await code.sidePanel.getByText("because").waitFor();
  await code.actOn("becuase", "because");
  await code.status("1 suggestion").waitFor();
  await code.run("Emendo: Stop Checking My Draft");
  await code.status("suggestion").waitFor({ state: "detached" });
});

test("a tutor gets a first pass", async () => {
  await code.open("class/ana.md");
  await code.run("Emendo: Suggest Corrections");
  await code.activeTab("ana.revised.md").waitFor();
  await code.lens("Accept all 3 suggestions").waitFor();
  await code.sidePanel.getByText("friendly").waitFor();
});

test("each quick key decides on one suggestion", async () => {
  await code.page.keyboard.press("Alt+Y");
  await code.page.keyboard.press("Alt+N");
  await shows(/it because the[^]*are freindly, and the park is ⟦beatiful→beautiful⟧/);
  await code.replace("shops", "stores");
  await code.lens("Accept the suggestion").getByText("Accept").click();
  await shows(/park is beautiful/);
  await code.status("3 corrections").waitFor();
});

test("the class gets what the tutor has corrected", async () => {
  await code.run("Emendo: Suggest Corrections for a Class");
  await code.choose(/^\s*class/);
  await code.page.getByRole("button", { name: "Show the Files" }).click();
  assert.match(
    readFileSync(path.join(session.folder, "class/ben.revised.md"), "utf8"),
    /⟦shops→stores⟧.*⟦intresting→interesting⟧/,
  );
});
