// The command-line jobs that the extension offers, so that nobody needs a terminal.
import { commands, ConfigurationTarget, type Uri, window, workspace } from "vscode";
import { gradingWorksheetCommand, importCommand, settleImport } from "./downloads";

export interface Task {
  /** Shown while it runs. */
  doing: string;
  source: Source;
  /** Added to the source's name to suggest the output's. Without it, files land beside the source. */
  output?: string;
  /** Whether the output is a folder that a later run adds to. */
  collects?: boolean;
  /** Whether `output` is the whole name of a folder in the workspace, wherever the source lies. */
  inWorkspace?: boolean;
  /** Takes the place of `output` when the source is one student's text. */
  outputForOne?: string;
  /** The option that takes the output, where that is not `--output`. */
  outputOption?: string;
  /** What to offer once it is done, in place of opening the output. */
  next?: NextStep;
  /** Whether it reviews pairs, and so takes the user's settings. */
  reviews: boolean;
  /** The arguments that come before the source, or nothing if the user backs out. */
  command(source: Uri): string[] | Promise<string[] | undefined>;
  /** After a failure, the further arguments with which the user wants to try again. */
  settle?(messages: string, source: Uri): Promise<string[] | undefined>;
}

export interface NextStep {
  title: string;
  take(output: Uri): Thenable<unknown>;
}

/** What a task reads: a folder, files with these extensions, or either. */
export interface Source {
  prompt: string;
  folder: boolean;
  extensions: string[];
}

const TEXTS = ["md", "markdown", "txt", "docx"];

const WORK: Source = { prompt: "Which work?", folder: true, extensions: TEXTS };

const ASSIGNMENT: Source = {
  prompt: "Which assignment from Moodle?",
  folder: true,
  extensions: [],
};

export const TASKS: Record<string, Task> = {
  suggestForClass: {
    doing: "Suggesting corrections",
    source: { prompt: "Suggest corrections for which essays?", folder: true, extensions: TEXTS },
    next: {
      title: "Show the Files",
      take: (source) => commands.executeCommand("revealInExplorer", source),
    },
    reviews: true,
    command: () => ["suggest"],
  },
  handOut: {
    doing: "Writing a folder for each student",
    source: { prompt: "Hand back which folder?", folder: true, extensions: [] },
    output: "-handout",
    collects: true,
    reviews: true,
    command: handOutCommand,
  },
  practice: {
    doing: "Writing an exercise for each student",
    source: { prompt: "Practice from which folder's essays?", folder: true, extensions: [] },
    output: "-handout",
    collects: true,
    reviews: true,
    command: () => ["practice"],
  },
  feedbackPage: {
    doing: "Writing the feedback page",
    source: { prompt: "A page for which essay or answer?", folder: false, extensions: TEXTS },
    output: "-feedback.html",
    reviews: true,
    command: () => withReveal(["check", "--format", "html"]),
  },
  feedbackPages: {
    doing: "Writing a page for each student",
    source: { prompt: "Pages for which folder?", folder: true, extensions: [] },
    output: "-pages",
    collects: true,
    outputOption: "--pages",
    reviews: true,
    command: () => withReveal(["check"]),
  },
  classReport: {
    doing: "Writing the class report",
    source: { prompt: "Report on which folder?", folder: true, extensions: [] },
    output: "-report.html",
    reviews: true,
    command: () => ["check", "--format", "html"],
  },
  spreadsheet: {
    doing: "Writing the spreadsheet",
    source: WORK,
    output: "-findings.csv",
    reviews: true,
    command: () => ["check", "--format", "csv"],
  },
  annotate: {
    doing: "Writing Word files",
    source: WORK,
    output: "-word",
    collects: true,
    outputForOne: "-marked.docx",
    reviews: true,
    command: () => withReveal(["annotate"]),
  },
  grades: {
    doing: "Writing the mark book",
    source: { prompt: "A mark book for which folder?", folder: true, extensions: [] },
    output: "-grades.csv",
    reviews: true,
    command: () => ["check", "--format", "grades"],
  },
  moodleFeedback: {
    doing: "Writing the feedback zip",
    source: ASSIGNMENT,
    output: "-feedback.zip",
    reviews: true,
    command: () => withReveal(["annotate"]),
  },
  moodleGrades: {
    doing: "Filling in the grading worksheet",
    source: ASSIGNMENT,
    output: "-upload.csv",
    reviews: true,
    command: gradingWorksheetCommand,
  },
  importDownload: {
    doing: "Importing the download",
    source: { prompt: "Which download?", folder: true, extensions: ["zip", "csv", "tsv", "xlsx"] },
    output: "class",
    collects: true,
    inWorkspace: true,
    reviews: false,
    command: importCommand,
    settle: settleImport,
  },
  importWord: {
    doing: "Reading the Word files",
    source: { prompt: "Import which Word files?", folder: true, extensions: ["docx"] },
    reviews: false,
    command: () => ["import"],
  },
  worksheet: {
    doing: "Writing the blank worksheet",
    source: { prompt: "Which reference holds the questions?", folder: false, extensions: TEXTS },
    output: "-blank.docx",
    reviews: false,
    command: () => ["worksheet"],
  },
  exportM2: {
    doing: "Exporting your marking",
    source: WORK,
    output: ".m2",
    reviews: true,
    command: () => ["export"],
  },
  train: {
    doing: "Training on your marking",
    source: { prompt: "Train on which exported marking?", folder: false, extensions: ["m2"] },
    output: "-model",
    next: {
      title: "Mark with It",
      take: (model) =>
        workspace
          .getConfiguration("emendo")
          .update("corrections.model", model.fsPath, ConfigurationTarget.Global),
    },
    reviews: false,
    command: () => ["train", "--corpus"],
  },
};

const REVEAL = [
  { level: "answer", label: "The answer", detail: "The correction, its type and why" },
  { level: "hint", label: "A hint", detail: "The error type and a nudge towards the fix" },
  { level: "type", label: "The error type", detail: "What kind of mistake it is" },
  { level: "place", label: "The place only", detail: "That something is wrong here" },
];

const ONE_MORE = [
  { label: "Yes", detail: "A student who is stuck sees one step more", flags: ["--one-more"] },
  { label: "No", flags: [] },
];

async function withReveal(command: string[]): Promise<string[] | undefined> {
  const reveal = await window.showQuickPick(REVEAL, { title: "What does each mark show?" });
  return reveal && [...command, "--reveal", reveal.level];
}

async function handOutCommand(): Promise<string[] | undefined> {
  const command = await withReveal(["handout"]);
  if (!command || command.includes("answer")) {
    return command;
  }
  const more = await window.showQuickPick(ONE_MORE, { title: "May students ask for more help?" });
  return more && [...command, ...more.flags];
}
