import type { Token } from '../token';

const SLOT_BITS = 16;
const MAX_RUN_LENGTH = 48;

/** A run's tokens are a linked list: most runs have one, and an array would add two memory reads for each. */
interface RunToken extends Token {
  next: RunToken | null;
}

function linkTokens(tokens: readonly Token[]): RunToken | null {
  let next: RunToken | null = null;
  for (let index = tokens.length - 1; index >= 0; index--) {
    const { text, start, end, rules, word } = tokens[index]!;
    next = { text, start, end, rules, word, next };
  }
  return next;
}

/**
 * A two-way set-associative cache of the tokens of text runs; a miss evicts the older entry. A Map would slice and
 * rehash each run, which is half the cost of tokenizing.
 */
export class RunCache {
  /** Each slot has two elements: a run and its first token. */
  readonly #entries = Array<string | RunToken | null>(2 << SLOT_BITS).fill('');
  readonly #split: (run: string) => readonly Token[];

  constructor(split: (run: string) => readonly Token[]) {
    this.#split = split;
  }

  /** The range from `start` to `end` must not be empty. */
  getFirstToken(text: string, start: number, end: number, hash: number): RunToken | null {
    const entries = this.#entries;
    const newer = (Math.imul(hash, 0x9e3779b1) >>> (33 - SLOT_BITS)) << 2;
    for (let index = newer; index <= newer + 2; index += 2)
      if (matchesRange(entries[index] as string, text, start, end)) return entries[index + 1] as RunToken | null;
    const run = text.slice(start, end);
    const token = linkTokens(this.#split(run));
    if (run.length > MAX_RUN_LENGTH) return token;
    entries[newer + 2] = entries[newer]!;
    entries[newer + 3] = entries[newer + 1]!;
    entries[newer] = run;
    entries[newer + 1] = token;
    return token;
  }
}

function matchesRange(run: string, text: string, start: number, end: number): boolean {
  if (run.length !== end - start) return false;
  for (let offset = 0; offset < run.length; offset++)
    if (run.charCodeAt(offset) !== text.charCodeAt(start + offset)) return false;
  return true;
}
