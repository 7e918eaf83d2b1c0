import { useCallback } from 'react';
import type { Runner } from '../../core/comparison/runner';
import { useJob, type JobState } from '../../state/use-job';
import type { PairContext } from './pair-context';

/** Runs `load`, which must be stable. The result carries its context, because a stale one indexes an earlier plan. */
export function usePairJob<Result>(
  context: PairContext,
  load: (runner: Runner, context: PairContext) => Promise<Result>,
): JobState<{ context: PairContext; result: Result }> {
  return useJob(
    useCallback(async (runner: Runner) => ({ context, result: await load(runner, context) }), [context, load]),
  );
}
