import { existsSync, readdirSync } from "node:fs";
import * as path from "node:path";

const PAIR_NAME = /\.(draft|revised|reference|answer(\..+)?)\.(md|markdown|txt)$/i;
const REVISION_TYPES = ["md", "markdown", "txt", "docx"];

/** Whether a file is worth starting Java for. The server alone decides what is really paired. */
export function mayBePaired(file: string): boolean {
  const { dir, name } = path.parse(file);
  return (
    PAIR_NAME.test(file) ||
    REVISION_TYPES.some((type) => existsSync(path.join(dir, `${name}.revised.${type}`))) ||
    hasSettingsAbove(dir) ||
    hasMarkingBeside(file)
  );
}

/** Whether notes or a sealed file lie in its folder. They may be those that it lost in a rename. */
export function hasMarkingBeside(file: string): boolean {
  try {
    return readdirSync(path.dirname(file)).some((name) => /\.(emendo\.json|sealed)$/i.test(name));
  } catch {
    return false;
  }
}

function hasSettingsAbove(folder: string): boolean {
  const parent = path.dirname(folder);
  return (
    existsSync(path.join(folder, "emendo.toml")) || (parent !== folder && hasSettingsAbove(parent))
  );
}
