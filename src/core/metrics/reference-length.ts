import { extent } from 'd3-array';
import { formatCount, formatQuantity } from '../utils/format';
import type { Counts } from './metric';

/** Whether the engines' paths through the reference differ in length. */
export function hasVaryingLength(totals: readonly Counts[]): boolean {
  return totals.some(({ referenceWords }) => referenceWords !== totals[0]!.referenceWords);
}

/** "1,200 reference words", or "1,180 to 1,200 reference words" where that depends on the engine's path. */
export function formatReferenceLength(totals: readonly Counts[]): string {
  const [min = 0, max = 0] = extent(totals, ({ referenceWords }) => referenceWords);
  return `${min < max ? `${formatCount(min)} to ` : ''}${formatQuantity(max, 'reference word')}`;
}
