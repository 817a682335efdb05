import { commands, type ExtensionContext, type TextDocument, Uri, window, workspace } from "vscode";
import { ChosenPairs } from "./chosenPairs";
import { Classwork, pickSource } from "./classwork";
import { CommandLine } from "./commandLine";
import { showFindings } from "./findingsView";
import { registerListQuestions } from "./lenses";
import { registerExplainCode } from "./middleware";
import { Outputs } from "./outputs";
import { Pairing } from "./pairing";
import { mayBePaired } from "./pairNames";
import { openSample } from "./samples";
import { LANGUAGES, Server } from "./server";
import { showStatusBar } from "./statusBar";
import { Statuses } from "./statuses";
import { paintSuggestions, registerSuggestionKeys } from "./suggestions";
import { show } from "./tabs";
import { TASKS } from "./tasks";
import { showTasks } from "./tasksView";
import { becomeTutor, setTutor, trackTutor } from "./tutor";

/** Commands that only hand the current text to the server's command of the same name. */
const SERVER_COMMANDS = [
  "openPartner",
  "commentOnEssay",
  "giveMarks",
  "reviewChanges",
  "focus",
  "addQuestion",
  "acceptAnswer",
  "confirmPoints",
  "restoreQuestions",
  "removeNote",
  "checkDraft",
  "stopChecking",
  "acceptAllSuggestions",
  "rejectAllSuggestions",
];

const ESSAY = { prompt: "Mark which essay?", folder: false, extensions: ["md", "markdown", "txt"] };

let running: Server | undefined;

export async function activate(context: ExtensionContext): Promise<void> {
  const log = window.createOutputChannel("Emendo", { log: true });
  const pairs = new ChosenPairs(context.workspaceState);
  const statuses = new Statuses();
  const server = (running = new Server(context.extensionPath, log, pairs, statuses));
  const pairing = new Pairing(server, pairs);
  const classwork = new Classwork(
    new CommandLine(context.extensionPath, log),
    pairs,
    new Outputs(context.workspaceState),
  );

  const startFor = ({ uri, languageId }: TextDocument) => {
    const wanted = () =>
      pairs.involving(uri.toString()).length > 0 ||
      (uri.scheme === "file" && mayBePaired(uri.fsPath));
    if (server.phase === "idle" && LANGUAGES.includes(languageId) && wanted()) {
      // The client reports a failed start, and the status bar offers a restart.
      server.start().catch(() => undefined);
    }
  };

  const executeOn = async (uri: Uri, name: string) => {
    await show(uri);
    await server.execute(`emendo.${name}`, { uri: uri.toString() });
  };

  context.subscriptions.push(
    log,
    statuses,
    showStatusBar(server, statuses),
    showFindings(statuses),
    showTasks(context.extension),
    registerExplainCode(),
    registerListQuestions(),
    trackTutor(statuses),
    paintSuggestions(statuses),
    ...registerSuggestionKeys(server, statuses),
    pairing.followFiles(),
    workspace.onDidRenameFiles((event) => server.followRenames(event)),
    workspace.onDidOpenTextDocument(startFor),
    window.onDidChangeActiveTextEditor((editor) => {
      if (editor) {
        startFor(editor.document);
      }
    }),
    workspace.onDidChangeConfiguration(async (change) => {
      if (change.affectsConfiguration("emendo.executable") && server.phase !== "idle") {
        await server.restart();
      } else if (change.affectsConfiguration("emendo")) {
        await server.sendSettings();
      }
    }),

    ...SERVER_COMMANDS.map((name) => textCommand(name, (uri) => executeOn(uri, name))),
    ...["startRevision", "suggest"].map((name) =>
      command(name, async (clicked) => {
        const essay = clicked ?? activeText() ?? (await pickSource(ESSAY));
        if (essay) {
          await executeOn(essay, name);
          await becomeTutor();
        }
      }),
    ),
    command("iAmTutor", () => setTutor(true)),
    command("iAmStudent", () => setTutor(false)),
    textCommand("compare", (uri) => pairing.choose("revision", uri)),
    textCommand("checkAnswer", (uri) => pairing.choose("answer", uri)),
    textCommand("unpair", (uri) => pairing.unpair(uri)),
    ...Object.entries(TASKS).map(([name, task]) =>
      command(name, (uri) => classwork.run(task, uri)),
    ),
    command("sampleEssay", () => openSample(context, "essays/lisbon.draft.md")),
    command("sampleAnswer", () => openSample(context, "answers/market.answer.ana.md")),
    command("restart", () => server.restart()),
    command("showLog", () => {
      log.show();
    }),
  );

  await pairing.restoreUnsaved();
  workspace.textDocuments.forEach(startFor);
}

export async function deactivate(): Promise<void> {
  await running?.stop();
}

function activeText(): Uri | undefined {
  const document = window.activeTextEditor?.document;
  return document && LANGUAGES.includes(document.languageId) ? document.uri : undefined;
}

/** A menu passes the file that was clicked; the palette passes nothing. */
function command(name: string, run: (clicked: Uri | undefined) => unknown) {
  return commands.registerCommand(`emendo.ui.${name}`, (clicked: unknown) =>
    run(clicked instanceof Uri ? clicked : undefined),
  );
}

function textCommand(name: string, run: (uri: Uri) => Promise<void>) {
  return command(name, async (clicked) => {
    const uri = clicked ?? window.activeTextEditor?.document.uri;
    await (uri ? run(uri) : window.showInformationMessage("Open an essay or an answer first."));
  });
}
