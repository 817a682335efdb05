const RULE = "\n\n---\n\n";

/** VS Code puts the diagnostics above a hover, so this drops the paragraphs that they have said. */
export function withoutRepeats(markdown: string, messages: string[]): string {
  const isNew = (paragraph: string) => !messages.some((said) => said.includes(wordsOf(paragraph)));
  return markdown
    .split(RULE)
    .map((finding) => finding.split("\n\n").filter(isNew).join("\n\n"))
    .filter(Boolean)
    .join(RULE);
}

/** Without emphasis, escapes and the error code after a heading. */
function wordsOf(paragraph: string): string {
  return paragraph.replace(/(?<=^\*\*.+\*\*) \(.+\)$/, "").replaceAll(/\\(.)|\*/g, "$1");
}
