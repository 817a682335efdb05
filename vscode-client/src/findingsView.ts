import {
  type Command,
  commands,
  Disposable,
  EventEmitter,
  Range,
  ThemeIcon,
  TreeItem,
  TreeItemCollapsibleState,
  Uri,
  ViewColumn,
  window,
} from "vscode";
import type { Finding, Status } from "./protocol";
import { hasSuggestions, type Statuses } from "./statuses";
import { show } from "./tabs";

const MODIFIER = process.platform === "darwin" ? "⌥⌘" : "Alt+";
const KEYS = `${MODIFIER}Y accepts the suggestion at the cursor, and ${MODIFIER}N rejects it.`;

class Row extends TreeItem {
  constructor(
    label: string,
    readonly children: Row[] = [],
  ) {
    super(label, TreeItemCollapsibleState[children.length > 0 ? "Expanded" : "None"]);
  }
}

/** The side panel: the findings by error type, commonest first. Suggestions keep the server's order. */
export function showFindings(statuses: Statuses): Disposable {
  const changed = new EventEmitter<void>();
  const view = window.createTreeView<Row>("emendo.findings", {
    treeDataProvider: {
      onDidChangeTreeData: changed.event,
      getTreeItem: (row) => row,
      getChildren: (row) => (row ? row.children : rowsOf(statuses.listed())),
    },
  });
  const update = () => {
    const status = statuses.listed();
    const paired = status?.role ? status : undefined;
    const count = paired?.findings.length ?? 0;
    view.description = paired?.summary;
    view.message = hasSuggestions(paired)
      ? KEYS
      : (paired?.message ?? (count === 0 ? paired?.summary : undefined));
    view.badge = paired && { value: countOpen(paired.findings), tooltip: paired.summary };
    const role = statuses.active()?.role;
    void commands.executeCommand("setContext", "emendo.role", role !== "unmarked" && role);
    void commands.executeCommand("setContext", "emendo.checking", role === "unmarked");
    changed.fire();
  };
  return Disposable.from(
    view,
    changed,
    statuses.onDidChange(update),
    commands.registerCommand("emendo.ui.goTo", goTo),
  );
}

function rowsOf(status: Status | undefined): Row[] {
  if (!status) {
    return [];
  }
  const titles = new Set(status.findings.map(({ group }) => group));
  const groups = [...titles]
    .map((title) => ({ title, members: status.findings.filter(({ group }) => group === title) }))
    .sort((a, b) => (status.role === "unmarked" ? 0 : countOpen(b.members) - countOpen(a.members)))
    .map(({ title, members }) => groupRow(status.uri, title, members));
  return status.action ? [actionRow(status.action), ...groups] : groups;
}

function actionRow(action: Command): Row {
  const row = new Row(action.title);
  row.command = action;
  row.iconPath = new ThemeIcon("play");
  return row;
}

function countOpen(findings: Finding[]): number {
  return findings.filter(({ open }) => open).length;
}

function groupRow(uri: string, title: string, members: Finding[]): Row {
  const row = new Row(
    title,
    members.map((finding) => findingRow(uri, finding)),
  );
  row.id = `${uri} ${title}`;
  row.description = `(${members.length})`;
  return row;
}

function findingRow(uri: string, finding: Finding): Row {
  const row = new Row(finding.label);
  row.tooltip = finding.label;
  row.description = `line ${finding.range.start.line + 1}`;
  row.command = { title: "Go to", command: "emendo.ui.goTo", arguments: [uri, finding] };
  return row;
}

async function goTo(uri: string, { range: { start, end } }: Finding): Promise<void> {
  const selection = new Range(start.line, start.character, end.line, end.character);
  await show(Uri.parse(uri), ViewColumn.Active, selection);
  await commands.executeCommand("editor.action.showHover", { focus: "noAutoFocus" });
}
