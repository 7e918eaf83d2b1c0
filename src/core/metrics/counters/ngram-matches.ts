import type { Symbols } from '../../alignment/strip';
import type { Comparison } from '../../comparison/comparison';
import { getErrorRuns } from '../../comparison/alignment-steps';
import type { Counts, Counter } from '../metric';
import { memoizeLast } from '../../utils/memoize';
import { encodeSubwords } from '../units/characters';
import { countMatchingNgrams, countNgrams, type Difference } from '../units/ngrams';
import { getWordIds } from '../units/vocabulary';

const NGRAM_LENGTHS = [1, 2, 3, 4] as const;
type NgramLength = (typeof NGRAM_LENGTHS)[number];

export type NgramField<Unit extends string> =
  | `${Unit}ReferenceLength`
  | `${Unit}Matches${NgramLength}`
  | `${Unit}Ngrams${NgramLength}`;

export interface NgramCounter<Unit extends string> extends Counter<NgramField<Unit>> {
  referenceLength: NgramField<Unit>;
  /** By n-gram length, from 1: the fields that count the hypothesis's n-grams, and those that the reference has. */
  orders: { ngrams: NgramField<Unit>; matches: NgramField<Unit> }[];
  countComparison(comparison: Comparison): Counts<NgramField<Unit>>;
}

function createNgramCounter<Unit extends string>(
  unit: Unit,
  encode: (comparison: Comparison) => [reference: Symbols, hypothesis: Symbols, differences: Difference[]],
): NgramCounter<Unit> {
  const referenceLength = `${unit}ReferenceLength` as const;
  const orders = NGRAM_LENGTHS.map((length) => ({
    ngrams: `${unit}Ngrams${length}` as const,
    matches: `${unit}Matches${length}` as const,
  }));
  const fields = [referenceLength, ...orders.flatMap(({ ngrams, matches }) => [ngrams, matches])];
  const zeroCounts = Object.fromEntries(fields.map((field) => [field, 0])) as Counts<NgramField<Unit>>;
  const countComparison = memoizeLast((comparison: Comparison) => {
    const [reference, hypothesis, differences] = encode(comparison);
    const matchCounts = countMatchingNgrams(reference, hypothesis, differences);
    const counts = { ...zeroCounts };
    counts[referenceLength] = reference.length;
    orders.forEach(({ ngrams, matches }, index) => {
      counts[ngrams] = countNgrams(hypothesis.length, index + 1);
      counts[matches] = matchCounts[index]!;
    });
    return counts;
  });
  return {
    id: `${unit}Ngrams`,
    fields,
    referenceLength,
    orders,
    countComparison,
    count: (comparison) => countComparison(comparison),
  };
}

export const wordNgramCounter = createNgramCounter('word', (comparison) => [
  ...getWordIds(comparison),
  getErrorRuns(comparison.operations),
]);

export const subwordNgramCounter = createNgramCounter('subword', (comparison) => {
  const [reference, hypothesis] = encodeSubwords(comparison);
  const differences = getErrorRuns(comparison.operations).map((run) => ({
    referenceStart: reference.starts[run.referenceStart]!,
    referenceEnd: reference.starts[run.referenceEnd]!,
    hypothesisStart: hypothesis.starts[run.hypothesisStart]!,
    hypothesisEnd: hypothesis.starts[run.hypothesisEnd]!,
  }));
  return [reference.symbols, hypothesis.symbols, differences];
});
