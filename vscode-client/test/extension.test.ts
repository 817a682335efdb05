// The built .vsix in real VS Code, with the server that it bundles. The tests share one window.
import assert from "node:assert/strict";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import * as path from "node:path";
import { after, afterEach, before, test } from "node:test";
import { type Session, startSession } from "./session";
import { eventually, type Workbench } from "./workbench";

let session: Session;
let code: Workbench;
const file = (name: string) => path.join(session.folder, name);

before(async () => {
  const files = {
    "mine.md": "She enjoys to swim.\n",
    "sheet/quiz.reference.md": [1, 2, 3]
      .map((n) => `${n}. Who has box ${n}? a) Ana b) Bo\nAnswer: b\n`)
      .join("\n"),
    "sheet/quiz.answer.md": "1. b\n\n3.",
    "notes/ana.md": "A text.\n",
    "notes/ana.emendo.json": '{"version": 1, "notes": []}',
    "theirs.md": "She enjoys swimming in the sea.\n",
    ".vscode/settings.json": '{"emendo.executable": "/bin/false"}',
  };
  session = await startSession(files, { viewport: { width: 1200, height: 700 } });
  code = session.code;
});
afterEach(({ name }) => code.page.screenshot({ path: `target/screens/${name}.png` }));
after(() => session.close());

test("a fresh window offers a revision, and no Java starts for an unrelated README", async () => {
  await code.page.getByRole("tab", { name: "Emendo" }).click();
  await code.sidePanel.getByRole("button", { name: "Start a Revision" }).waitFor();
  await code.run("View: Show Explorer");
  await code.open("README.md");
  await code.run("Emendo: Show Log");
  await code.page.locator(".part.panel").waitFor();
  assert.deepEqual(session.server.javaProcesses(), []);
  await code.run("View: Toggle Panel Visibility");
});

test("notes follow a rename, although the server was not running", async () => {
  await code.sidePanel.getByText("notes", { exact: true }).click();
  await code.sidePanel.getByText("ana.md").click({ button: "right" });
  await code.page.getByRole("menuitem", { name: "Rename" }).hover();
  await code.page.keyboard.press("Enter");
  await code.sidePanel.locator(".explorer-item input").fill("anna.md");
  await code.page.keyboard.press("Enter");
  await eventually(() => {
    assert.ok(existsSync(file("notes/anna.emendo.json")));
  });
});

test("a correction has a squiggle, a hover and a quick fix", async () => {
  await code.open("essays/lisbon.draft.md");
  await code.editor.locator(".squiggly-warning").first().waitFor();
  const count = parseInt(await code.status("corrections left").innerText());

  const hover = await code.hoverOver("beatiful");
  await hover.filter({ hasText: /Spelling[^]*Example:/ }).waitFor();

  await code.actOn("beatiful", "beautiful");
  await code.status(`${count - 1} corrections left`).waitFor();
  assert.match(await code.text(), /the walls was beautiful/);
});

test("the bundled server runs, whatever executable the workspace names", () => {
  assert.match(session.server.javaProcesses()[0]?.command ?? "", /bundled.emendo.runtime/);
});

test("the side panel lists findings by type, and a click goes to each", async () => {
  await code.status("corrections left").click();
  await code.sidePanel.getByText("Wrong preposition").waitFor();
  await code.sidePanel.getByText("during").click();
  await code.page.getByText("(6 selected)").waitFor();
});

test("an error code opens its page of the manual", async () => {
  const hover = await code.hoverOver("to take");
  await hover.getByText("FV", { exact: true }).click();
  const preview = code.page.frameLocator("iframe.webview").frameLocator("#active-frame");
  await preview.getByRole("heading", { name: /^FV/ }).waitFor();
  await code.activeTab("Preview").locator(".action-label").click();
});

test("a question is a lens, which goes when it is answered", async () => {
  await code.open("answers/market.answer.ana.md");
  await code.lens("?").first().waitFor();
  await code
    .lens(/\d questions/)
    .getByText("questions")
    .click();
  await code.dialog.getByText("?").nth(1).click();
  await code.hover.waitFor();
  assert.equal(await code.lens("?").getByText("?").count(), 1);
  await code.page.screenshot({ path: "target/screens/several questions.png" });

  await code.replace(
    "is buying oranges",
    "in a yellow raincoat is buying oranges at a street market",
  );
  await code.status(/(\d) of \1 points?\s*$/).waitFor();
  await code.lens("?").first().waitFor({ state: "detached" });
});

