import { getMinimum } from './minimum';
import {
  DELETION,
  findErrorRanges,
  HIT,
  INSERTION,
  SUBSTITUTION,
  type Operations,
  type AlignmentRange,
} from './operations';
import type { Symbols } from './strip';

/** Errors at most this many hits apart are resolved together, because a better path may pair those hits differently. */
const MAX_GAP_HITS = 2;

/** Longer ranges are resolved in chunks, which keeps the time linear for a pair with no hits. */
const MAX_CHUNK_STEPS = 48;

/** Exceeds the hit count of any chunk, so that no number of hits offsets an error. */
const ERROR_COST = 2 * MAX_CHUNK_STEPS;

const MATRIX_WIDTH = MAX_CHUNK_STEPS + 1;
const costs = new Int32Array(MATRIX_WIDTH * MATRIX_WIDTH);
const similarities = new Float32Array(MATRIX_WIDTH * MATRIX_WIDTH);
const choices = new Uint8Array(MATRIX_WIDTH * MATRIX_WIDTH);
const UNREACHED = -1;

export interface SymbolPair {
  reference: Symbols;
  hypothesis: Symbols;
  computeSimilarity: (referenceIndex: number, hypothesisIndex: number) => number;
}

interface Chunk {
  referenceStart: number;
  hypothesisStart: number;
  height: number;
  width: number;
  /** Whether its script has a deletion or an insertion. */
  hasGap: boolean;
}

let operationBuffer = new Uint8Array(256);

function relaxCell(cell: number, operation: number, totalSimilarity: number): void {
  if (totalSimilarity < similarities[cell]!) return;
  similarities[cell] = totalSimilarity;
  choices[cell] = operation;
}

function fillCosts({ reference, hypothesis }: SymbolPair, chunk: Chunk): void {
  const { referenceStart, hypothesisStart, height, width } = chunk;
  for (let column = 0; column <= width; column++) {
    costs[column] = column * ERROR_COST;
    similarities[column] = UNREACHED;
  }
  for (let row = 1; row <= height; row++) {
    const symbol = reference[referenceStart + row - 1]!;
    let cell = row * MATRIX_WIDTH;
    let cost = (costs[cell] = row * ERROR_COST);
    similarities[cell++] = UNREACHED;
    for (let column = 0; column < width; column++, cell++) {
      const pairCost =
        costs[cell - MATRIX_WIDTH - 1]! + (symbol === hypothesis[hypothesisStart + column] ? -1 : ERROR_COST);
      costs[cell] = cost = getMinimum(pairCost, getMinimum(costs[cell - MATRIX_WIDTH]!, cost) + ERROR_COST);
      similarities[cell] = UNREACHED;
    }
  }
}

/** Fills `choices` backwards. It visits only cells on optimal paths, so few spellings are compared. */
function chooseOperations({ reference, hypothesis, computeSimilarity }: SymbolPair, chunk: Chunk): void {
  const { referenceStart, hypothesisStart, height, width } = chunk;
  similarities[height * MATRIX_WIDTH + width] = 0;
  for (let row = height; row >= 0; row--) {
    for (let column = width, cell = row * MATRIX_WIDTH + width; column >= 0; column--, cell--) {
      const totalSimilarity = similarities[cell]!;
      if (totalSimilarity === UNREACHED) continue;
      const costBeforeError = costs[cell]! - ERROR_COST;
      if (row > 0 && costs[cell - MATRIX_WIDTH] === costBeforeError)
        relaxCell(cell - MATRIX_WIDTH, DELETION, totalSimilarity);
      if (column > 0 && costs[cell - 1] === costBeforeError) relaxCell(cell - 1, INSERTION, totalSimilarity);
      if (row === 0 || column === 0) continue;
      const diagonal = cell - MATRIX_WIDTH - 1;
      const referenceIndex = referenceStart + row - 1;
      const hypothesisIndex = hypothesisStart + column - 1;
      if (reference[referenceIndex] === hypothesis[hypothesisIndex]) {
        if (costs[diagonal] === costs[cell]! + 1) relaxCell(diagonal, HIT, totalSimilarity);
      } else if (costs[diagonal] === costBeforeError)
        relaxCell(diagonal, SUBSTITUTION, totalSimilarity + computeSimilarity(referenceIndex, hypothesisIndex));
    }
  }
}

/** Whether another script can have the cost of `chunk` and at least its hits. */
function mayHaveTies({ reference, hypothesis }: SymbolPair, chunk: Chunk): boolean {
  const { referenceStart, hypothesisStart, height, width } = chunk;
  if (chunk.hasGap) return true;
  // Leaving the diagonal takes a deletion and an insertion, which only a hit off the diagonal can repay.
  for (let row = 0; row < height; row++)
    for (let column = 0; column < width; column++)
      if (row !== column && reference[referenceStart + row] === hypothesis[hypothesisStart + column]) return true;
  return false;
}

/** Appends the best paths through the chunks of `range` to `operationBuffer` at `length`, and returns the new length. */
function resolveRangeTies(pair: SymbolPair, operations: Operations, range: AlignmentRange, length: number): number {
  let { referenceStart, hypothesisStart } = range;
  for (let stepStart = range.stepStart; stepStart < range.stepEnd; stepStart += MAX_CHUNK_STEPS) {
    const stepEnd = Math.min(range.stepEnd, stepStart + MAX_CHUNK_STEPS);
    const chunk = { referenceStart, hypothesisStart, height: 0, width: 0, hasGap: false };
    for (let step = stepStart; step < stepEnd; step++) {
      if (operations[step] !== INSERTION) chunk.height++;
      if (operations[step] !== DELETION) chunk.width++;
    }
    chunk.hasGap = chunk.height + chunk.width < 2 * (stepEnd - stepStart);
    if (mayHaveTies(pair, chunk)) {
      fillCosts(pair, chunk);
      chooseOperations(pair, chunk);
      for (let cell = 0, end = chunk.height * MATRIX_WIDTH + chunk.width; cell !== end;) {
        const operation = (operationBuffer[length++] = choices[cell]!);
        cell += (operation === INSERTION ? 0 : MATRIX_WIDTH) + (operation === DELETION ? 0 : 1);
      }
    } else for (let step = stepStart; step < stepEnd; step++) operationBuffer[length++] = operations[step]!;
    referenceStart += chunk.height;
    hypothesisStart += chunk.width;
  }
  return length;
}

/** Among edit scripts with the cost of `operations`, prefers more hits, then substitutions with similar spelling. */
export function resolveScriptTies(pair: SymbolPair, operations: Operations): Operations {
  const maxLength = pair.reference.length + pair.hypothesis.length;
  if (operationBuffer.length < maxLength) operationBuffer = new Uint8Array(2 * maxLength);
  let length = 0;
  let copiedCount = 0;
  for (const range of findErrorRanges(operations, MAX_GAP_HITS)) {
    const isOneSided = range.referenceStart === range.referenceEnd || range.hypothesisStart === range.hypothesisEnd;
    if (isOneSided || range.stepEnd - range.stepStart === 1) continue;
    while (copiedCount < range.stepStart) operationBuffer[length++] = operations[copiedCount++]!;
    length = resolveRangeTies(pair, operations, range, length);
    copiedCount = range.stepEnd;
  }
  while (copiedCount < operations.length) operationBuffer[length++] = operations[copiedCount++]!;
  return operationBuffer.slice(0, length);
}
