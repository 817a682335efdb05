import { workspace } from "vscode";

const SECTIONS = {
  models: ["device", "folder", "libtorch", "generator", "answerer", "entailer", "embedder"],
  corrections: ["model", "codes"],
  questions: ["max"],
};

type Value = string | number | undefined;
export type Settings = Record<keyof typeof SECTIONS, Record<string, Value>>;

/** Only what the user chose, so that defaults live in the server. The exception: we ask before a download. */
export function chosenSettings(): Settings {
  const download = workspace.getConfiguration("emendo").get<string>("models.download");
  return {
    models: { download, ...chosenIn("models") },
    corrections: chosenIn("corrections"),
    questions: chosenIn("questions"),
  };
}

/** The same choices, as options of the command line. */
export function commandLineSettings(): { download: Value; flags: string[] } {
  const { models, corrections } = chosenSettings();
  const { download, folder, ...sameName } = models;
  const options = { ...sameName, "model-folder": folder, ...corrections };
  const flags = Object.entries(options).flatMap(([name, value]) =>
    value === undefined ? [] : [`--${name}=${value}`],
  );
  return { download, flags };
}

function chosenIn(section: keyof typeof SECTIONS): Record<string, Value> {
  const configuration = workspace.getConfiguration(`emendo.${section}`);
  const chosen = SECTIONS[section].flatMap((key) => {
    const value = configuration.get<Value>(key);
    const levels = configuration.inspect(key);
    const isSet = (levels?.workspaceValue ?? levels?.globalValue) !== undefined;
    return isSet && value !== "" ? [[key, value] as const] : [];
  });
  return Object.fromEntries(chosen);
}
