import { findFirstIndex } from '../utils/bisect';
import type { Symbols } from './strip';

/** Symbols with a time interval each. The intervals need not be in order. */
export interface TimedSymbols {
  symbols: Symbols;
  starts: Float64Array;
  ends: Float64Array;
}

/**
 * Returns the minimum edit distance where two symbols may be a hit or a substitution only if their intervals overlap.
 * It takes linear memory, and time proportional to the number of overlapping pairs where the intervals are in order.
 */
export function computeTimedEditDistance(rows: TimedSymbols, columns: TimedSymbols): number {
  const { symbols, starts, ends } = columns;
  const columnCount = symbols.length;
  const latestEnds = ends.slice();
  const earliestStarts = starts.slice();
  for (let index = 1; index < columnCount; index++) latestEnds[index] = Math.max(ends[index]!, latestEnds[index - 1]!);
  for (let index = columnCount - 2; index >= 0; index--)
    earliestStarts[index] = Math.min(starts[index]!, earliestStarts[index + 1]!);

  // The maximum saving over deleting and inserting everything, by column count. A hit saves 2 and a substitution 1.
  const savings = new Int32Array(columnCount + 1);
  // Entries after `frontier` are not yet written, and equal the one at `frontier`.
  let frontier = 0;
  rows.symbols.forEach((symbol, row) => {
    const [start, end] = [rows.starts[row]!, rows.ends[row]!];
    const first = findFirstIndex(columnCount, (index) => latestEnds[index]! > start);
    const limit = findFirstIndex(columnCount, (index) => earliestStarts[index]! >= end);
    for (; frontier < limit; frontier++) savings[frontier + 1] = savings[frontier]!;
    let diagonal = savings[first]!;
    for (let column = first; column < frontier; column++) {
      const above = savings[column + 1]!;
      if (column >= limit && above >= savings[column]!) break;
      const overlaps = ends[column]! > start && starts[column]! < end;
      const paired = overlaps ? diagonal + (symbols[column] === symbol ? 2 : 1) : 0;
      savings[column + 1] = Math.max(above, savings[column]!, paired);
      diagonal = above;
    }
  });
  return rows.symbols.length + columnCount - savings[frontier]!;
}
