import type { Memento } from "vscode";
import type { Pair } from "./protocol";

const KEY = "pairs.v1";

/** The pairs that the user chose by hand. They outlive the server and the window. */
export class ChosenPairs {
  constructor(private readonly storage: Memento) {}

  all(): Pair[] {
    return this.storage.get<Pair[]>(KEY, []);
  }

  involving(uri: string): Pair[] {
    return this.all().filter((pair) => involves(pair, uri));
  }

  /** A draft or an answer has one partner, so this replaces an earlier choice for it. */
  async add(pair: Pair): Promise<void> {
    const others = this.all().filter(({ subject }) => subject !== pair.subject);
    await this.storage.update(KEY, [...others, pair]);
  }

  async forget(uri: string): Promise<void> {
    const others = this.all().filter((pair) => !involves(pair, uri));
    await this.storage.update(KEY, others);
  }
}

function involves(pair: Pair, uri: string): boolean {
  return pair.subject === uri || pair.partner === uri;
}
