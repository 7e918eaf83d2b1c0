import { countBits, type Symbols } from '../../alignment/strip';
import { createScratchBuffer } from './scratch';

/** Two bits short of a word, so that a sum and its carry stay a small integer. */
const STRIP_ROWS = 30;
const ALL_ROWS = (1 << STRIP_ROWS) - 1;

const getCarryBuffer = createScratchBuffer();
let sharedTable = new Int32Array(1024);

function findMaxSymbol(symbols: Symbols): number {
  let maxSymbol = 0;
  for (let index = 0; index < symbols.length; index++) if (symbols[index]! > maxSymbol) maxSymbol = symbols[index]!;
  return maxSymbol;
}

/** Returns a shared, zeroed table with an entry for each symbol of the texts. Callers must restore the zeros. */
function getSymbolTable(first: Symbols, second: Symbols): Int32Array {
  const maxSymbol = Math.max(findMaxSymbol(first), findMaxSymbol(second));
  if (maxSymbol >= sharedTable.length) sharedTable = new Int32Array(2 * maxSymbol);
  return sharedTable;
}

/** How many symbols two texts have in common, in any order. */
export function countCommonSymbols(first: Symbols, second: Symbols): number {
  const unmatched = getSymbolTable(first, second);
  let commonCount = 0;
  for (let index = 0; index < first.length; index++) unmatched[first[index]!]!++;
  for (let index = 0; index < second.length; index++) {
    if (unmatched[second[index]!] === 0) continue;
    unmatched[second[index]!]!--;
    commonCount++;
  }
  for (let index = 0; index < first.length; index++) unmatched[first[index]!] = 0;
  return commonCount;
}

/** Advances one strip over columns `start` to `end`, and returns the mask of the rows whose length did not grow. */
function sweepStrip(
  rowMaskBySymbol: Int32Array,
  columns: Symbols,
  carries: Int32Array,
  start: number,
  end: number,
): number {
  let unchangedRows = ALL_ROWS;
  for (let column = start; column < end; column++) {
    const matched = unchangedRows & rowMaskBySymbol[columns[column]!]!;
    const sum = (unchangedRows + matched + carries[column]!) | 0;
    carries[column] = sum >>> STRIP_ROWS;
    unchangedRows = (sum | (unchangedRows ^ matched)) & ALL_ROWS;
  }
  return unchangedRows;
}

/**
 * Returns the length of the longest common subsequence, by Crochemore's bit-parallel recurrence. `lowerBound` is the
 * length of any common subsequence: a longer one skips fewer symbols, which bounds the diagonals to search.
 */
export function computeLcsLength(rows: Symbols, columns: Symbols, lowerBound: number = 0): number {
  if (lowerBound === Math.min(rows.length, columns.length)) return lowerBound;
  const rowMaskBySymbol = getSymbolTable(rows, columns);
  const carries = getCarryBuffer(columns.length).fill(0);
  let length = 0;
  for (let top = 0; top < rows.length; top += STRIP_ROWS) {
    const bottom = Math.min(rows.length, top + STRIP_ROWS);
    for (let row = top; row < bottom; row++) rowMaskBySymbol[rows[row]!]! |= 1 << (row - top);
    const start = Math.max(0, top - (rows.length - lowerBound));
    const end = Math.min(columns.length, bottom + columns.length - lowerBound);
    length += STRIP_ROWS - countBits(sweepStrip(rowMaskBySymbol, columns, carries, start, end));
    for (let row = top; row < bottom; row++) rowMaskBySymbol[rows[row]!] = 0;
  }
  return length;
}
