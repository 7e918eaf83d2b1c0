import { InputError } from '../utils/input-error';

/** Tokens or characters as small non-negative integers. */
export type Symbols = Int32Array;

export const STRIP_ROWS = 64;
export const BLOCK_COLUMNS = 32;
/** A strip moves a column down by this many blocks of diagonals. */
export const STRIP_BLOCKS = STRIP_ROWS / BLOCK_COLUMNS;

/** Covers every code point, and more distinct words than a transcript within the limits can contain. */
const MAX_SYMBOLS = 1 << 21;
/** More than three times the maximum transcript length, because rules can lengthen a transcript. */
const MAX_LENGTH = 1 << 23;

/** A block's fields: its first score, and masks of the steps that raise and lower the score, from the highest bit. */
export const BLOCK_FIELDS = 3;
const POSITIVE = 1;
const NEGATIVE = 2;

// The inner loop is a third faster on constant arrays, and untouched pages use no memory.
const columnSymbols = new Int32Array(MAX_LENGTH + BLOCK_COLUMNS);
const blocks = new Int32Array(BLOCK_FIELDS * ((2 * MAX_LENGTH) / BLOCK_COLUMNS + 8 * STRIP_BLOCKS));
/** Per symbol, a bit mask of the rows that contain it in each half of the strip. Zero between strips. */
const upperMatches = new Int32Array(MAX_SYMBOLS);
const lowerMatches = new Int32Array(MAX_SYMBOLS);
/** Per recorded column, the masks of the rows with a positive and a negative vertical delta, for each half. */
let history = new Int32Array(1024);

/**
 * The scores along the top edge of the next strip, in blocks of 32 diagonals. It is indexed by diagonal, so a block
 * that is not swept passes through the strip as if all its cells matched. An alias, because V8 does not treat an export
 * as a constant.
 */
export const frontier = blocks;

export function getVerticalHistory(): Int32Array {
  return history;
}

export function findMaxSymbol(symbols: Symbols): number {
  let maxSymbol = 0;
  for (let index = 0; index < symbols.length; index++) if (symbols[index]! > maxSymbol) maxSymbol = symbols[index]!;
  return maxSymbol;
}

/** Sets the text along the top of the matrix, for all sweeps until the next call. */
export function loadColumns(columns: Symbols, rowCount: number): void {
  if (Math.max(columns.length, rowCount) > MAX_LENGTH)
    throw new InputError('The rules made a transcript too long to align.');
  columnSymbols.set(columns);
}

/** Sets the rows `start` to `end`, at most 64, for all sweeps until `unloadRows`. */
export function loadRows(rows: Symbols, start: number, end: number): void {
  const middle = Math.min(end, start + 32);
  for (let row = start; row < middle; row++) upperMatches[rows[row]!]! |= 1 << (row - start);
  for (let row = middle; row < end; row++) lowerMatches[rows[row]!]! |= 1 << (row - middle);
}

export function unloadRows(rows: Symbols, start: number, end: number): void {
  const middle = Math.min(end, start + 32);
  for (let row = start; row < middle; row++) upperMatches[rows[row]!] = 0;
  for (let row = middle; row < end; row++) lowerMatches[rows[row]!] = 0;
}

