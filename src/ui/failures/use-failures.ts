import { useCallback } from 'react';
import { groupFailures, type EngineFailures } from '../../core/analysis/failures/describe-failures';
import { findFailures } from '../../core/analysis/failures/failures';
import type { Plan } from '../../core/comparison/plan';
import type { Runner } from '../../core/comparison/runner';
import { getEngineOrder } from '../../core/metrics/rank-engines';
import type { Scores } from '../../core/metrics/scores';
import { useJob, type JobState } from '../../state/use-job';

export interface PlanFailures {
  plan: Plan;
  /** Engine names in rank order. */
  engineOrder: string[];
  groups: EngineFailures[];
}

export function useFailures(scores: Scores): JobState<PlanFailures> {
  return useJob(
    useCallback(
      async (runner: Runner) => {
        const engineOrder = getEngineOrder(scores).map((engine) => scores.plan.engines[engine]!.name);
        const failures = await runner.share(scores, 'failures', (sharedRunner) => findFailures(sharedRunner, scores));
        return { plan: scores.plan, engineOrder, groups: groupFailures(failures, engineOrder) };
      },
      [scores],
    ),
  );
}
