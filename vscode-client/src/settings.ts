import { workspace } from "vscode";

const SECTIONS = {
  models: ["device", "folder", "libtorch", "generator", "answerer", "entailer", "embedder"],
  corrections: ["model", "codes"],
  questions: ["max"],
  suggestions: ["spelling", "encoder"],
  chat: ["address", "model", "remote"],
};

type Value = string | number | boolean | undefined;
export type Settings = Record<keyof typeof SECTIONS, Record<string, Value>>;

/** Only what the user chose, so that defaults live in the server. The exception: we ask before a download. */
export function chosenSettings(): Settings {
  const download = workspace.getConfiguration("emendo").get<string>("models.download");
  return {
    models: { download, ...chosenIn("models") },
    corrections: chosenIn("corrections"),
    questions: chosenIn("questions"),
    suggestions: chosenIn("suggestions"),
    chat: chosenIn("chat"),
  };
}

/** The same choices, as options of the command line. */
export function commandLineSettings(): { download: Value; flags: string[] } {
  const settings = chosenSettings();
  const flags = Object.entries(settings).flatMap(([section, values]) =>
    Object.entries(values).map(
      ([key, value]) => `--editor-setting=${section}.${key}=${JSON.stringify(value)}`,
    ),
  );
  return { download: settings.models.download, flags };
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
