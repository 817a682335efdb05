import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import * as path from "node:path";
import { test } from "node:test";
import { mayBePaired } from "../src/pairNames";

function check(expected: boolean, opened: string, ...neighbours: string[]): void {
  test(`${[opened, ...neighbours].join(" with ")} ${expected ? "starts" : "spares"} Java`, (t) => {
    const folder = mkdtempSync(path.join(tmpdir(), "emendo-"));
    t.after(() => {
      rmSync(folder, { recursive: true });
    });
    for (const file of [opened, ...neighbours].map((name) => path.join(folder, name))) {
      mkdirSync(path.dirname(file), { recursive: true });
      writeFileSync(file, "");
    }
    assert.equal(mayBePaired(path.join(folder, opened)), expected);
  });
}

check(true, "essay.draft.md");
check(true, "essay.revised.txt");
check(true, "quiz.reference.md");
check(true, "quiz.answer.md");
check(true, "quiz.answer.j.smith.txt");
check(true, "essay.md", "essay.revised.md");
check(true, "week.1.txt", "week.1.revised.md");
check(true, "essay.markdown", "essay.revised.docx");
check(true, "class/week1/ana.md", "emendo.toml");
check(true, "anna.md", "ana.emendo.json");
check(false, "README.md");
check(false, "README.md", "essay.draft.md", "essay.revised.md");
check(false, "reference.md");
check(false, "notes.md", "class/emendo.toml");
