import { type Disposable, EventEmitter, Uri, window, workspace } from "vscode";
import type { Status } from "./protocol";

/** Whether it is of a revision in which the tutor has yet to accept or reject a suggestion. */
export function hasSuggestions(status: Status | undefined): boolean {
  return (
    status?.role === "revision" && status.findings.some(({ group }) => group === "Suggestions")
  );
}

/** What the server last said of each open document, and which of them the user is looking at. */
export class Statuses implements Disposable {
  private readonly byUri = new Map<string, Status>();
  private readonly changed = new EventEmitter<void>();
  readonly onDidChange = this.changed.event;

  private readonly subscriptions = [
    this.changed,
    window.onDidChangeActiveTextEditor(() => {
      this.changed.fire();
    }),
    workspace.onDidCloseTextDocument(({ uri }) => this.byUri.delete(uri.toString())),
  ];

  of(uri: Uri): Status | undefined {
    return this.byUri.get(uri.toString());
  }

  active(): Status | undefined {
    const uri = window.activeTextEditor?.document.uri;
    return uri && this.of(uri);
  }

  /** The status whose findings to list: in a revision where no suggestion waits, that of the draft beside it. */
  listed(): Status | undefined {
    const active = this.active();
    const draft =
      active?.role === "revision" &&
      !hasSuggestions(active) &&
      active.partner &&
      this.of(Uri.parse(active.partner));
    return draft || active;
  }

  set(status: Status): void {
    this.byUri.set(Uri.parse(status.uri).toString(), status);
    this.changed.fire();
  }

  clear(): void {
    this.byUri.clear();
    this.changed.fire();
  }

  dispose(): void {
    for (const subscription of this.subscriptions) {
      subscription.dispose();
    }
  }
}
