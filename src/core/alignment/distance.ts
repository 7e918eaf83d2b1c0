import { hasFewCommonSymbols } from './bag-distance';
import { Band } from './band';
import { getMinimum } from './minimum';
import { countAlignmentErrors } from './operations';
import type { Symbols } from './strip';
import { traceEdits } from './trace';

/** Up to this length, sweeping half of the matrix is faster than tracing a script. */
const MAX_PLAIN_LENGTH = 2048;

/** Cutting both texts into `n` slices divides the cost of a sweep by `n`, and adds a few edits for each cut. */
const MAX_SLICE_COUNT = 48;
const MIN_SLICE_LENGTH = 384;

/** Returns the exact edit distance, given that it is at most `limit`. */
export function computeBoundedDistance(rows: Symbols, columns: Symbols, limit: number): number {
  const band = new Band(rows, columns, limit, hasFewCommonSymbols(rows, columns));
  while (!band.isAtLastStrip) band.advance();
  return band.finish(false);
}

function computePlainDistance(rows: Symbols, columns: Symbols): number {
  return computeBoundedDistance(rows, columns, Math.max(rows.length, columns.length));
}

/**
 * Returns the cost of an edit script that aligns proportional slices. It is optimal for short texts, and nearly so for
 * unrelated ones.
 */
export function computeSlicedCost(rows: Symbols, columns: Symbols): number {
  const sliceCount = Math.min(MAX_SLICE_COUNT, Math.floor(Math.min(rows.length, columns.length) / MIN_SLICE_LENGTH));
  if (sliceCount <= 1) return computePlainDistance(rows, columns);
  const getSlice = (symbols: Symbols, index: number): Symbols =>
    symbols.subarray(
      Math.floor((index * symbols.length) / sliceCount),
      Math.floor(((index + 1) * symbols.length) / sliceCount),
    );
  let cost = 0;
  for (let index = 0; index < sliceCount; index++)
    cost += computePlainDistance(getSlice(rows, index), getSlice(columns, index));
  return cost;
}

/** Returns the exact edit distance. */
export function computeEditDistance(rows: Symbols, columns: Symbols): number {
  if (Math.min(rows.length, columns.length) <= MAX_PLAIN_LENGTH) return computePlainDistance(rows, columns);
  const limit = computeSlicedCost(rows, columns);
  return hasFewCommonSymbols(rows, columns)
    ? computeBoundedDistance(rows, columns, limit)
    : countAlignmentErrors(traceEdits(rows, columns, limit));
}

export function appendCodePoints(text: string, units: number[]): void {
  for (let index = 0; index < text.length; index++) {
    const point = text.codePointAt(index)!;
    units.push(point);
    if (point > 0xffff) index++;
  }
}

export function toCodePoints(text: string): Symbols {
  const points: number[] = [];
  appendCodePoints(text, points);
  return new Int32Array(points);
}

/** Only this many leading code units of a word are compared. */
const MAX_COMPARED_UNITS = 32;
const previousRowScores = new Uint8Array(MAX_COMPARED_UNITS + 1);
const columnUnits = new Uint16Array(MAX_COMPARED_UNITS);

/** From 0 for words with nothing in common to 1 for equal ones. */
export function computeSpellingSimilarity(first: string, second: string): number {
  // For single words, plain dynamic programming is faster than setting up a sweep.
  const height = Math.min(first.length, MAX_COMPARED_UNITS);
  const width = Math.min(second.length, MAX_COMPARED_UNITS);
  previousRowScores[0] = 0;
  for (let column = 0; column < width; column++) {
    previousRowScores[column + 1] = column + 1;
    columnUnits[column] = second.charCodeAt(column);
  }
  for (let row = 0; row < height; row++) {
    const unit = first.charCodeAt(row);
    let diagonal = row;
    let left = (previousRowScores[0] = row + 1);
    for (let column = 0; column < width; column++) {
      const above = previousRowScores[column + 1]!;
      left = getMinimum(getMinimum(left, above) + 1, diagonal + (((unit ^ columnUnits[column]!) + 0xffff) >> 16));
      previousRowScores[column + 1] = left;
      diagonal = above;
    }
  }
  return 1 - previousRowScores[width]! / Math.max(height, width, 1);
}
