import { hasFewCommonSymbols } from './bag-distance';
import { Band, MAX_SKIPPING_ERROR_RATE } from './band';
import { countAlignmentErrors, DELETION, HIT, INSERTION, SUBSTITUTION, type Operations } from './operations';
import {
  BLOCK_COLUMNS,
  BLOCK_FIELDS,
  findMinBlockScore,
  frontier,
  getVerticalHistory,
  STRIP_ROWS,
  type Symbols,
} from './strip';

/** If all strips' top edges fit in this many bytes, all are stored; otherwise most are computed twice. */
const CHECKPOINT_BYTES = 1 << 23;

const FIRST_MARGIN = 64;
const MARGIN_GROWTH = 4;

/** A stack of bands, each stored as its blocks and then its `row`, `left` and `right`. */
let checkpoints = new Int32Array(0);
let checkpointLength = 0;
let operationBuffer = new Uint8Array(256);

function pushCheckpoint({ row, left, right }: Band): void {
  const blocks = frontier.subarray(BLOCK_FIELDS * left, BLOCK_FIELDS * right + 1);
  if (checkpointLength + blocks.length + 3 > checkpoints.length) {
    const previous = checkpoints;
    checkpoints = new Int32Array(2 * (checkpointLength + blocks.length + 3));
    checkpoints.set(previous);
  }
  checkpoints.set(blocks, checkpointLength);
  checkpointLength += blocks.length;
  checkpoints[checkpointLength++] = row;
  checkpoints[checkpointLength++] = left;
  checkpoints[checkpointLength++] = right;
}

function popCheckpoint(band: Band): void {
  band.right = checkpoints[--checkpointLength]!;
  band.left = checkpoints[--checkpointLength]!;
  band.row = checkpoints[--checkpointLength]!;
  const end = checkpointLength;
  checkpointLength -= BLOCK_FIELDS * (band.right - band.left) + 1;
  frontier.set(checkpoints.subarray(checkpointLength, end), BLOCK_FIELDS * band.left);
}

/**
 * Traces a script back from the last strip of `band`, preferring a hit, then a deletion, then a substitution. Returns it
 * with the score of the last cell.
 */
function traceBack(band: Band, rows: Symbols, columns: Symbols): { operations: Operations; endScore: number } {
  let row = rows.length;
  let column = columns.length;
  if (operationBuffer.length < row + column) operationBuffer = new Uint8Array(2 * (row + column));
  const operations = operationBuffer;
  let step = row + column;
  let endScore = -1;
  for (;;) {
    const top = band.row;
    const left = band.narrowToTarget();
    let score = band.finish(true);
    const verticalHistory = getVerticalHistory();
    if (endScore < 0) endScore = score;
    while (row > top) {
      const bit = 1 << (row - 1 - top);
      const positiveMaskIndex = 4 * (column - 1 - left) + (row - top > 32 ? 2 : 0);
      let operation: number;
      if (column === left) operation = DELETION;
      else if (rows[row - 1] === columns[column - 1]) operation = HIT;
      else if (verticalHistory[positiveMaskIndex]! & bit) operation = DELETION;
      else operation = column - 1 > left && verticalHistory[positiveMaskIndex - 3]! & bit ? INSERTION : SUBSTITUTION;
      operations[--step] = operation;
      if (operation !== HIT) score--;
      if (operation !== INSERTION) row--;
      if (operation !== DELETION) column--;
    }
    if (row === 0) break;
    band.setTarget(row, column, score);
    popCheckpoint(band);
    while (!band.isAtLastStrip) {
      pushCheckpoint(band);
      band.advance();
    }
  }
  for (; column > 0; column--) operations[--step] = INSERTION;
  return { operations: operations.slice(step, rows.length + columns.length), endScore };
}

/** Assumes that the optimal path is within `margin` of the row's minimum, or further if the texts are unrelated. */
function estimateThreshold({ row, left, right }: Band, margin: number): number {
  const minScore = findMinBlockScore(left, right);
  return minScore + margin + 3 * Math.max(0, minScore - Math.ceil(MAX_SKIPPING_ERROR_RATE * row));
}

/**
 * Returns one minimum-cost edit script from `rows` to `columns`. `expectedCost` affects only the running time.
 *
 * A sweep that skips blocks gives a lower bound, so a traced script with that cost is optimal. Any other script gives
 * the limit for a sweep that skips fewer.
 */
export function traceEdits(
  rows: Symbols,
  columns: Symbols,
  expectedCost?: number,
  checkpointBytes: number = CHECKPOINT_BYTES,
): Operations {
  const usesBagDistance = hasFewCommonSymbols(rows, columns);
  const stripCount = Math.ceil(rows.length / STRIP_ROWS);
  const maxCost = Math.max(rows.length, columns.length);
  let limit = Math.min(expectedCost ?? maxCost, maxCost);
  for (let margin = FIRST_MARGIN; ; margin = MARGIN_GROWTH * margin + Math.abs(columns.length - rows.length)) {
    const band = new Band(rows, columns, limit, usesBagDistance);
    const bandBytes = (4 * BLOCK_FIELDS * Math.min(columns.length, limit + STRIP_ROWS)) / BLOCK_COLUMNS;
    const stride = stripCount * bandBytes <= checkpointBytes ? 1 : Math.ceil(Math.sqrt(stripCount));
    checkpointLength = 0;
    for (let strip = 0; !band.isAtLastStrip; strip++) {
      if (strip % stride === 0) pushCheckpoint(band);
      band.advance(estimateThreshold(band, margin));
    }
    const { operations, endScore } = traceBack(band, rows, columns);
    const cost = countAlignmentErrors(operations);
    if (cost === endScore && cost <= limit) return operations;
    limit = Math.min(cost, maxCost);
  }
}
