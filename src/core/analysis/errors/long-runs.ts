import type { AlignmentRange } from '../../alignment/operations';
import type { ComparedRecording } from '../../comparison/comparison';
import type { CriticalError } from '../../comparison/critical/critical-error';
import { findCriticalErrors } from '../../comparison/critical/find-critical-errors';

export type RunType = 'dropped' | 'invented' | 'repeated';

export interface LongRun {
  type: RunType;
  engine: number;
  /** How many tokens were dropped, invented or repeated. */
  length: number;
  range: AlignmentRange;
}

/** Dropped passages, and passages that an engine invented or repeated. A loop is not also listed as invented. */
export function findLongRuns({ comparisons }: ComparedRecording): LongRun[] {
  return comparisons.flatMap((comparison, engine) => {
    const loops = findCriticalErrors(comparison, ['loop']);
    const isLoop = ({ range: { stepStart, stepEnd }, count }: CriticalError): boolean =>
      loops.some(({ range }) => 2 * (Math.min(stepEnd, range.stepEnd) - Math.max(stepStart, range.stepStart)) >= count);
    const toLongRuns = (type: RunType, errors: CriticalError[]): LongRun[] =>
      errors.map(({ range, count }) => ({ type, engine, length: count, range }));
    return [
      ...toLongRuns('repeated', loops),
      ...toLongRuns(
        'invented',
        findCriticalErrors(comparison, ['invented']).filter((error) => !isLoop(error)),
      ),
      ...toLongRuns('dropped', findCriticalErrors(comparison, ['dropped'])),
    ];
  });
}
