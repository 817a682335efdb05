import * as path from "node:path";
import { commands, env, Uri, window, workspace } from "vscode";
import type { ChosenPairs } from "./chosenPairs";
import type { CommandLine, Outcome } from "./commandLine";
import type { Outputs } from "./outputs";
import { commandLineSettings } from "./settings";
import { type NextStep, type Source, type Task, TASKS } from "./tasks";
import { becomeTutor } from "./tutor";

const MISSING_MODELS = /Run "emendo models pull( --suggestions)?"(?: \((.+) in all\))?/;

const OPEN: NextStep = {
  title: "Open",
  // The user's own programs cannot reach a file on a remote machine.
  take: (output) =>
    env.remoteName ? commands.executeCommand("revealInExplorer", output) : env.openExternal(output),
};

/** Takes the user through a task: what to read, where to write, and what came of it. */
export class Classwork {
  constructor(
    private readonly commandLine: CommandLine,
    private readonly pairs: ChosenPairs,
    private readonly outputs: Outputs,
  ) {}

  async run(task: Task, clicked: Uri | undefined): Promise<void> {
    const source = clicked ?? (await pickSource(task.source));
    const command = source && (await task.command(source));
    if (!source || !command) {
      return;
    }
    const output = await this.pickOutput(task, source);
    if (!output) {
      return;
    }
    await workspace.saveAll(false);
    const args = [
      ...command,
      ...this.inputArguments(task, source),
      ...(task.output ? [task.outputOption ?? "--output", output.fsPath] : []),
    ];
    const outcome = await this.attempt(task, source, args);
    if (outcome?.status === 0) {
      await becomeTutor();
    }
    if (outcome) {
      await report(outcome, output, task.next ?? OPEN);
    }
  }

  private async attempt(task: Task, source: Uri, args: string[]): Promise<Outcome | undefined> {
    const outcome = await (task.reviews
      ? this.review(task.doing, args)
      : this.commandLine.run(task.doing, args));
    const more = outcome?.status ? await task.settle?.(outcome.messages, source) : undefined;
    return more ? this.attempt(task, source, [...args, ...more]) : outcome;
  }

  private async pickOutput(task: Task, source: Uri): Promise<Uri | undefined> {
    if (task.outputForOne && isOneStudents(source)) {
      return this.outputs.pickFile(source, task.outputForOne);
    }
    if (!task.output) {
      return source;
    }
    return task.collects
      ? this.outputs.pickFolder(source, task.output, task.inWorkspace)
      : this.outputs.pickFile(source, task.output);
  }

  /** Runs with the user's settings, and so downloads nothing that they have not agreed to. */
  private async review(title: string, command: string[]): Promise<Outcome | undefined> {
    const { download, flags } = commandLineSettings();
    const args = [...command, ...flags];
    if (download === "auto") {
      return this.commandLine.run(title, args);
    }
    const outcome = await this.commandLine.run(title, [...args, "--no-download"]);
    const missing = outcome && MISSING_MODELS.exec(outcome.messages);
    if (!missing || download === "never") {
      return outcome;
    }
    const [, forSuggestions, size = "size unknown"] = missing;
    const question = forSuggestions
      ? `Emendo finds more mistakes with a language model. Download it (${size})?`
      : `Answers need the question models. Download them (${size})?`;
    if (await window.showInformationMessage(question, { modal: true }, "Download")) {
      return this.commandLine.run(title, args);
    }
    return forSuggestions ? outcome : undefined;
  }

  /** The command line does not know the pairs that were chosen in the editor. */
  private inputArguments(task: Task, source: Uri): string[] {
    const [pair] = this.pairs.involving(source.toString());
    if (!pair || task === TASKS.suggestForClass) {
      return [source.fsPath];
    }
    const subject = Uri.parse(pair.subject).fsPath;
    const partner = Uri.parse(pair.partner).fsPath;
    return pair.mode === "revision"
      ? ["--draft", subject, "--revised", partner]
      : ["--answer", subject, "--reference", partner];
  }
}

/** Offers the open file and the folders around it, as far as the task can read them. */
export async function pickSource({ prompt, folder, extensions }: Source): Promise<Uri | undefined> {
  const active = window.activeTextEditor?.document.uri;
  const file = active?.scheme === "file" ? active : undefined;
  const files = file && extensions.includes(path.extname(file.fsPath).slice(1)) ? [file] : [];
  const choices = [
    ...files.map((uri) => ({ label: `$(file) ${path.basename(uri.fsPath)}`, uri })),
    ...(folder ? foldersAround(file) : []).map((uri) => ({
      label: `$(folder) ${path.basename(uri.fsPath)}`,
      description: path.dirname(uri.fsPath),
      uri,
    })),
    ...(extensions.length > 0 ? [{ label: "Another file…", filters: { Files: extensions } }] : []),
    ...(folder
      ? [{ label: "Another folder…", canSelectFolders: true, canSelectFiles: false }]
      : []),
  ];
  const choice =
    choices.length > 1 ? await window.showQuickPick(choices, { title: prompt }) : choices[0];
  if (!choice || "uri" in choice) {
    return choice?.uri;
  }
  return (await window.showOpenDialog({ ...choice, title: prompt }))?.[0];
}

function foldersAround(file: Uri | undefined): Uri[] {
  if (!file) {
    return workspace.workspaceFolders?.map(({ uri }) => uri) ?? [];
  }
  const parent = Uri.joinPath(file, "..");
  const root = workspace.getWorkspaceFolder(file)?.uri;
  return root && parent.path.length > root.path.length
    ? [parent, ...foldersAround(parent)]
    : [parent];
}

function isOneStudents({ path }: Uri): boolean {
  return /(?<!\.reference)\.(md|markdown|txt|docx)$/i.test(path);
}

async function report({ status, messages }: Outcome, output: Uri, next: NextStep): Promise<void> {
  const name = path.basename(output.fsPath);
  // The other lines are progress, or the trace of a crash.
  const remarks = messages.match(/(?<=^emendo: ).*/gm) ?? [];
  const detail = remarks.length > 0 ? remarks.join("\n") : messages;
  if (status !== 0) {
    await window.showErrorMessage(`Emendo could not finish ${name}.`, { modal: true, detail });
    return;
  }
  const done = `${name} is ready.`;
  // A student's file name could make a link of a plain notification, but not of a dialog.
  const choice = await (remarks.length > 0
    ? window.showWarningMessage(done, { modal: true, detail }, next.title)
    : window.showInformationMessage(done, next.title));
  if (choice) {
    await next.take(output);
  }
}
