import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, realpathSync, writeFileSync } from "node:fs";
import * as path from "node:path";
import { createInterface } from "node:readline";

export const REPOSITORY = path.resolve("..");

const QUIET_WORKBENCH = {
  "workbench.startupEditor": "none",
  "workbench.secondarySideBar.defaultVisibility": "hidden",
  "workbench.welcomePage.walkthroughs.openOnInstall": false,
  "workbench.tips.enabled": false,
  "chat.disableAIFeatures": true,
  "editor.find.cursorMoveOnType": false,
  "editor.minimap.enabled": false,
  "files.autoSave": "off",
  "git.enabled": false,
};

export interface CodeServer {
  url: string;
  /** The command lines of the Java processes that it has started. */
  javaProcesses(): { pid: number; command: string }[];
  /** Changes the user's settings, which a running window notices. */
  configure(settings: object): void;
  stop(): void;
}

export function onPath(program: string): string {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  const found = folders.map((folder) => path.join(folder, program)).find(existsSync);
  if (!found) {
    throw new Error(`${program} is not on the PATH; .ci/run shows how to install it`);
  }
  return realpathSync(found);
}

/** Starts real VS Code, with the built .vsix installed and all of its state in `home`. */
export async function startCodeServer(home: string): Promise<CodeServer> {
  // The wrapper script would take the first Node on the PATH, which may be too old.
  const prefix = path.resolve(onPath("code-server"), "..", "..");
  const node = path.join(prefix, "bin", "node");
  const data = path.join(home, "data");
  const common = [
    path.join(prefix, "share/code-server/out/node/entry.js"),
    `--user-data-dir=${data}`,
    `--extensions-dir=${path.join(home, "extensions")}`,
  ];
  // Java takes the user's folder from the system and not from HOME, so downloaded models are found.
  const env = { ...process.env, HOME: home, EXTENSIONS_GALLERY: "{}" };
  const configure = (settings: object) => {
    for (const scope of ["User", "Machine"]) {
      mkdirSync(path.join(data, scope), { recursive: true });
      const json = JSON.stringify({ ...QUIET_WORKBENCH, ...settings });
      writeFileSync(path.join(data, scope, "settings.json"), json);
    }
  };
  configure({});
  execFileSync(node, [...common, "--install-extension", builtExtension()], { env });

  const flags = ["telemetry", "update-check", "proxy", "workspace-trust"].map(
    (x) => `--disable-${x}`,
  );
  const server = spawn(node, [...common, "--bind-addr=127.0.0.1:0", "--auth=none", ...flags], {
    env,
    detached: true,
    stdio: ["ignore", "pipe", "ignore"],
  });
  await once(server, "spawn");
  const group = Number(server.pid);
  const url = await new Promise<string>((resolve, reject) => {
    server.on("exit", reject);
    createInterface(server.stdout).on("line", (line) => {
      const address = /listening on (http:\S+)/.exec(line)?.[1];
      if (address) {
        resolve(address);
      }
    });
  });
  return {
    url,
    configure,
    javaProcesses: () => processesIn(group).filter(({ command }) => command.includes("emendo.jar")),
    stop: () => process.kill(-group, "SIGKILL"),
  };
}

function builtExtension(): string {
  const target = path.join(REPOSITORY, "packaging", "target");
  const vsix = readdirSync(target).find((name) => name.endsWith(".vsix"));
  if (!vsix) {
    throw new Error("Build the extension first: mvn -Pdist -DskipTests package");
  }
  return path.join(target, vsix);
}

function processesIn(group: number): { pid: number; command: string }[] {
  return execFileSync("ps", ["-A", "-ww", "-o", "pgid=,pid=,args="], { encoding: "utf8" })
    .split("\n")
    .map((line) => line.trim().split(/\s+/))
    .filter(([pgid]) => Number(pgid) === group)
    .map(([, pid, ...command]) => ({ pid: Number(pid), command: command.join(" ") }));
}
