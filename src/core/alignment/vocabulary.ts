import type { Symbols } from './strip';

/** Assigns consecutive ids to strings in order of first use. Texts that are compared must share one. */
export class Vocabulary {
  readonly entries: string[] = [];
  readonly #ids = new Map<string, number>();

  getId(entry: string): number {
    let id = this.#ids.get(entry);
    if (id === undefined) this.#ids.set(entry, (id = this.entries.push(entry) - 1));
    return id;
  }

  encode(words: readonly string[]): Symbols {
    const symbols = new Int32Array(words.length);
    for (let index = 0; index < words.length; index++) symbols[index] = this.getId(words[index]!);
    return symbols;
  }
}
