import { DELETION, INSERTION, type Operations, type StepRange } from '../alignment/operations';
import type { Comparison } from './comparison';
import type { BatchResult, MergeContext } from './analysis-job';
import type { DiffLocation } from '../model/diff-location';
import { memoizeLast } from '../utils/memoize';
import { quoteTokens, type ContextQuote } from './quote';

/** The same steps of an alignment on both sides. */
export interface AlignmentExcerpt {
  /** The step to select in the diff. */
  step: number;
  reference: ContextQuote;
  hypothesis: ContextQuote;
}

/** The first excerpts of a batch, each with its recording's index in the batch, and the total count. */
export interface BatchExcerpts {
  total: number;
  excerpts: (AlignmentExcerpt & { recording: number })[];
}

export interface LocatedExcerpts {
  total: number;
  excerpts: (AlignmentExcerpt & { location: DiffLocation })[];
}

const CONTEXT_TOKENS = { spaced: 5, unspaced: 12 };
const MAX_EXCERPTS = 500;

/** For each step and for the end, how many tokens of each side come before it. */
const countTokensBeforeSteps = memoizeLast((operations: Operations) => {
  const referenceCounts = new Int32Array(operations.length + 1);
  const hypothesisCounts = new Int32Array(operations.length + 1);
  operations.forEach((operation, step) => {
    referenceCounts[step + 1] = referenceCounts[step]! + Number(operation !== INSERTION);
    hypothesisCounts[step + 1] = hypothesisCounts[step]! + Number(operation !== DELETION);
  });
  return { referenceCounts, hypothesisCounts };
});

/** `selectedStep` defaults to `stepStart`. */
export interface ExcerptRange extends StepRange {
  selectedStep?: number;
}

/** Quotes the ranges that `findRanges` returns for one engine's comparison in each recording of a batch. */
export function collectExcerpts(
  comparisons: Comparison[],
  findRanges: (comparison: Comparison) => ExcerptRange[],
  includeMarks: boolean = false,
): BatchExcerpts {
  const collected: BatchExcerpts = { total: 0, excerpts: [] };
  comparisons.forEach((comparison, recording) => {
    const { reference, hypothesis, operations, normalizer } = comparison;
    const contextTokens = CONTEXT_TOKENS[normalizer.language.spaced ? 'spaced' : 'unspaced'];
    const options = { contextTokens, includeMarks, emptyRangeAnchor: 'next' } as const;
    for (const { stepStart, stepEnd, selectedStep = stepStart } of findRanges(comparison)) {
      if (++collected.total > MAX_EXCERPTS) continue;
      const { referenceCounts, hypothesisCounts } = countTokensBeforeSteps(operations);
      collected.excerpts.push({
        recording,
        step: selectedStep,
        reference: quoteTokens(
          reference,
          { start: referenceCounts[stepStart]!, end: referenceCounts[stepEnd]! },
          options,
        ),
        hypothesis: quoteTokens(
          hypothesis,
          { start: hypothesisCounts[stepStart]!, end: hypothesisCounts[stepEnd]! },
          options,
        ),
      });
    }
  });
  return collected;
}

export function mergeExcerpts(
  batches: BatchResult<BatchExcerpts>[],
  { plan, parameters: { engine } }: MergeContext<{ engine: number }>,
): LocatedExcerpts {
  const merged: LocatedExcerpts = { total: 0, excerpts: [] };
  for (const { offset, result } of batches) {
    merged.total += result.total;
    for (const { recording, ...excerpt } of result.excerpts.slice(0, MAX_EXCERPTS - merged.excerpts.length)) {
      const location = {
        recording: plan.recordings[offset + recording]!.id,
        engine: plan.engines[engine]!.name,
        step: excerpt.step,
      };
      merged.excerpts.push({ ...excerpt, location });
    }
  }
  return merged;
}
