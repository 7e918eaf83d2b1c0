import type { Normalizer } from '../../normalization/normalizer';
import { areQuantitiesEqual, type Quantity } from '../../normalization/numbers/quantities';
import type { ScoredText } from '../../normalization/token';
import { memoizeLast } from '../../utils/memoize';
import type { Comparison } from '../comparison';
import type { CriticalError } from './critical-error';
import { compareMentions } from './mentions';
import { createQuantityExemptions } from './quantity-exemptions';
import { groupRepetitions } from './repetitions';

function findQuantityGroups(text: ScoredText, normalizer: Normalizer): Quantity[][] {
  // "Oh" and the letter O are zeros only among other digits.
  const isInterjection = ({ start, value }: Quantity): boolean =>
    /^0+$/.test(value) && /^o+h?\b/.test(text.tokens[start]!.word.key);
  const quantities = normalizer.findQuantities(text).filter((quantity) => !isInterjection(quantity));
  return groupRepetitions(text.tokens, quantities, areQuantitiesEqual);
}

/** Each group is one quantity and its repetitions. */
export const getReferenceQuantities = memoizeLast(findQuantityGroups);

export function findNumberErrors(comparison: Comparison): CriticalError[] {
  const { reference, hypothesis, operations, normalizer } = comparison;
  const groups = {
    reference: getReferenceQuantities(reference, normalizer),
    hypothesis: findQuantityGroups(hypothesis, normalizer),
  };
  return compareMentions('number', operations, groups, areQuantitiesEqual, createQuantityExemptions(comparison));
}
