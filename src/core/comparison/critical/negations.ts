import type { Normalizer } from '../../normalization/normalizer';
import type { ScoredText } from '../../normalization/token';
import { memoizeLast } from '../../utils/memoize';
import type { Comparison } from '../comparison';
import type { TokenRange } from '../sentences';
import type { CriticalError } from './critical-error';
import { compareMentions } from './mentions';
import { groupRepetitions } from './repetitions';
import { findTokenSteps, hasErrorInSteps } from './step-ranges';

/** A negation of several character tokens may differ from the affirmative only after its first: ません, ます. */
const UNSPACED_NEGATION_LENGTH = 2;

const CLAUSE_BREAK = /[,.?!\n]/;
const SENTENCE_BREAK = /[.?!\n]/;
const MAX_ECHO_DISTANCE = 6;

function findNegations(text: ScoredText, normalizer: Normalizer): TokenRange[][] {
  const { tokens } = text;
  const length = normalizer.language.spaced ? 1 : UNSPACED_NEGATION_LENGTH;
  const negations: TokenRange[] = [];
  for (let start = 0; start < tokens.length; start++)
    if (normalizer.isNegation(text, start)) negations.push({ start, end: Math.min(tokens.length, start + length) });
  return groupRepetitions(
    tokens,
    negations,
    (first, second) => tokens[first.start]!.text === tokens[second.start]!.text,
  );
}

/** Each group is one negation and its repetitions. */
export const getReferenceNegations = memoizeLast(findNegations);

/**
 * Whether the reference's negation at `index` stands alone between marks, and a correctly transcribed negation nearby in
 * its sentence says the same: either "no" of "No, nothing like that, no."
 */
function isEcho({ reference, operations, normalizer }: Comparison, index: number): boolean {
  const { tokens, transcript } = reference;
  const getGapBefore = (token: number): string =>
    token === 0 || token === tokens.length ? '.' : transcript.text.slice(tokens[token - 1]!.end, tokens[token]!.start);
  if (!CLAUSE_BREAK.test(getGapBefore(index)) || !CLAUSE_BREAK.test(getGapBefore(index + 1))) return false;
  let [start, end] = [index, index + 1];
  while (index - start < MAX_ECHO_DISTANCE && !SENTENCE_BREAK.test(getGapBefore(start))) start--;
  while (end - index <= MAX_ECHO_DISTANCE && !SENTENCE_BREAK.test(getGapBefore(end))) end++;
  for (let other = start; other < end; other++)
    if (
      normalizer.isNegation(reference, other) &&
      !hasErrorInSteps(operations, findTokenSteps(operations, 'reference', { start: other, end: other + 1 }))
    )
      return true;
  return false;
}

export function findNegationErrors(comparison: Comparison): CriticalError[] {
  const { reference, hypothesis, operations, normalizer } = comparison;
  const groups = {
    reference: getReferenceNegations(reference, normalizer),
    hypothesis: findNegations(hypothesis, normalizer),
  };
  return compareMentions(
    'negation',
    operations,
    groups,
    () => true,
    (unmatched, range) =>
      // A word in its stead, as in "Yes, I haven't", may change the answer.
      range.hypothesisEnd > range.hypothesisStart || !normalizer.language.spaced
        ? []
        : unmatched.reference.filter(({ start }) => isEcho(comparison, start)),
  );
}
