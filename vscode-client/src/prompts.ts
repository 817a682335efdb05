import { window } from "vscode";
import type { InputRequest, PickRequest } from "./protocol";

export async function askForText({ prompt, value }: InputRequest): Promise<string | null> {
  const text = await window.showInputBox({ prompt, value: value ?? "", ignoreFocusOut: true });
  return text ?? null;
}

export async function askForChoice({ prompt, many, items }: PickRequest): Promise<number[] | null> {
  const choices = items.map(({ label, detail, picked }, index) => ({
    label: withoutIcons(label),
    detail: withoutIcons(detail ?? ""),
    picked,
    index,
  }));
  const options = { title: prompt, canPickMany: many, matchOnDetail: true, ignoreFocusOut: true };
  const chosen = await window.showQuickPick(choices, options);
  return chosen ? [chosen].flat().map(({ index }) => index) : null;
}

/** VS Code would draw "$(name)" in a student's text as an icon. */
export function withoutIcons(text: string): string {
  return text.replace(/\$\([\w-]+\)/g, "\\$&");
}
