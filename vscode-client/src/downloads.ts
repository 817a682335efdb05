// What the tasks for Moodle, Google Classroom and forms ask the user.
import { Uri, window } from "vscode";
import { questionIn } from "./importQuestions";

const PLACES = [
  { label: "Here, in the editor", detail: "Word files are written out as text", flags: [] },
  { label: "In Word", detail: "Word files are copied as they are", flags: ["--keep-word"] },
];

export async function importCommand(source: Uri): Promise<string[] | undefined> {
  if (/\.(csv|tsv|xlsx)(\.zip)?$/i.test(source.path)) {
    return ["import"];
  }
  const place = await window.showQuickPick(PLACES, { title: "Where will you mark?" });
  return place && ["import", ...place.flags];
}

export async function gradingWorksheetCommand(source: Uri): Promise<string[] | undefined> {
  const sheet = await pickFile("Which grading worksheet from Moodle?", ["csv"], source);
  return sheet && ["check", "--format", "grades", "--grading-worksheet", sheet.fsPath];
}

/** The flags that settle what an import found unclear. */
export async function settleImport(messages: string, source: Uri): Promise<string[] | undefined> {
  const question = questionIn(messages);
  const choice =
    question &&
    (await window.showQuickPick(question.choices, { title: question.title, ignoreFocusOut: true }));
  if (!choice || choice.flags) {
    return choice?.flags;
  }
  const types = ["md", "markdown", "txt", "docx"];
  const reference = await pickFile("Which reference holds the answers?", types, source);
  return reference && ["--reference", reference.fsPath];
}

async function pickFile(title: string, types: string[], near: Uri): Promise<Uri | undefined> {
  const defaultUri = Uri.joinPath(near, "..");
  return (await window.showOpenDialog({ title, defaultUri, filters: { Files: types } }))?.[0];
}
