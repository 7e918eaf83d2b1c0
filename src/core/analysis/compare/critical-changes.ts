import type { ComparedBatch, Comparison } from '../../comparison/comparison';
import type { CriticalError } from '../../comparison/critical/critical-error';
import { findCriticalErrors } from '../../comparison/critical/find-critical-errors';
import type { TokenRange } from '../../comparison/sentences';
import { CRITICAL_KIND_IDS, type CriticalKind } from '../../model/critical-kinds';
import { findFirstIndex } from '../../utils/bisect';
import { getOtherRole, mapPair, PAIR_ROLES, type Pair } from './engine-pair';
import { createThreeWayExcerpt, mapReferenceRange, type ThreeWayExcerpt } from './three-way';

/** `new` is wrong only in the candidate, `fixed` only in the baseline, and `shared` in both. */
export type ChangeStatus = 'new' | 'fixed' | 'shared';

/** The `new` and `shared` changes are the candidate's critical errors. */
export interface CriticalChange extends ThreeWayExcerpt, Pick<CriticalError, 'kind' | 'count'> {
  status: ChangeStatus;
}

/** Sums the counts of the `errors`, which are in step order, that overlap `range`. An insertion need only touch it. */
function countOverlappingErrors(errors: CriticalError[], { start, end }: TokenRange): number {
  let count = 0;
  const firstIndex = findFirstIndex(errors.length, (index) => errors[index]!.range.referenceEnd >= start);
  for (let index = firstIndex; index < errors.length && errors[index]!.range.referenceStart <= end; index++) {
    const { referenceStart, referenceEnd } = errors[index]!.range;
    const isInsertion = start === end || referenceStart === referenceEnd;
    if (isInsertion || (referenceStart < end && referenceEnd > start)) count += errors[index]!.count;
  }
  return count;
}

function listKindChanges(comparisons: Pair<Comparison>, kind: CriticalKind, recording: number): CriticalChange[] {
  const errors = mapPair((role) => findCriticalErrors(comparisons[role], [kind]));
  return PAIR_ROLES.flatMap((role) =>
    errors[role].flatMap(({ count, range }): CriticalChange[] => {
      const otherRole = getOtherRole(role);
      const otherRange = mapReferenceRange(comparisons[role], comparisons[otherRole], range);
      // A short passage of the other engine does not account for a long one.
      const isShared = 2 * countOverlappingErrors(errors[otherRole], otherRange) > count;
      if (isShared && role === 'baseline') return [];
      const status = role === 'baseline' ? 'fixed' : isShared ? 'shared' : 'new';
      return [{ ...createThreeWayExcerpt(comparisons, role, range, recording), kind, count, status }];
    }),
  );
}

export function listCriticalChanges({ recordings }: ComparedBatch, engines: Pair<number>): CriticalChange[] {
  return recordings.flatMap(({ comparisons }, recording) => {
    const pair = mapPair((role) => comparisons[engines[role]]!);
    return CRITICAL_KIND_IDS.flatMap((kind) => listKindChanges(pair, kind, recording));
  });
}
