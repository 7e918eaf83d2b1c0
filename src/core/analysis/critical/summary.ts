import type { Plan } from '../../comparison/plan';
import type { Runner } from '../../comparison/runner';
import { CRITICAL_METRICS, type CriticalMetric } from '../../metrics/critical-errors';
import type { Scores } from '../../metrics/scores';
import { assessSignificance, type Significance } from '../significance/significance';
import type { EntityClassCounts } from './entity-rates';
import { countEntityErrorsJob } from './jobs';

export interface CriticalResult {
  metric: CriticalMetric;
  significance: Significance;
}

/** Returns the intervals of the critical metrics that `scores` has. */
export async function assessCriticalMetrics(runner: Runner, scores: Scores): Promise<CriticalResult[]> {
  const results: CriticalResult[] = [];
  for (const metric of CRITICAL_METRICS.filter((candidate) => scores.metrics.includes(candidate)))
    results.push({ metric, significance: await assessSignificance(runner, scores, metric) });
  return results;
}

/** Returns no classes, and runs no job, unless a reference has entity tags. */
export async function countEntityClasses(runner: Runner, plan: Plan): Promise<EntityClassCounts[]> {
  const hasTags = plan.recordings.some(({ reference }) => reference.spans?.some(({ entityTags }) => entityTags));
  return hasTags ? runner.analyze(countEntityErrorsJob, plan, null) : [];
}
