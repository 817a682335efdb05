import { type Disposable, type Extension, ThemeIcon, TreeItem, window } from "vscode";
import { TASKS } from "./tasks";

const NAMES = ["startRevision", "suggest", ...Object.keys(TASKS)];

interface Contributed {
  command: string;
  title: string;
  icon: string;
}

/** The tutor's tasks in the side panel, under the titles and icons that package.json gives them. */
export function showTasks({ packageJSON }: Extension<unknown>): Disposable {
  const { commands } = (packageJSON as { contributes: { commands: Contributed[] } }).contributes;
  const tasks = commands.filter(({ command }) => NAMES.includes(command.replace("emendo.ui.", "")));
  return window.registerTreeDataProvider<Contributed>("emendo.class", {
    getChildren: () => tasks,
    getTreeItem: ({ command, title, icon }) => {
      const row = new TreeItem(title);
      row.command = { command, title };
      row.iconPath = new ThemeIcon(icon.slice("$(".length, -1));
      return row;
    },
  });
}