test("a reference folds its questions too, and the tutor picks one to change", async () => {
  await code.open("answers/train.reference.md");
  await code
    .lens(/\d questions/)
    .getByText("questions")
    .click();
  await code.dialog.getByText("?").nth(1).click();
  await code.answer("question", "Look again. What do you see?");
  await eventually(() => {
    assert.match(readFileSync(file("answers/train.emendo.json"), "utf8"), /Look again/);
  });
});

test("a skipped number has a line and a row, and Enter keeps the student's words", async () => {
  await code.open("sheet/quiz.answer.md");
  await code.lens("Question 2 has no answer").waitFor();
  await code.sidePanel.getByText("No answer yet").first().waitFor();
  await code.page.keyboard.press("Control+End");
  await code.page.keyboard.type(" b");
  await code.page.keyboard.press("Control+Space");
  await code.page.locator(".suggest-widget.visible .monaco-list-row.focused").waitFor();
  await code.page.keyboard.press("Enter");
  await code.status("1 skipped").waitFor();
  assert.match(await code.text(), /3\. b\n$/);
  await code.page.locator(".suggest-widget.visible").waitFor({ state: "detached" });
});

test("a chosen pair works unsaved, and outlives the server", async () => {
  await code.open("theirs.md");
  await code.run("File: New Untitled Text File");
  await code.activeTab("Untitled").waitFor();
  await code.page.keyboard.type("She enjoy swimming in the see.");
  await code.run("Emendo: Compare with a Revision");
  await code.choose("theirs.md");
  await code.status("2 corrections left").waitFor();

  const [java] = session.server.javaProcesses();
  await code.run("Emendo: Restart");
  await eventually(() => {
    assert.notEqual((session.server.javaProcesses()[0] ?? java)?.pid, java?.pid);
  });
  await code.replace("enjoy", "enjoys");
  await code.status("1 correction left").waitFor();
});

test("a revision starts as a copy beside the draft", async () => {
  await code.open("mine.md");
  await code.page.locator(".editor-actions").getByLabel("Start a Revision").click();
  await code.notification("the tutor's actions").waitFor();
  await code.activeTab("mine.revised.md").waitFor();
  assert.equal(await code.page.locator(".editor-group-container").count(), 2);
  assert.equal(readFileSync(file("mine.revised.md"), "utf8"), "She enjoys to swim.\n");
  await code.run("View: Join All Editor Groups");
});

test("a revision explains a change over all of it, and has actions at any place", async () => {
  await code.replace("to swim", "swimming");
  await code.status("1 correction").waitFor();
  const hover = await code.hoverOver("ing");
  await hover.filter({ hasText: /Verb form[^]*-ing form/ }).waitFor();
  await code.page.screenshot({ path: "target/screens/hover in a revision.png" });

  await code.actOn("She", "Tutor: comment on the whole essay");
  await code.answer("whole essay", "Short and clear.");
  await code.lens("Short and clear.").waitFor();
  await code.sidePanel.getByText("Short and clear.").waitFor();
});

test("a tutor adjusts the marks and hands the work back with hints", async () => {
  await code.open("class/1-my-town/jun.draft.md");
  await code.status("7 corrections left").waitFor();
  await code.actOn("of its", 'Tutor: comment on "of"');
  await code.answer("your comment", "We saw this in week 2.");
  await code.actOn("visitor", "Tutor: change the type");
  await code.search("FN: ");
  await code.actOn("bus", "Tutor: dismiss");
  await code.status("6 corrections left").waitFor();

  await code.run("Emendo: Hand Back to Students");
  await code.choose("1-my-town");
  await code.choose("A hint");
  await code.choose("Yes");
  await code.writeInto("1-my-town-handout", "A new folder");
});

