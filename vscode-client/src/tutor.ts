// Whether the user is a tutor: one user setting, which the tutor's commands switch on.
import { commands, ConfigurationTarget, Disposable, window, workspace } from "vscode";
import type { Statuses } from "./statuses";

const SEALED = "**/*.sealed";
const TUTORS_OWN = "**/*.{revised,reference}.{md,markdown,txt,docx}";

export function isTutor(): boolean {
  return workspace.getConfiguration("emendo").get<boolean>("tutor") === true;
}

export async function setTutor(tutor: boolean): Promise<void> {
  await workspace.getConfiguration("emendo").update("tutor", tutor, ConfigurationTarget.Global);
}

/** For one who has just done a tutor's work. */
export async function becomeTutor(): Promise<void> {
  if (!isTutor()) {
    await setTutor(true);
    void window
      .showInformationMessage("Emendo now shows you the tutor's actions.", "I Am a Student")
      .then((undo) => undo && setTutor(false));
  }
}

/**
 * Keeps two keys for the menus. `emendo.tutor` shows the tutor's commands on the active text, and
 * `emendo.student` hides those that would make a tutor of one who has opened a handout.
 */
export function trackTutor(statuses: Statuses): Disposable {
  let inHandout = false;
  const update = () => {
    const role = statuses.active()?.role;
    const inOwnText = role === "revision" || role === "reference";
    void commands.executeCommand("setContext", "emendo.tutor", isTutor() || inOwnText);
    void commands.executeCommand("setContext", "emendo.student", inHandout && !isTutor());
  };
  const look = async () => {
    inHandout = (await holds(SEALED)) && !(await holds(TUTORS_OWN));
    update();
  };
  void look();
  return Disposable.from(
    statuses.onDidChange(update),
    workspace.onDidChangeConfiguration(update),
    workspace.onDidChangeWorkspaceFolders(look),
  );
}

async function holds(pattern: string): Promise<boolean> {
  return (await workspace.findFiles(pattern, undefined, 1)).length > 0;
}
