import { Band, MAX_SKIPPING_ERROR_RATE } from './band';
import { computeBoundedDistance } from './distance';
import { STRIP_ROWS, type Symbols } from './strip';

/** A range of rows and columns (ends exclusive) and its `cost` in a known edit script. The cells between ranges match. */
export interface EditRange {
  rowStart: number;
  rowEnd: number;
  columnEnd: number;
  cost: number;
}

/** Below this cost a band is too narrow to skip any of it. */
const MIN_COST = 256;
const MARGIN = 8;
/** Less than a strip adds to the scores of unrelated passages. */
const MIN_STRIP_GAIN = STRIP_ROWS / 2;

/** How many anchors before and after a cheaper passage are realigned at first, and the factor for each retry. */
const FIRST_RADIUS = 1;
const RADIUS_GROWTH = 4;

/** A cell of the known script, with the script's cost up to it and how far that exceeds the cell's lower bound. */
interface Anchor {
  row: number;
  column: number;
  cost: number;
  excess: number;
}

/**
 * Returns, per strip, the score below which a block must be swept, so that no path through skipped blocks undercuts the
 * script. It is a little above the script's cost, and rises ahead of a burst of errors.
 */
function computeThresholds(rowCount: number, ranges: readonly EditRange[]): Int32Array {
  const thresholds = new Int32Array(Math.floor(rowCount / STRIP_ROWS) + 1);
  let diagonal = 0;
  for (const { rowStart, rowEnd, columnEnd, cost } of ranges) {
    // Where a passage is repeated, an equally cheap path has the gap one repetition earlier.
    const earliestRow = Math.max(0, rowStart - Math.abs(columnEnd - rowEnd - diagonal));
    thresholds[Math.floor(earliestRow / STRIP_ROWS)]! += cost;
    diagonal = columnEnd - rowEnd;
  }
  thresholds[0]! += MARGIN;
  for (let strip = 1; strip < thresholds.length; strip++) thresholds[strip]! += thresholds[strip - 1]!;
  for (let strip = thresholds.length - 2; strip >= 0; strip--)
    thresholds[strip] = Math.max(thresholds[strip]!, thresholds[strip + 1]! - MIN_STRIP_GAIN);
  return thresholds;
}

/** Sweeps `band`, and returns the anchors at both ends and wherever the script enters a strip between two ranges. */
function measureAnchors(
  band: Band,
  rows: Symbols,
  columns: Symbols,
  ranges: readonly EditRange[],
  limit: number,
): Anchor[] {
  const thresholds = computeThresholds(rows.length, ranges);
  const anchors: Anchor[] = [{ row: 0, column: 0, cost: 0, excess: 0 }];
  for (let next = 0, cost = 0, diagonal = 0; !band.isAtLastStrip;) {
    band.advance(thresholds[band.row / STRIP_ROWS]);
    const { row } = band;
    for (; next < ranges.length && ranges[next]!.rowEnd <= row; next++) {
      cost += ranges[next]!.cost;
      diagonal = ranges[next]!.columnEnd - ranges[next]!.rowEnd;
    }
    if (next === ranges.length || ranges[next]!.rowStart >= row)
      anchors.push({ row, column: row + diagonal, cost, excess: cost - band.getScore(row + diagonal) });
  }
  anchors.push({ row: rows.length, column: columns.length, cost: limit, excess: limit - band.finish(false) });
  return anchors;
}

/** Returns how much cheaper the script becomes when it is realigned within `radius` anchors of each change in excess. */
function computeSaving(rows: Symbols, columns: Symbols, anchors: readonly Anchor[], radius: number): number {
  const spans: { start: number; end: number }[] = [];
  for (let index = 1; index < anchors.length; index++) {
    if (anchors[index]!.excess === anchors[index - 1]!.excess) continue;
    const start = Math.max(0, index - 1 - radius);
    const end = Math.min(anchors.length - 1, index + radius);
    const previous = spans.at(-1);
    if (previous && start <= previous.end) previous.end = end;
    else spans.push({ start, end });
  }
  let saving = 0;
  for (const { start, end } of spans) {
    const [first, last] = [anchors[start]!, anchors[end]!];
    const cost = last.cost - first.cost;
    saving +=
      cost -
      computeBoundedDistance(rows.subarray(first.row, last.row), columns.subarray(first.column, last.column), cost);
  }
  return saving;
}

/**
 * Returns the exact edit distance, given the `ranges` of any edit script, in order. The nearer that script is to the
 * optimum, the faster.
 *
 * A sweep that skips what is far above the script's cost gives a lower bound. The script is then realigned wherever the
 * bound rose less than its cost, until the two are equal or the whole of it is realigned.
 */
export function computeDistanceFromScript(rows: Symbols, columns: Symbols, ranges: readonly EditRange[]): number {
  let limit = 0;
  for (const { cost } of ranges) limit += cost;
  if (limit < MIN_COST || limit > MAX_SKIPPING_ERROR_RATE * rows.length)
    return computeBoundedDistance(rows, columns, limit);
  const band = new Band(rows, columns, limit, false);
  const anchors = measureAnchors(band, rows, columns, ranges, limit);
  const maxSaving = anchors.at(-1)!.excess;
  if (maxSaving === 0 || !band.hasSkippedBlocks) return limit - maxSaving;
  for (let radius = FIRST_RADIUS; ; radius *= RADIUS_GROWTH) {
    const saving = computeSaving(rows, columns, anchors, radius);
    if (saving === maxSaving || radius >= anchors.length) return limit - saving;
  }
}
