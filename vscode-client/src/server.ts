import { EventEmitter, type FileRenameEvent, type LogOutputChannel } from "vscode";
import {
  DidChangeConfigurationNotification,
  DidRenameFilesNotification,
  ExecuteCommandRequest,
  LanguageClient,
  RevealOutputChannelOn,
  State,
  type StaticFeature,
} from "vscode-languageclient/node";
import type { ChosenPairs } from "./chosenPairs";
import { middleware } from "./middleware";
import { hasMarkingBeside } from "./pairNames";
import { invocation } from "./program";
import { askForChoice, askForText } from "./prompts";
import type { Status } from "./protocol";
import { chosenSettings } from "./settings";
import type { Statuses } from "./statuses";
import { isTutor } from "./tutor";

export const LANGUAGES = ["markdown", "plaintext"];
const SCHEMES = ["file", "untitled"];

export type Phase = "idle" | "starting" | "running" | "stopped";

const STATUS_AND_PROMPTS: StaticFeature = {
  fillClientCapabilities(capabilities) {
    capabilities.experimental = { emendoStatus: true, emendoPrompts: true };
  },
  initialize: () => undefined,
  clear: () => undefined,
  getState: () => ({ kind: "static" }),
};

function editorSettings(): object {
  return { ...chosenSettings(), tutor: isTutor() };
}

/** The language server's process. It starts when it is first needed. */
export class Server {
  phase: Phase = "idle";
  private readonly phaseChanged = new EventEmitter<void>();
  readonly onDidChangePhase = this.phaseChanged.event;
  private client: LanguageClient | undefined;

  constructor(
    private readonly extensionPath: string,
    private readonly log: LogOutputChannel,
    private readonly pairs: ChosenPairs,
    private readonly statuses: Statuses,
  ) {}

  async start(): Promise<LanguageClient> {
    const client = (this.client ??= this.createClient());
    await client.start();
    return client;
  }

  async stop(): Promise<void> {
    const client = this.client;
    this.client = undefined;
    await client?.dispose().catch((failure: unknown) => {
      this.log.warn(`The server did not stop cleanly: ${String(failure)}`);
    });
  }

  async restart(): Promise<void> {
    await this.stop();
    await this.start();
  }

  async execute(command: string, argument: object): Promise<unknown> {
    const client = await this.start();
    return client.sendRequest(ExecuteCommandRequest.type, { command, arguments: [argument] });
  }

  /** A running server hears of a rename from the client library. Any other is started for it. */
  async followRenames({ files }: FileRenameEvent): Promise<void> {
    const isMarked = files.some(({ oldUri }) => hasMarkingBeside(oldUri.fsPath));
    if (this.phase !== "running" && isMarked) {
      const client = await this.start();
      await client.sendNotification(DidRenameFilesNotification.type, {
        files: files.map(({ oldUri, newUri }) => ({
          oldUri: oldUri.toString(),
          newUri: newUri.toString(),
        })),
      });
    }
  }

  async sendSettings(): Promise<void> {
    if (this.client?.isRunning()) {
      const settings = { emendo: editorSettings() };
      await this.client.sendNotification(DidChangeConfigurationNotification.type, { settings });
    }
  }

  private createClient(): LanguageClient {
    const args = ["lsp", `--clientProcessId=${process.pid}`];
    const client = new LanguageClient("emendo", "Emendo", invocation(this.extensionPath, args), {
      documentSelector: SCHEMES.flatMap((scheme) =>
        LANGUAGES.map((language) => ({ scheme, language })),
      ),
      initializationOptions: () => ({ settings: editorSettings(), pairs: this.pairs.all() }),
      middleware: middleware(this.statuses),
      outputChannel: this.log,
      revealOutputChannelOn: RevealOutputChannelOn.Never,
    });
    client.registerFeature(STATUS_AND_PROMPTS);
    client.onNotification("emendo/status", (status: Status) => {
      this.statuses.set(status);
    });
    client.onRequest("emendo/input", askForText);
    client.onRequest("emendo/pick", askForChoice);
    client.onDidChangeState(({ newState }) => {
      if (client === this.client) {
        this.enter(newState);
      }
    });
    return client;
  }

  private enter(state: State): void {
    if (state === State.Running) {
      this.phase = "running";
    } else {
      this.phase = state === State.Starting ? "starting" : "stopped";
      this.statuses.clear();
    }
    this.phaseChanged.fire();
  }
}
