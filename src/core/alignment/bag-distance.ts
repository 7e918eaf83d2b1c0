import { findMaxSymbol, type Symbols } from './strip';

/** For shorter texts the bound cannot narrow a band, because it is applied with a margin. */
const MIN_LENGTH = 2048;
/** With more symbols in common than this share of the shorter text, the bound is too weak to pay for itself. */
const MAX_COMMON_SHARE = 0.6;

/**
 * The distance between the suffixes of two texts as unordered bags of symbols, which is a lower bound on their edit
 * distance. A query takes time proportional to its distance from the previous one.
 */
export class SuffixBagDistance {
  readonly #rows: Symbols;
  readonly #columns: Symbols;
  /** Per symbol, its count in the rows' suffix minus its count in the columns' suffix. */
  readonly #surpluses: Int32Array;
  /** The sum of the absolute surpluses. */
  #unmatchedCount = 0;
  #row: number;
  #column: number;

  constructor(rows: Symbols, columns: Symbols) {
    this.#rows = rows;
    this.#columns = columns;
    this.#surpluses = new Int32Array(Math.max(findMaxSymbol(rows), findMaxSymbol(columns)) + 1);
    this.#row = rows.length;
    this.#column = columns.length;
  }

  #moveSuffixStart(symbols: Symbols, from: number, to: number, sign: number): void {
    const surpluses = this.#surpluses;
    const change = to < from ? sign : -sign;
    let unmatchedCount = this.#unmatchedCount;
    for (let index = Math.min(from, to), end = Math.max(from, to); index < end; index++) {
      const surplus = surpluses[symbols[index]!]!;
      surpluses[symbols[index]!] = surplus + change;
      unmatchedCount += Math.abs(surplus + change) - Math.abs(surplus);
    }
    this.#unmatchedCount = unmatchedCount;
  }

  getDistance(row: number, column: number): number {
    this.#moveSuffixStart(this.#rows, this.#row, row, 1);
    this.#moveSuffixStart(this.#columns, this.#column, column, -1);
    this.#row = row;
    this.#column = column;
    return (this.#unmatchedCount + Math.abs(this.#rows.length - row - this.#columns.length + column)) >> 1;
  }
}

/** Whether the texts are long and most of their symbols cannot match, as when they are in different scripts. */
export function hasFewCommonSymbols(rows: Symbols, columns: Symbols): boolean {
  const minLength = Math.min(rows.length, columns.length);
  if (minLength < MIN_LENGTH) return false;
  const commonCount = Math.max(rows.length, columns.length) - new SuffixBagDistance(rows, columns).getDistance(0, 0);
  return commonCount < MAX_COMMON_SHARE * minLength;
}
