import { findFailures } from '../analysis/failures/failures';
import { assessKeywordGroups } from '../analysis/keywords/group-significance';
import { assessSignificance, type Significance } from '../analysis/significance/significance';
import { CRITICAL_METRICS } from '../metrics/critical-errors';
import type { CriterionId } from '../model/scorecard';
import type { ConfidenceInterval } from '../analysis/significance/jackknife';
import type { Metric } from '../metrics/metric';
import { getMetricById, getSupportedMetrics } from '../metrics/registry';
import { SPEAKER_METRICS } from '../metrics/speaker-metrics';
import type { SpeakerMetricId } from '../model/metric-ids';
import { addMissingMetrics, type Scores } from '../metrics/scores';
import { wordEditCounter } from '../metrics/counters/word-edits';
import { wer } from '../metrics/wer';
import type { Runner } from '../comparison/runner';
import type { PlannedEngine } from '../model/study';
import { getKeywordCriterionId, type CriterionValues } from './criteria';
import { computeWorstCasesJob } from './jobs';

/** The paired test of an engine against another on one criterion. */
export interface CriterionTest {
  /** Whether either engine is significantly better. */
  distinct: boolean;
  /** The half-width of the difference's 95% interval. */
  margin: number;
}

/** The criteria that come from the transcripts. */
export interface EngineMeasurement {
  engine: PlannedEngine;
  values: CriterionValues;
  /** The metric of `values.speakers`, which is the same for all engines. */
  speakerMetric?: Metric;
  worstRecording: string | null;
  /** Of the word error rate. */
  interval: ConfidenceInterval | null;
  /** For each criterion that is subject to sampling error, the tests by the other engine's name. */
  tests: Map<CriterionId, Map<string, CriterionTest>>;
}

const METRIC_BY_CRITERION = new Map<CriterionId, Metric>([
  ['wer', wer],
  ['keywordRecall', getMetricById('keywordRecall')],
  ['punctuation', getMetricById('punctuationErrorRate')],
  ...CRITICAL_METRICS.map((metric) => [metric.id, metric] as const),
]);

function getEngineTests({ pairs }: Significance, engine: number, engines: PlannedEngine[]): Map<string, CriterionTest> {
  return new Map(
    pairs
      .filter(({ better, worse }) => better === engine || worse === engine)
      .map(({ better, worse, distinct, difference, interval }) => [
        engines[better === engine ? worse : better]!.name,
        { distinct, margin: interval.high - difference },
      ]),
  );
}

async function computeMeasurements(
  runner: Runner,
  inputScores: Scores,
  speakerMetricId?: SpeakerMetricId,
): Promise<EngineMeasurement[]> {
  const { plan } = inputScores;
  const speakerMetrics = getSupportedMetrics(plan, SPEAKER_METRICS);
  const speakerMetric = speakerMetrics.find(({ id }) => id === speakerMetricId) ?? speakerMetrics[0];
  const metricByCriterion = new Map(METRIC_BY_CRITERION);
  if (speakerMetric) metricByCriterion.set('speakers', speakerMetric);
  const requiredMetrics = getSupportedMetrics(plan, [...metricByCriterion.values()]);
  const scores = await addMissingMetrics(runner, inputScores, requiredMetrics);
  const columns = Object.fromEntries(wordEditCounter.fields.map((field) => [field, scores.columns[field]!]));
  const worstCases = await runner.run(computeWorstCasesJob, { columns, engines: plan.engines.length });
  const failures = await findFailures(runner, scores);
  const significanceByCriterion = new Map<CriterionId, Significance>();
  for (const [id, metric] of metricByCriterion)
    if (requiredMetrics.includes(metric))
      significanceByCriterion.set(id, await assessSignificance(runner, scores, metric));
  // A single group would repeat the criterion of all keywords.
  if (plan.settings.keywordGroups.filter(({ event }) => !event).length > 1)
    for (const { name, significance } of await assessKeywordGroups(runner, plan))
      significanceByCriterion.set(getKeywordCriterionId(name), significance);
  return plan.engines.map((engine, engineIndex) => {
    const worst = worstCases[engineIndex];
    const values: CriterionValues = {
      wer: null,
      worstCase: worst?.rate ?? null,
      failures: failures.filter((failure) => failure.engine === engine.name).length,
    };
    const tests: EngineMeasurement['tests'] = new Map();
    for (const [id, significance] of significanceByCriterion) {
      values[id] = significance.estimates[engineIndex]!.value;
      tests.set(id, getEngineTests(significance, engineIndex, plan.engines));
    }
    // These have no test of their own. The worst case takes that of the word error rate.
    tests.set('worstCase', tests.get('wer')!).set('failures', new Map());
    return {
      engine,
      values,
      tests,
      speakerMetric,
      worstRecording: worst ? plan.recordings[worst.recording]!.id : null,
      interval: significanceByCriterion.get('wer')!.estimates[engineIndex]!.interval,
    };
  });
}

/**
 * Returns measurements in the order of the plan's engines, computed once for all callers. Metrics that `scores` lacks
 * are scored first.
 */
export function measureEngines(
  runner: Runner,
  scores: Scores,
  speakerMetricId?: SpeakerMetricId,
): Promise<EngineMeasurement[]> {
  return runner.share(scores.plan, `measurements ${speakerMetricId}`, (sharedRunner) =>
    computeMeasurements(sharedRunner, scores, speakerMetricId),
  );
}
