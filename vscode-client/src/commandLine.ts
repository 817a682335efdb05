import { execFile } from "node:child_process";
import { type LogOutputChannel, ProgressLocation, window, workspace } from "vscode";
import { invocation } from "./program";

/** What a run that the user did not cancel left on standard error. */
export interface Outcome {
  status: number;
  messages: string;
}

/** Runs the bundled command line under a notification with a Cancel button. */
export class CommandLine {
  constructor(
    private readonly extensionPath: string,
    private readonly log: LogOutputChannel,
  ) {}

  async run(title: string, commandArguments: string[]): Promise<Outcome | undefined> {
    const { command, args } = invocation(this.extensionPath, commandArguments);
    this.log.info(["emendo", ...commandArguments].join(" "));
    const cwd = workspace.workspaceFolders?.[0]?.uri.fsPath;
    const options = { title, location: ProgressLocation.Notification, cancellable: true };
    return window.withProgress(
      options,
      (progress, cancellation) =>
        new Promise((resolve) => {
          const child = execFile(
            command,
            args,
            { cwd, maxBuffer: Infinity },
            (failure, out, err) => {
              this.log.info(out + err);
              const status = failure ? Number(failure.code) : 0;
              const messages = err.trim() || (failure?.message ?? "");
              resolve(cancellation.isCancellationRequested ? undefined : { status, messages });
            },
          );
          child.stderr?.on("data", (text: string) => {
            progress.report({ message: text.trim().split("\n").at(-1) });
          });
          cancellation.onCancellationRequested(() => child.kill());
        }),
    );
  }
}
