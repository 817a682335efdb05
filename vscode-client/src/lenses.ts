import { CodeLens, commands, type Disposable, type Uri, window } from "vscode";
import { withoutIcons } from "./prompts";
import type { Status } from "./protocol";

/** VS Code puts the lenses of a line side by side and never wraps them, so one question stands for all. */
export function foldQuestions(uri: Uri, role: Status["role"], lenses: CodeLens[]): CodeLens[] {
  if (role !== "answer" && role !== "reference") {
    return lenses;
  }
  const questions = lenses.filter(
    ({ command }) => !command?.command || command.command === "emendo.note",
  );
  return lenses.flatMap((lens) => {
    const onLine = questions.filter(({ range }) => range.start.line === lens.range.start.line);
    if (onLine.length < 2 || !onLine.includes(lens)) {
      return [lens];
    }
    const all = new CodeLens(lens.range, {
      title: `${onLine.length} questions`,
      tooltip: onLine.map(({ command }) => command?.title).join("\n"),
      command: "emendo.ui.listQuestions",
      arguments: [uri, role, onLine],
    });
    return lens === onLine[0] ? [all, lens] : [];
  });
}

export function registerListQuestions(): Disposable {
  return commands.registerCommand(
    "emendo.ui.listQuestions",
    async (uri: Uri, role: Status["role"], questions: CodeLens[]) => {
      const choice = await window.showQuickPick(
        questions.map(({ command, range }) => ({
          label: withoutIcons(command?.title ?? ""),
          command,
          range,
        })),
        { title: "The questions on this line" },
      );
      // A tutor picks a question to change it, and a student to read it.
      if (role === "reference" && choice?.command?.command) {
        const { command, arguments: args = [] } = choice.command;
        await commands.executeCommand(command, ...(args as unknown[]));
      } else if (choice) {
        await commands.executeCommand("emendo.ui.goTo", uri.toString(), choice);
      }
    },
  );
}
