import { memoizeLast } from '../../utils/memoize';
import type { Symbols } from '../../alignment/strip';
import type { Normalizer } from '../../normalization/normalizer';
import { encodeTokens, type ScoredText } from '../../normalization/token';
import type { Comparison } from '../../comparison/comparison';
import { createScratchBuffer } from './scratch';

/** Returns a lookup by word id that calls `compute` on first use. */
export function memoizeByWordId<Value>(
  normalizer: Normalizer,
  compute: (word: string) => Value,
): (id: number) => Value {
  const { entries } = normalizer.vocabulary;
  const values: Value[] = [];
  return (id) => {
    while (values.length <= id) values.push(compute(entries[values.length]!));
    return values[id]!;
  };
}

const getReferenceBuffer = createScratchBuffer();
const getHypothesisBuffer = createScratchBuffer();

const getReferenceIds = memoizeLast(({ tokens }: ScoredText, normalizer: Normalizer) =>
  encodeTokens(tokens, normalizer.vocabulary, getReferenceBuffer(tokens.length)),
);

/** Returns the scored tokens of the reference and the hypothesis as ids. Valid until called with another comparison. */
export const getWordIds = memoizeLast(
  ({ reference, hypothesis: { tokens }, normalizer }: Comparison): [Symbols, Symbols] => [
    getReferenceIds(reference, normalizer),
    encodeTokens(tokens, normalizer.vocabulary, getHypothesisBuffer(tokens.length)),
  ],
);
