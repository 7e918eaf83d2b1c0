import type { Metric } from '../../metrics/metric';
import type { Plan } from '../../comparison/plan';
import type { Runner } from '../../comparison/runner';
import type { BreakdownSegments } from './count-segments';
import type { SplitStrategy } from './split-reference';
import { countSegmentsJob } from './jobs';

/** Splits every reference of `plan` by `strategy`, and counts `metrics` in each segment. */
export function scoreSegments(
  runner: Runner,
  plan: Plan,
  strategy: SplitStrategy,
  metrics: readonly Metric[],
): Promise<BreakdownSegments> {
  return runner.analyze(countSegmentsJob, plan, {
    strategy,
    metricIds: [...new Set(metrics.map(({ id }) => id))],
  });
}