export function countBits(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

export function getBlockScore(block: number): number {
  return blocks[BLOCK_FIELDS * block]!;
}

/** The score `stepCount` steps after the start of `block`. */
export function getFrontierScore(block: number, stepCount: number): number {
  const offset = BLOCK_FIELDS * (block + (stepCount >> 5));
  const mask = ~(-1 >>> (stepCount & 31));
  return blocks[offset]! + countBits(blocks[offset + POSITIVE]! & mask) - countBits(blocks[offset + NEGATIVE]! & mask);
}

/** Returns the first block from `start` that may have a score below `threshold`, or `end`. */
export function findBlockBelow(threshold: number, start: number, end: number): number {
  // No score in a block is more than half its width below the mean of its ends.
  const minSum = 2 * threshold + BLOCK_COLUMNS;
  let block = start;
  for (let offset = BLOCK_FIELDS * start; block < end; block++, offset += BLOCK_FIELDS)
    if (blocks[offset]! + blocks[offset + BLOCK_FIELDS]! < minSum) break;
  return block;
}

/** The minimum of the first scores of the blocks `first` to `last`. */
export function findMinBlockScore(first: number, last: number): number {
  let minScore = blocks[BLOCK_FIELDS * first]!;
  for (let offset = BLOCK_FIELDS * first; offset <= BLOCK_FIELDS * last; offset += BLOCK_FIELDS)
    if (blocks[offset]! < minScore) minScore = blocks[offset]!;
  return minScore;
}

/** Writes `block` as insertions after its first score. */
export function appendInsertions(block: number): void {
  const offset = BLOCK_FIELDS * block;
  blocks[offset + POSITIVE] = -1;
  blocks[offset + NEGATIVE] = 0;
  blocks[offset + BLOCK_FIELDS] = blocks[offset]! + BLOCK_COLUMNS;
}

/** Writes the left edge of a sweep from `block` as deletions after its first score. */
export function prependDeletions(block: number): void {
  for (let offset = BLOCK_FIELDS * block, count = 0; count < STRIP_BLOCKS; count++) {
    offset -= BLOCK_FIELDS;
    blocks[offset] = blocks[offset + BLOCK_FIELDS]! + BLOCK_COLUMNS;
    blocks[offset + POSITIVE] = 0;
    blocks[offset + NEGATIVE] = -1;
  }
}

/**
 * Myers' bit-parallel recurrence over columns `from` to `to`, whose top edge starts at `block`. The two blocks before it
 * are the left edge, read upwards. All are replaced by the bottom edge and the right edge. The two halves are written out
 * because their state must stay in registers.
 */
function advanceColumns(block: number, from: number, to: number, recordsHistory: boolean): void {
  // V8 folds a constant array into a nested loop only through a local.
  const edges = blocks;
  const symbols = columnSymbols;
  const upperMasks = upperMatches;
  const lowerMasks = lowerMatches;
  let offset = Math.imul(BLOCK_FIELDS, block - STRIP_BLOCKS);
  let lowerPositive = edges[offset + NEGATIVE]!;
  let lowerNegative = edges[offset + POSITIVE]!;
  let upperPositive = edges[offset + BLOCK_FIELDS + NEGATIVE]!;
  let upperNegative = edges[offset + BLOCK_FIELDS + POSITIVE]!;
  for (let column = from | 0; column < to; offset = (offset + BLOCK_FIELDS) | 0) {
    let edgeNonPositive = ~edges[offset + STRIP_BLOCKS * BLOCK_FIELDS + POSITIVE]!;
    let edgeNegative = edges[offset + STRIP_BLOCKS * BLOCK_FIELDS + NEGATIVE]!;
    const end = (to - column < BLOCK_COLUMNS ? to : column + BLOCK_COLUMNS) | 0;
    for (; column < end; column = (column + 1) | 0) {
      const symbol = symbols[column]!;

      let carryNegative = edgeNegative >>> 31;
      let match = upperMasks[symbol]! | carryNegative | upperNegative;
      let diagonalZero = (((match & upperPositive) + upperPositive) ^ upperPositive) | match;
      let nonPositive = (diagonalZero | upperPositive) ^ upperNegative;
      let negative = upperPositive & diagonalZero;
      let shifted = ((nonPositive << 1) + (edgeNonPositive >>> 31)) | 0;
      upperNegative = diagonalZero ^ (diagonalZero & shifted);
      upperPositive = ((negative << 1) + carryNegative) | (shifted ^ (diagonalZero & shifted));

      const carryNonPositive = nonPositive >>> 31;
      carryNegative = negative >>> 31;
      match = lowerMasks[symbol]! | carryNegative | lowerNegative;
      diagonalZero = (((match & lowerPositive) + lowerPositive) ^ lowerPositive) | match;
      nonPositive = (diagonalZero | lowerPositive) ^ lowerNegative;
      negative = lowerPositive & diagonalZero;
      edgeNonPositive = ((edgeNonPositive << 1) + (nonPositive >>> 31)) | 0;
      edgeNegative = ((edgeNegative << 1) + (negative >>> 31)) | 0;
      shifted = ((nonPositive << 1) + carryNonPositive) | 0;
      lowerNegative = diagonalZero ^ (diagonalZero & shifted);
      lowerPositive = ((negative << 1) + carryNegative) | (shifted ^ (diagonalZero & shifted));

      if (recordsHistory === true) {
        const index = (column - from) << 2;
        history[index] = upperPositive;
        history[index | 1] = upperNegative;
        history[index | 2] = lowerPositive;
        history[index | 3] = lowerNegative;
      }
    }
    edges[offset + POSITIVE] = ~edgeNonPositive;
    edges[offset + NEGATIVE] = edgeNegative;
  }
  edges[offset + NEGATIVE] = lowerPositive;
  edges[offset + POSITIVE] = lowerNegative;
  edges[offset + BLOCK_FIELDS + NEGATIVE] = upperPositive;
  edges[offset + BLOCK_FIELDS + POSITIVE] = upperNegative;
}

/** Sweeps the loaded rows over blocks `start` to `end`, the first of which begins at `firstColumn`. */
export function sweepBlocks(start: number, end: number, firstColumn: number): void {
  advanceColumns(start, firstColumn, firstColumn + (end - start) * BLOCK_COLUMNS, false);
  let score = getBlockScore(start - STRIP_BLOCKS);
  for (let offset = BLOCK_FIELDS * (start - STRIP_BLOCKS); offset < BLOCK_FIELDS * (end - 1); offset += BLOCK_FIELDS) {
    score += countBits(blocks[offset + POSITIVE]!) - countBits(blocks[offset + NEGATIVE]!);
    blocks[offset + BLOCK_FIELDS] = score;
  }
}

/**
 * Returns the score `height` rows below the frontier at column `to`, sweeping from `block`, which begins at column
 * `from`. The frontier is invalid afterwards.
 */
export function sweepToCell(block: number, from: number, to: number, height: number, recordsHistory: boolean): number {
  let score = getFrontierScore(block, to - from);
  if (recordsHistory && history.length < 4 * (to - from)) history = new Int32Array(8 * (to - from));
  prependDeletions(block);
  advanceColumns(block, from, to, recordsHistory);
  let offset = BLOCK_FIELDS * (block - 1 + ((to - from + BLOCK_COLUMNS - 1) >> 5));
  for (let rowCount = height; rowCount > 0; rowCount -= 32, offset -= BLOCK_FIELDS) {
    const mask = rowCount >= 32 ? -1 : ~(-1 << rowCount);
    score += countBits(blocks[offset + NEGATIVE]! & mask) - countBits(blocks[offset + POSITIVE]! & mask);
  }
  return score;
}
