import type { AlignmentRange } from '../../alignment/operations';
import type { Symbols } from '../../alignment/strip';
import { createScratchBuffer } from './scratch';

const MAX_NGRAM_LENGTH = 4;

/** Ranges of symbols in both texts; ends are exclusive. */
export type Difference = Omit<AlignmentRange, 'stepStart' | 'stepEnd'>;

/** The fields of an n-gram's slot. */
const SLOT_SIZE = 3;
/** One more than the slot of the n-gram without its last symbol; 0 in a free slot. */
const PREFIX = 0;
const SYMBOL = 1;
const COUNT = 2;
const NO_PREFIX = -1;

const getSlotBuffer = createScratchBuffer();

/** Counts of n-grams, as a trie in one hash table, so that no n-gram needs a key of its own. */
class NgramTable {
  readonly #slots: Int32Array;
  readonly #shift: number;
  #freeCount: number;

  constructor(bits: number) {
    this.#slots = getSlotBuffer(SLOT_SIZE << bits).fill(0);
    this.#shift = 32 - bits;
    this.#freeCount = (3 << bits) >> 2;
  }

  /** Adds the n-grams that start at index `start`. Returns false if the table is three quarters full. */
  add(symbols: Symbols, start: number): boolean {
    const slots = this.#slots;
    const end = Math.min(symbols.length, start + MAX_NGRAM_LENGTH);
    for (let index = start, prefix = NO_PREFIX; index < end; index++) {
      const slot = this.#findSlot(prefix, symbols[index]!);
      if (slots[slot + COUNT]!++ === 0) this.#freeCount--;
      slots[slot + PREFIX] = prefix;
      slots[slot + SYMBOL] = symbols[index]!;
      prefix = slot + 1;
    }
    return this.#freeCount >= MAX_NGRAM_LENGTH;
  }

  /** Removes the n-grams that start at index `start`, and decrements `matchCounts` for those that are absent. */
  remove(symbols: Symbols, start: number, matchCounts: number[]): void {
    const slots = this.#slots;
    const end = Math.min(symbols.length, start + MAX_NGRAM_LENGTH);
    let index = start;
    for (let prefix = NO_PREFIX; index < end; index++) {
      const slot = this.#findSlot(prefix, symbols[index]!);
      if (slots[slot + PREFIX] === 0) break;
      if (slots[slot + COUNT]!-- <= 0) matchCounts[index - start]!--;
      prefix = slot + 1;
    }
    for (; index < end; index++) matchCounts[index - start]!--;
  }

  #findSlot(prefix: number, symbol: number): number {
    const slots = this.#slots;
    const bucketMask = -1 >>> this.#shift;
    let bucket = Math.imul(Math.imul(prefix, 0x2c1b3c6d) + symbol, 0x9e3779b1) >>> this.#shift;
    for (; ; bucket = (bucket + 1) & bucketMask) {
      const slot = bucket * SLOT_SIZE;
      const slotPrefix = slots[slot + PREFIX];
      if (slotPrefix === 0 || (slotPrefix === prefix && slots[slot + SYMBOL] === symbol)) return slot;
    }
  }
}

/** Returns, for each text, the start indexes of the n-grams that one of `differences` can change. */
function listChangedStarts(
  reference: Symbols,
  hypothesis: Symbols,
  differences: readonly Difference[],
): [number[], number[]] {
  const referenceStarts: number[] = [];
  const hypothesisStarts: number[] = [];
  let previousEnd = 0;
  for (let { referenceStart, referenceEnd, hypothesisStart, hypothesisEnd } of differences) {
    let length = Math.min(referenceEnd - referenceStart, hypothesisEnd - hypothesisStart);
    for (; length > 0 && reference[referenceStart] === hypothesis[hypothesisStart]; length--) {
      referenceStart++;
      hypothesisStart++;
    }
    for (; length > 0 && reference[referenceEnd - 1] === hypothesis[hypothesisEnd - 1]; length--) {
      referenceEnd--;
      hypothesisEnd--;
    }
    const context = Math.min(MAX_NGRAM_LENGTH - 1, referenceStart - previousEnd);
    appendRange(referenceStarts, referenceStart - context, referenceEnd);
    appendRange(hypothesisStarts, hypothesisStart - context, hypothesisEnd);
    previousEnd = referenceEnd;
  }
  return [referenceStarts, hypothesisStarts];
}

function appendRange(indexes: number[], start: number, end: number): void {
  for (let index = start; index < end; index++) indexes.push(index);
}

function createTable(symbols: Symbols, starts: readonly number[]): NgramTable {
  // Texts repeat n-grams, so start well below the worst-case size: a small table stays in the CPU cache.
  for (let bits = Math.min(16, 32 - Math.clz32(2 * MAX_NGRAM_LENGTH * (starts.length + 1))); ; bits += 2) {
    const table = new NgramTable(bits);
    if (starts.every((start) => table.add(symbols, start))) return table;
  }
}

/**
 * For each length from 1, how many of the hypothesis's n-grams the reference has, each matching at most once. The texts
 * must be equal outside the ordered `differences`. N-grams there match one another, so only the others are looked up.
 */
export function countMatchingNgrams(
  reference: Symbols,
  hypothesis: Symbols,
  differences: readonly Difference[],
): number[] {
  const matchCounts: number[] = [];
  for (let length = 1; length <= MAX_NGRAM_LENGTH; length++) matchCounts.push(countNgrams(hypothesis.length, length));
  const [referenceStarts, hypothesisStarts] = listChangedStarts(reference, hypothesis, differences);
  const table = createTable(reference, referenceStarts);
  for (const start of hypothesisStarts) table.remove(hypothesis, start, matchCounts);
  return matchCounts;
}

export function countNgrams(symbolCount: number, length: number): number {
  return Math.max(0, symbolCount - length + 1);
}
