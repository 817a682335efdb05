import assert from "node:assert/strict";
import { test } from "node:test";
import { withoutRepeats } from "../src/hovers";

test("a hover keeps only what the diagnostic above it has not said", () => {
  const hover = [
    "**Verb form** (FV)",
    '"to swim" → "swimming"',
    'After "enjoy", use the -ing form.',
    "*Your tutor:* 2 \\* 3 times now!",
    "*Example:* I like read. → I like reading.",
  ];
  const said = 'Verb form. After "enjoy", use the -ing form. Your tutor: 2 * 3 times now!';
  assert.equal(withoutRepeats(hover.join("\n\n"), [said]), `${hover[1]}\n\n${hover[4]}`);
  assert.equal(withoutRepeats(hover.join("\n\n"), []), hover.join("\n\n"));
});

test("a finding with nothing new leaves no rule behind", () => {
  const hover = "**Where?**\n\nAbout 40%.\n\n---\n\n**Who?**";
  assert.equal(withoutRepeats(hover, ["Where?", "Who?"]), "About 40%.");
});
