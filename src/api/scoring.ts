// The one sequence from a study to its scores, for the library, the command, the page and the tests. These functions
// neither validate nor copy a study: their callers treat it as immutable.
import { createPlan, type Plan } from '../core/comparison/plan';
import type { Runner } from '../core/comparison/runner';
import { PASSAGE_METRICS } from '../core/metrics/critical-errors';
import { getPrimaryMetrics } from '../core/metrics/primary-metrics';
import { getApplicableMetrics, getMetricById, getSupportedMetrics } from '../core/metrics/registry';
import { addMissingMetrics, scorePlan, type Scores } from '../core/metrics/scores';
import type { Metric } from '../core/metrics/metric';
import { wer } from '../core/metrics/wer';
import { formatDiagnostics } from '../core/model/diagnostic';
import type { MetricId } from '../core/model/metric-ids';
import type { Settings } from '../core/model/settings';
import type { Study } from '../core/model/study';
import { formatList } from '../core/utils/format';
import { HearsayError } from './errors';
import type { StudyOptions } from './types';

/** Scores `plan` on `metrics`, reusing `previous`. Word counts are always included, since every output shows them. */
export function computeScores(
  runner: Runner,
  plan: Plan,
  metrics: readonly Metric[],
  previous?: Scores,
): Promise<Scores> {
  return previous
    ? addMissingMetrics(runner, previous, metrics)
    : scorePlan(runner, plan, [...new Set([wer, ...metrics])]);
}

/** Creates the plan for `options`. Throws if they do not fit the study, or if nothing remains to score. */
export async function createScorablePlan(
  runner: Runner,
  study: Study,
  settings: Settings,
  { excludeEngines, rankBy }: StudyOptions,
  label: string = study.name,
): Promise<Plan> {
  const engineNames = study.engines.map(({ name }) => name);
  const unknownName = excludeEngines?.find((name) => !engineNames.includes(name));
  if (unknownName !== undefined) {
    const message = `There is no engine "${unknownName}" to exclude. The engines are ${formatList(engineNames, 20)}.`;
    throw new HearsayError('invalid-option', message);
  }
  const plan = await createPlan(runner, study, settings);
  if (plan.recordings.length === 0 || plan.engines.length === 0) {
    const message = `${label}: nothing is left to score. ${formatDiagnostics(plan.warnings)}`;
    throw new HearsayError('nothing-to-score', message.trimEnd());
  }
  return applyRankingMetric(plan, rankBy);
}

/** Returns `plan` with `rankBy` as its first primary metric. Throws if the plan does not support that metric. */
export function applyRankingMetric(plan: Plan, rankBy: MetricId | undefined): Plan {
  if (!rankBy) return plan;
  const { settings } = plan;
  if (!getApplicableMetrics(settings).includes(getMetricById(rankBy)))
    throw new HearsayError('invalid-option', `${rankBy} cannot rank the engines: it has nothing to measure.`);
  const unsupportedReason = getMetricById(rankBy).explainUnsupported?.(plan);
  if (unsupportedReason)
    throw new HearsayError('invalid-option', `${rankBy} cannot rank the engines. ${unsupportedReason}`);
  const primaryIds = getPrimaryMetrics(plan).map(({ id }) => id);
  return { ...plan, settings: { ...settings, leadMetrics: [...new Set([rankBy, ...primaryIds])] } };
}

/**
 * Returns scores whose `metrics` are exactly the requested ones, with the ranking metric first. The counts of
 * `countedMetrics` are computed in the same pass; by default they are those that failures are found from.
 */
export async function computeRequestedScores(
  runner: Runner,
  plan: Plan,
  { metrics: metricIds, rankBy }: StudyOptions,
  countedMetrics: readonly Metric[] = PASSAGE_METRICS,
): Promise<Scores> {
  const metrics = metricIds
    ? [...new Set(rankBy ? [rankBy, ...metricIds] : metricIds)].map(getMetricById)
    : getSupportedMetrics(plan);
  return { ...(await computeScores(runner, plan, [...metrics, ...countedMetrics])), metrics };
}