test("the next week's work goes into the same folders", async () => {
  const tasks = [
    ["Hand Back to Students", "handout", "jun/2-a-journey/jun.draft.md"],
    ["Write a Page for Each Student", "pages", "jun/2-a-journey.html"],
    ["Write Word Files", "word", "jun/2-a-journey.docx"],
  ] as const;
  for (const [task, suffix, added] of tasks) {
    for (const week of suffix === "handout" ? ["2-a-journey"] : ["1-my-town", "2-a-journey"]) {
      await code.open(`class/${week}/jun.draft.md`);
      await code.run(`Emendo: ${task}`);
      await code.choose(new RegExp(`^\\s*${week}`));
      await code.choose("The error type");
      if (suffix === "handout") {
        await code.choose(/^No/);
      }
      await code.writeInto(`1-my-town-${suffix}`, week === "1-my-town" ? "A new" : "Add the new");
    }
    assert.ok(existsSync(file(`class/1-my-town-${suffix}/${added}`)));
  }
});

test("the student corrects it, and has none of the tutor's commands", async () => {
  await code.run("Emendo: I Am a Student");
  await eventually(async () => {
    assert.match(await code.commands("Emendo: I Am"), /a Tutor/);
  });
  await code.openFolder(session.server.url, file("class/1-my-town-handout/jun"));
  await code.open("1-my-town/jun.draft.md");
  await code.lens("0 of 6 done").waitFor();
  await code.status("corrections left").click();
  const hover = await code.hoverOver("of its");
  await hover.filter({ hasText: "We saw this in week 2." }).waitFor();
  assert.doesNotMatch((await hover.innerText()) + (await code.sidePanel.innerText()), /"for"/);

  await code.replace("famous of", "famous for");
  await code.replace("visitor", "tourists");
  await code.replace("My father", "We love it. My father");
  await code.sidePanel.getByText("We love it.").waitFor();
  await code.lens("1 of 6 done, 1 to ask").waitFor();
  assert.equal(await code.lens("1 of 6 done").locator("a").count(), 0);
  assert.equal(await code.sidePanel.getByText("For Tutors").count(), 0);
  assert.doesNotMatch(await code.commands("Emendo: Review the Student"), /Changes/);
  assert.doesNotMatch(await code.commands("Emendo: Hand Back"), /Students/);

  await code.actOn("My father", "Write to your tutor");
  await code.answer("tell your tutor", "Is tourists right?");
  await code.sidePanel.getByText("The student writes: Is tourists right?").waitFor();
});

test("the tutor accepts a different fix beside their own, and takes that back", async () => {
  await code.run("Emendo: I Am a Tutor");
  await code.lens("1 of 6 done, 1 to review").locator("a").click();
  await code.choose('"visitor" → "tourists" (your fix: "visitors")');
  await code.page.keyboard.press("Enter");
  await code.lens("2 of 6 done").waitFor();
  await code.actOn("tourists", 'Tutor: take back accepting "tourists"');
  await code.lens("1 to review").waitFor();
  await code.sidePanel.getByText("For Tutors").click();
  await code.sidePanel.getByText("Hand Back to Students").waitFor();
});

test("a class report needs no terminal", async () => {
  await code.openFolder(session.server.url, session.folder);
  await code.open("class/2-a-journey/jun.draft.md");
  await code.run("Emendo: Write a Class Report");
  await code.choose("2-a-journey");
  await code.saveAsSuggested("2-a-journey-report.html");
  assert.match(readFileSync(file("class/2-a-journey-report.html"), "utf8"), /amara/i);
});

test("a server that cannot start says so in the status bar", async () => {
  session.server.configure({ "emendo.executable": file("missing") });
  await code.status("Emendo stopped").waitFor();
});

test("a download says how large it is, and waits to be asked for", async () => {
  const launcher = `EMENDO_CACHE="${file("cache")}" exec "$HOME"/extensions/emendo*/bundled/emendo/bin/emendo "$@"`;
  writeFileSync(file("without-models"), `#!/bin/sh\n${launcher}\n`, { mode: 0o755 });
  session.server.configure({ "emendo.executable": file("without-models") });
  await code.open("answers/train.answer.ana.md");
  await code.status(/Download the question models \([\d.]+ [MG]B\)/).waitFor();
  assert.equal(existsSync(file("cache/models")), false);
});
