import type { Token } from '../token';
import type { Word } from './word';

export interface PhraseMatch<Value> {
  end: number;
  values: Value[];
}

/** Words and phrases looked up by key, and so regardless of case and punctuation. */
export class PhraseTable<Value> {
  /** Also contains every prefix of a phrase, with no values. */
  readonly #entries = new Map<string, Value[]>();
  readonly #form: 'key' | 'folded';
  /** The maximum word count of a phrase. */
  maxPhraseLength = 0;

  constructor(form: 'key' | 'folded' = 'key') {
    this.#form = form;
  }

  add(phrase: readonly Token[], value: Value): void {
    this.addKeys(
      phrase.flatMap(({ word }) => word[this.#form].split(' ')),
      value,
    );
  }

  addKeys(keys: readonly string[], value: Value): void {
    let prefix = '';
    for (const key of keys) {
      prefix = prefix ? `${prefix} ${key}` : key;
      if (!this.#entries.has(prefix)) this.#entries.set(prefix, []);
    }
    this.#entries.get(prefix)?.push(value);
    this.maxPhraseLength = Math.max(this.maxPhraseLength, keys.length);
  }

  hasPrefix(key: string): boolean {
    return this.#entries.has(key);
  }

  hasFirstWord(word: Word): boolean {
    return this.#entries.has(word[this.#form]);
  }

  /** The phrases that start at a token, longest first, or null if none can. */
  find(tokens: readonly Token[], start: number): PhraseMatch<Value>[] | null {
    let prefix = tokens[start]!.word[this.#form];
    let values = this.#entries.get(prefix);
    if (!values) return null;
    const matches: PhraseMatch<Value>[] = [];
    for (let end = start + 1; values; end++) {
      if (values.length > 0) matches.unshift({ end, values });
      if (end === tokens.length) break;
      prefix += ` ${tokens[end]!.word[this.#form]}`;
      values = this.#entries.get(prefix);
    }
    return matches;
  }
}
