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
    "theirs.md": "She enjoys swimming in the sea.\n",
    ".vscode/settings.json": '{"emendo.executable": "/bin/false"}',
  };
  session = await startSession(files, { viewport: { width: 1200, height: 700 } });
  code = session.code;
});
afterEach(({ name }) => code.page.screenshot({ path: `target/screens/${name}.png` }));
after(() => session.close());

test("no Java starts for an unrelated README", async () => {
  await code.open("README.md");
  await code.run("Emendo: Show Log");
  await code.page.locator(".part.panel").waitFor();
  assert.deepEqual(session.server.javaProcesses(), []);
  await code.run("View: Toggle Panel Visibility");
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
  await code.status("question").waitFor();

  await code.replace(
    "is buying oranges",
    "in a yellow raincoat is buying oranges at a street market",
  );
  await code.status("No questions").waitFor();
  await code.lens("?").first().waitFor({ state: "detached" });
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
  await code.run("Emendo: Start a Revision");
  await code.activeTab("mine.revised.md").waitFor();
  assert.equal(await code.page.locator(".editor-group-container").count(), 2);
  assert.equal(readFileSync(file("mine.revised.md"), "utf8"), "She enjoys to swim.\n");
  await code.run("View: Join All Editor Groups");
});

test("a tutor adjusts the marks and hands the work back with hints", async () => {
  await code.open("class/1-my-town/jun.draft.md");
  await code.status("7 corrections left").waitFor();
  await code.actOn("of its", "Tutor: comment on this");
  await code.answer("your comment", "We saw this in week 2.");
  await code.actOn("visitor", "Tutor: change the type");
  await code.search("FN: ");
  await code.actOn("bus", "Tutor: dismiss");
  await code.status("6 corrections left").waitFor();

  await code.run("Emendo: Hand Back to Students");
  await code.choose("1-my-town");
  await code.choose("A hint");
  await code.choose("Yes");
  await code.saveAsSuggested("1-my-town-handout");
});

test("the student corrects it, and the tutor accepts a different fix", async () => {
  await code.open("class/1-my-town-handout/jun/1-my-town/jun.draft.md");
  await code.lens("0 of 6 done").waitFor();
  const hover = await code.hoverOver("of its");
  await hover.filter({ hasText: "We saw this in week 2." }).waitFor();
  assert.doesNotMatch((await hover.innerText()) + (await code.sidePanel.innerText()), /"for"/);

  await code.replace("famous of", "famous for");
  await code.replace("visitor", "tourists");
  await code.replace("My father", "We love it. My father");
  await code.sidePanel.getByText("We love it.").waitFor();
  await code.lens("1 of 6 done, 1 to ask").locator("a").click();
  await code.choose('"visitor" → "tourists"');
  await code.page.keyboard.press("Enter");
  await code.lens("2 of 6 done").waitFor();
});

test("a class report needs no terminal", async () => {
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
