import * as path from "node:path";
import { workspace } from "vscode";

export interface Invocation {
  command: string;
  args: string[];
}

/** How to run `emendo` with these arguments, without a shell. */
export function invocation(extensionPath: string, args: string[]): Invocation {
  const launcher =
    workspace.getConfiguration("emendo").get<string>("executable") ||
    path.join(extensionPath, "bundled", "emendo", "bin", "emendo");
  if (process.platform !== "win32") {
    return { command: launcher, args };
  }
  // Only a shell can run emendo.cmd, and it would interpret "&" and "%" in file names.
  const home = path.resolve(launcher, "..", "..");
  return {
    command: path.join(home, "runtime", "bin", "java.exe"),
    args: [
      `@${path.join(home, "lib", "jvm.options")}`,
      `-Demendo.home=${home}`,
      "-jar",
      path.join(home, "emendo.jar"),
      ...args,
    ],
  };
}
