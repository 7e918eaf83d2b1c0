import { useCallback } from 'react';
import { assessSignificance, type Significance } from '../../core/analysis/significance/significance';
import type { Metric } from '../../core/metrics/metric';
import { findStageWithMetric, type Scores } from '../../core/metrics/scores';
import type { Plan } from '../../core/comparison/plan';
import { useJob, type JobState } from '../../state/use-job';
import type { Runner } from '../../core/comparison/runner';

/** Includes its plan, because a result stays displayed while the next is computed. */
export type PlanSignificance = Significance & { plan: Plan };

/** Returns intervals and paired tests, computed once for all callers. Pending until `metric` is in `scores`. */
export function useSignificance(scores: Scores, metric: Metric): JobState<PlanSignificance> {
  const isReady = scores.metrics.includes(metric);
  const stage = findStageWithMetric(scores, metric);
  const load = useCallback(
    async (runner: Runner) => ({ ...(await assessSignificance(runner, stage, metric)), plan: stage.plan }),
    [stage, metric],
  );
  const job = useJob(isReady ? load : null);
  return isReady ? job : { ...job, pending: true };
}
