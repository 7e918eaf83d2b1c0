import { findFirstIndex } from '../../utils/bisect';
import { resolveDiffBookmark, findRowOfStep, type DiffBookmark } from './locate';
import type { DiffOutline } from './outline';

/** Up to this many rows are all rendered, so that the browser can search them. */
export const MAX_UNVIRTUALIZED_ROWS = 80;

/** Rows on each side of a bookmark: a few screenfuls. */
const PRELOADED_ROW_RADIUS = 32;

interface VisibleRows {
  outline: DiffOutline;
  rows: Int32Array;
}

/** Returns the position in `rows` of the row that contains `step` or, if a filter hides it, of the next row. */
export function findVisibleRowPosition({ rows, outline }: VisibleRows, step: number): number {
  const row = findRowOfStep(outline, step);
  return Math.min(
    rows.length - 1,
    findFirstIndex(rows.length, (position) => rows[position]! >= row),
  );
}

/** Returns the rows to send with the outline, so that a diff loads in one round trip to a worker. */
export function getInitialRows(visibleRows: VisibleRows, bookmarks: readonly DiffBookmark[]): number[] {
  const { outline, rows } = visibleRows;
  if (rows.length <= MAX_UNVIRTUALIZED_ROWS) return [...rows];
  const steps = bookmarks.flatMap((bookmark) => resolveDiffBookmark(outline, bookmark) ?? []);
  const nearbyRows = (steps.length > 0 ? steps : [0]).flatMap((step) => {
    const position = findVisibleRowPosition(visibleRows, step);
    return [...rows.subarray(Math.max(0, position - PRELOADED_ROW_RADIUS), position + PRELOADED_ROW_RADIUS)];
  });
  return [...new Set(nearbyRows)];
}
