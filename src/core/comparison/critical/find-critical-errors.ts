import { CRITICAL_KIND_IDS, type CriticalKind } from '../../model/critical-kinds';
import { memoizeByReference } from '../../utils/memoize';
import { getErrorRuns } from '../alignment-steps';
import type { Comparison } from '../comparison';
import type { CriticalError } from './critical-error';
import { findNameErrors } from './names';
import { findNegationErrors } from './negations';
import { findLoops, findPassages } from './passages';
import { findNumberErrors } from './quantities';

const FINDERS: Record<CriticalKind, (comparison: Comparison) => CriticalError[]> = {
  negation: findNegationErrors,
  number: findNumberErrors,
  name: findNameErrors,
  dropped: (comparison) => findPassages(comparison, 'dropped'),
  invented: (comparison) => findPassages(comparison, 'invented'),
  loop: findLoops,
};

/** Returns the critical errors of `kinds`, ordered by their first step. */
export function findCriticalErrors(
  comparison: Comparison,
  kinds: readonly CriticalKind[] = CRITICAL_KIND_IDS,
): CriticalError[] {
  if (getErrorRuns(comparison.operations).length === 0) return [];
  return kinds
    .flatMap((kind) => FINDERS[kind](comparison))
    .sort((first, second) => first.range.stepStart - second.range.stepStart);
}

/** For each step, a bit for each kind of `CRITICAL_KIND_IDS` whose occurrence includes it. */
export function computeCriticalMasks({ operations }: Comparison, errors: readonly CriticalError[]): Uint8Array {
  const masks = new Uint8Array(operations.length);
  for (const { kind, range } of errors) {
    const bit = 1 << CRITICAL_KIND_IDS.indexOf(kind);
    for (let step = range.stepStart; step < range.stepEnd; step++) masks[step]! |= bit;
  }
  return masks;
}

export const getCriticalMasks = memoizeByReference((comparison: Comparison) =>
  computeCriticalMasks(comparison, findCriticalErrors(comparison)),
);

export function getKindsInMask(mask: number): CriticalKind[] {
  return CRITICAL_KIND_IDS.filter((_, index) => mask & (1 << index));
}
