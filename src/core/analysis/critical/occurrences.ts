import type { ComparedBatch, Comparison } from '../../comparison/comparison';
import type { CriticalError } from '../../comparison/critical/critical-error';
import {
  computeCriticalMasks,
  findCriticalErrors,
  getKindsInMask,
} from '../../comparison/critical/find-critical-errors';
import { quoteTokens, type ContextQuote } from '../../comparison/quote';
import { findTurnAt } from '../../comparison/speakers';
import type { CriticalKind } from '../../model/critical-kinds';

/** A critical error with its location and text. The counts of one kind add up to that kind's metric. */
export interface CriticalOccurrence extends CriticalError {
  /** The index in the batch or, after batches are merged, in the plan. */
  recording: number;
  /** The index in the plan. */
  engine: number;
  /** The other kinds that share a step with it, such as the dropped passage that a lost negation is in. */
  otherKinds: CriticalKind[];
  /** The reference's speaker, or the empty string. */
  speaker: string;
  reference: ContextQuote;
  hypothesis: ContextQuote;
  language: string;
}

const CONTEXT_TOKENS = { spaced: 6, unspaced: 14 };
const MAX_QUOTE_TOKENS = { spaced: 30, unspaced: 70 };

function listOccurrences(comparison: Comparison, recording: number, engine: number): CriticalOccurrence[] {
  const errors = findCriticalErrors(comparison);
  if (errors.length === 0) return [];
  const { reference, hypothesis, normalizer } = comparison;
  const script = normalizer.language.spaced ? 'spaced' : 'unspaced';
  const options = {
    contextTokens: CONTEXT_TOKENS[script],
    maxTokens: MAX_QUOTE_TOKENS[script],
    emptyRangeAnchor: 'next',
  } as const;
  const masks = computeCriticalMasks(comparison, errors);
  return errors.map((error) => {
    const { stepStart, stepEnd, referenceStart, referenceEnd, hypothesisStart, hypothesisEnd } = error.range;
    const mask = masks.subarray(stepStart, stepEnd).reduce((union, stepMask) => union | stepMask, 0);
    // An insertion belongs to the speaker of the preceding word.
    const speakerToken = referenceEnd > referenceStart ? referenceStart : Math.max(0, referenceStart - 1);
    return {
      ...error,
      recording,
      engine,
      otherKinds: getKindsInMask(mask).filter((kind) => kind !== error.kind),
      speaker: findTurnAt(reference, speakerToken)?.speaker ?? '',
      reference: quoteTokens(reference, { start: referenceStart, end: referenceEnd }, options),
      hypothesis: quoteTokens(hypothesis, { start: hypothesisStart, end: hypothesisEnd }, options),
      language: normalizer.language.tag,
    };
  });
}

/** Ordered by recording, engine and step. */
export function listCriticalOccurrences({ recordings }: ComparedBatch): CriticalOccurrence[] {
  return recordings.flatMap(({ comparisons }, recording) =>
    comparisons.flatMap((comparison, engine) => listOccurrences(comparison, recording, engine)),
  );
}
