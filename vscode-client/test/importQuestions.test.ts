import assert from "node:assert/strict";
import { test } from "node:test";
import { questionIn } from "../src/importQuestions";

test("an unclear column is asked for by its heading", () => {
  const question = questionIn(
    'emendo: a.csv: It is not clear which column is the essay: G "Your town.", H "Say "why", now". Name it with --column or, for a worksheet, give its answers with --reference.',
  );
  assert.deepEqual(question?.choices, [
    { label: "G: Your town.", flags: ["--column", "G"] },
    { label: 'H: Say "why", now', flags: ["--column", "H"] },
    { label: "None: it is a worksheet, and I have its answers…" },
  ]);
});

test("another failure is no question", () => {
  assert.equal(questionIn("emendo: a.zip is no zip file, or is damaged."), undefined);
});
