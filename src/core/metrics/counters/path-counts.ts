import { getCauseMask } from '../../normalization/rules/registry';
import type { Counter } from '../metric';
import { formatQuantity } from '../../utils/format';

const fields = ['absorbedWords', 'approximatePaths'] as const;
export type PathField = (typeof fields)[number];

const ABSORBED_MASK = getCauseMask('absorbed');

export const pathCounter: Counter<PathField> = {
  id: 'referencePaths',
  fields,
  count({ hypothesis, isApproximate }) {
    let absorbedWords = 0;
    for (const { rules } of hypothesis.removed) if (rules === ABSORBED_MASK) absorbedWords++;
    return { absorbedWords, approximatePaths: isApproximate ? 1 : 0 };
  },
};

export function describeApproximatePaths(count: number): string {
  return `For ${formatQuantity(count, 'transcript')}, the search of the reference’s paths reached its memory limit, so the error count may exceed the minimum.`;
}
