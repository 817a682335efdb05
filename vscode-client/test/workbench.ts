import assert from "node:assert/strict";
import * as path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { type Browser, chromium, type Locator, type Page } from "playwright-core";
import { onPath } from "./codeServer";

/** Long enough for the question models to load on a busy machine. */
const PATIENCE = 120_000;

export function launchBrowser(): Promise<Browser> {
  return chromium.launch({
    executablePath: onPath("chromium"),
    args: ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-sync"],
  });
}

/** Repeats an assertion until it holds. */
export async function eventually(assertion: () => unknown): Promise<void> {
  const deadline = Date.now() + PATIENCE;
  for (;;) {
    try {
      await assertion();
      return;
    } catch (failure) {
      if (Date.now() > deadline) {
        throw failure;
      }
      await sleep(250);
    }
  }
}

/** A VS Code window, driven by keyboard and mouse as a user would. */
export class Workbench {
  constructor(readonly page: Page) {
    page.setDefaultTimeout(PATIENCE);
  }

  async openFolder(url: string, folder: string): Promise<void> {
    await this.page.goto(`${url}?folder=${encodeURIComponent(folder)}`);
    await this.sidePanel.locator(".monaco-list-row, .welcome-view-content").first().waitFor();
    await this.page.getByRole("tab", { name: "Emendo" }).waitFor();
  }

  async open(file: string): Promise<void> {
    const name = path.basename(file);
    await this.pick("Control+P", file, name + path.dirname(file).replace(/^\.$/, ""));
    await this.activeTab(name).waitFor();
    await this.editor.locator(".view-line").first().waitFor();
  }

  async run(command: string): Promise<void> {
    await this.pick("F1", `>${command}`, command);
  }

  /** The palette closes when something that is still opening takes the focus. */
  private async pick(key: string, typed: string, label: string): Promise<void> {
    const timeout = 15_000;
    await eventually(async () => {
      await this.page.keyboard.press(key);
      await this.dialog.locator("input[type=text]").fill(typed, { timeout });
      await this.dialog.locator(".monaco-list-row", { hasText: label }).first().click({ timeout });
    });
  }

  async choose(label: string | RegExp): Promise<void> {
    await this.dialog.locator(".monaco-list-row", { hasText: label }).first().click();
  }

  /** Types first, because a long list draws only the rows in view. */
  async search(label: string): Promise<void> {
    await this.dialog.locator("input[type=text]").fill(label);
    await this.choose(label);
  }

  /** Answers the input box whose text includes `prompt`. */
  async answer(prompt: string | RegExp, text: string): Promise<void> {
    const input = this.dialog.filter({ hasText: prompt }).locator("input[type=text]");
    await input.fill(text);
    await input.press("Enter");
  }

  /** Selects the first `text` in the active editor. */
  async select(text: string): Promise<void> {
    await this.editor.locator(".native-edit-context, textarea.inputarea").first().focus();
    await this.page.keyboard.press("Control+Home");
    await this.page.keyboard.press("Control+F");
    await this.editor.locator(".find-widget.visible .find-part textarea").fill(text);
    await this.page.keyboard.press("Enter");
    await this.editor.locator(".matchesCount", { hasText: /\d+ of \d+/ }).waitFor();
    // Escape would close a hover first, if the mouse happened to rest on a tab or a mark.
    await this.editor.locator(".find-widget.visible .codicon-widget-close").dispatchEvent("click");
    await this.editor.locator(".find-widget.visible").waitFor({ state: "detached" });
  }

  async replace(text: string, replacement: string): Promise<void> {
    await this.select(text);
    await this.page.keyboard.type(replacement);
  }

  async hoverOver(text: string): Promise<Locator> {
    await this.page.mouse.move(0, 0);
    await this.select(text);
    // The editor may draw the selection afresh between finding it and pointing at it.
    await eventually(() => this.editor.locator(".selected-text").first().hover({ force: true }));
    await this.hover.waitFor();
    return this.hover;
  }

  /** Picks from the light bulb's menu on `text`. */
  async actOn(text: string, action: string | RegExp): Promise<void> {
    await this.select(text);
    const row = this.page.locator(".action-widget .monaco-list-row", { hasText: action }).first();
    // VS Code drops the request when new diagnostics arrive during it.
    await eventually(async () => {
      await this.page.keyboard.press("Control+Period");
      await row.waitFor({ timeout: 5000 });
    });
    // The menu ignores the mouse until it has moved.
    await row.hover({ force: true });
    await row.click();
  }

  /** Takes the name that the save dialog suggests, and waits for the task to end. */
  async saveAsSuggested(name: string): Promise<void> {
    const input = this.dialog.filter({ hasText: "Save as" }).locator("input[type=text]");
    await eventually(async () => {
      assert.equal(path.basename(await input.inputValue()), name);
    });
    await input.press("Enter");
    await this.notification(`${name} is ready`).waitFor();
  }

  /** Takes a folder that a task offers, and waits for the task to end. */
  async writeInto(name: string, detail: string): Promise<void> {
    await this.choose(new RegExp(`${name}.*${detail}`));
    const ready = this.notification(`${name} is ready`);
    await ready.hover();
    await ready.locator(".codicon-notifications-clear").click();
  }

  /** The commands that the palette offers for some words. */
  async commands(words: string): Promise<string> {
    await this.page.keyboard.press("F1");
    await this.dialog.locator("input[type=text]").fill(`>${words}`);
    const noMatch = this.dialog.getByText(/No matching|similar commands/);
    await this.dialog.locator(".highlight").or(noMatch).first().waitFor();
    const rows = await this.dialog.locator(".monaco-list-row").allInnerTexts();
    await this.page.keyboard.press("Escape");
    return rows.join("\n");
  }

  async text(): Promise<string> {
    const lines = await this.editor.locator(".view-line").allInnerTexts();
    return lines.join("\n").replaceAll("\u00a0", " ");
  }

  activeTab(name: string): Locator {
    return this.page.locator(".editor-group-container.active .tab.active", { hasText: name });
  }

  status(text: string | RegExp): Locator {
    return this.page.locator('.statusbar-item[id="emendo.emendo.status"]', { hasText: text });
  }

  lens(text: string | RegExp): Locator {
    return this.editor.locator(".codelens-decoration", { hasText: text });
  }

  notification(text: string | RegExp): Locator {
    return this.page.locator(".notification-toast", { hasText: text });
  }

  get editor(): Locator {
    return this.page.locator(".editor-group-container.active .editor-instance > .monaco-editor");
  }

  get hover(): Locator {
    return this.page.locator(".monaco-editor .monaco-hover:visible");
  }

  get sidePanel(): Locator {
    return this.page.locator(".part.sidebar");
  }

  get dialog(): Locator {
    return this.page.locator(".quick-input-widget:visible");
  }
}
