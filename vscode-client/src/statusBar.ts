import { type Command, Disposable, StatusBarAlignment, ThemeColor, window } from "vscode";
import { withoutIcons } from "./prompts";
import type { Status } from "./protocol";
import type { Server } from "./server";
import type { Statuses } from "./statuses";

interface Look {
  icon: string;
  background?: "error" | "warning";
}

interface Face extends Look {
  text: string;
  tooltip: string;
  command: Command | string;
}

const LOOKS: Record<Exclude<Status["state"], "unpaired">, Look> = {
  working: { icon: "sync~spin" },
  ready: { icon: "mortar-board" },
  needsModels: { icon: "cloud-download", background: "warning" },
  downloading: { icon: "sync~spin" },
  failed: { icon: "error", background: "error" },
};

const STARTING: Face = {
  ...LOOKS.working,
  text: "Emendo",
  tooltip: "Emendo is starting.",
  command: "emendo.ui.showLog",
};

const STOPPED: Face = {
  ...LOOKS.failed,
  text: "Emendo stopped: restart",
  tooltip: 'Click to start Emendo again. "Emendo: Show Log" says why it stopped.',
  command: "emendo.ui.restart",
};

/** Shows the state of the active document. When something is wrong, a click mends it. */
export function showStatusBar(server: Server, statuses: Statuses): Disposable {
  const item = window.createStatusBarItem("status", StatusBarAlignment.Left);
  item.name = "Emendo";
  const update = () => {
    const face = faceOf(server, statuses.active());
    if (!face) {
      item.hide();
      return;
    }
    item.text = `$(${face.icon}) ${withoutIcons(face.text)}`;
    item.tooltip = face.tooltip;
    item.command = face.command;
    item.backgroundColor =
      face.background && new ThemeColor(`statusBarItem.${face.background}Background`);
    item.show();
  };
  return Disposable.from(item, server.onDidChangePhase(update), statuses.onDidChange(update));
}

function faceOf({ phase }: Server, status: Status | undefined): Face | undefined {
  if (phase === "starting" || phase === "stopped") {
    return phase === "starting" ? STARTING : STOPPED;
  }
  if (!status || status.state === "unpaired") {
    return undefined;
  }
  const click = `Click: ${status.action?.title ?? "List the findings"}`;
  return {
    ...LOOKS[status.state],
    text: status.summary,
    tooltip: [status.message, click].filter(Boolean).join("\n"),
    command: status.action ?? "emendo.findings.focus",
  };
}
