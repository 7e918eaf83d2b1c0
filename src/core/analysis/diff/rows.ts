import { HIT, type AlignmentRange } from '../../alignment/operations';
import type { Comparison } from '../../comparison/comparison';
import { getRowRanges } from './row-layout';
import { createWordSpan, type DiffSpan } from './diff-span';
import { findTurnAt } from '../../comparison/speakers';
import { getStepsInRange, type AlignmentSide, type AlignmentStep } from '../../comparison/alignment-steps';
import { createSourceSpans } from './source-spans';
import { findOverlappedSpeakers } from './overlap';

export interface DiffRowHeader {
  index: number;
  stepStart: number;
  stepEnd: number;
  errorCount: number;
  speaker?: string;
  /** Whether a speaker's turn starts here without a label in the row's text. */
  startsTurn: boolean;
  /** The other speakers who are talking meanwhile. */
  overlappedSpeakers: string[];
}

export interface DiffRow extends DiffRowHeader, Record<AlignmentSide, DiffSpan[]> {}

export interface DiffRowOptions {
  /** All rows when absent. */
  indexes?: readonly number[];
  asScored?: boolean;
}

export function createRowHeader(comparison: Comparison, index: number, showsLabels: boolean = false): DiffRowHeader {
  const row = getRowRanges(comparison)[index]!;
  const { stepStart, stepEnd, referenceStart, referenceEnd } = row;
  const errorCount = comparison.operations.subarray(stepStart, stepEnd).filter((operation) => operation !== HIT).length;
  const turn = findTurnAt(comparison.reference, referenceStart);
  const startsTurn = turn?.token === referenceStart && referenceEnd > referenceStart && !(turn.hasLabel && showsLabels);
  return {
    index,
    stepStart,
    stepEnd,
    errorCount,
    speaker: turn?.speaker,
    startsTurn,
    overlappedSpeakers: findOverlappedSpeakers(comparison, row),
  };
}

function createScoredSpans(
  comparison: Comparison,
  _row: AlignmentRange,
  steps: AlignmentStep[],
  side: AlignmentSide,
): DiffSpan[] {
  const separator = comparison.normalizer.language.spaced ? [{ text: ' ' }] : [];
  return steps.flatMap((step) => (step[side] ? [createWordSpan(comparison, step, side, true), ...separator] : []));
}

/**
 * Creates the rows of a diff. Each deletion is one span of the reference, and each other error one span of the
 * hypothesis.
 */
export function createDiffRows(comparison: Comparison, { indexes, asScored = false }: DiffRowOptions = {}): DiffRow[] {
  const rows = getRowRanges(comparison);
  const createSpans = asScored ? createScoredSpans : createSourceSpans;
  return (indexes ?? [...rows.keys()]).map((index) => {
    const row = rows[index]!;
    const steps = getStepsInRange(comparison, row);
    return {
      ...createRowHeader(comparison, index, !asScored),
      reference: createSpans(comparison, row, steps, 'reference'),
      hypothesis: createSpans(comparison, row, steps, 'hypothesis'),
    };
  });
}
