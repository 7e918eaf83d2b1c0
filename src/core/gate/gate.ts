import { findFailures } from '../analysis/failures/failures';
import { getPairedChange } from '../analysis/significance/paired-change';
import { assessSignificance } from '../analysis/significance/significance';
import type { Runner } from '../comparison/runner';
import { CRITICAL_METRICS } from '../metrics/critical-errors';
import { getNullReason, type Metric } from '../metrics/metric';
import { getPrimaryMetrics } from '../metrics/primary-metrics';
import { getMetricById, getSupportedMetrics } from '../metrics/registry';
import { computePooledValue, scorePlan } from '../metrics/scores';
import { wer } from '../metrics/wer';
import type { Failure } from '../model/failure-kinds';
import { formatList } from '../utils/format';
import { InputError } from '../utils/input-error';
import type { GateCheck, GateOptions, GateResult, MetricLimits } from './gate-types';
import {
  checkMaximum,
  checkRegression,
  checkSignificance,
  type ComparedMetric,
  type LimitedMetric,
} from './metric-checks';
import type { PairPlan } from './pair-plan';
import { checkMissing, checkNewFailures } from './recording-checks';

function resolveLimits(limits: MetricLimits = {}): [Metric, number][] {
  return Object.entries(limits).map(([id, limit]) => [getMetricById(id), limit]);
}

async function checkScores(
  runner: Runner,
  { plan, baselineIndex, candidateIndex }: PairPlan,
  options: GateOptions,
): Promise<{ checks: GateCheck[]; newFailures: Failure[] }> {
  const [maxima, regressions] = [resolveLimits(options.max), resolveLimits(options.maxRegression)];
  const limitedMetrics = [...maxima, ...regressions].map(([metric]) => metric);
  const unsupportedMetric = limitedMetrics.find((metric) => getSupportedMetrics(plan, [metric]).length === 0);
  if (unsupportedMetric) throw new InputError(`${unsupportedMetric.id} has a limit, but nothing to measure.`);
  const testedMetrics = [...new Set([getPrimaryMetrics(plan)[0]!, ...CRITICAL_METRICS])];
  const scores = await scorePlan(runner, plan, [...new Set([wer, ...testedMetrics, ...limitedMetrics])]);
  const getValues = (metric: Metric): ComparedMetric => ({
    metric,
    baseline: computePooledValue(scores, metric, baselineIndex),
    candidate: computePooledValue(scores, metric, candidateIndex),
  });
  function requireValue(metric: Metric, engine: number): number {
    const value = computePooledValue(scores, metric, engine);
    if (value !== null) return value;
    const reason = getNullReason(metric, scores.totals[engine]!);
    throw new InputError(`${metric.id} has a limit, but no value on these recordings. ${reason}`);
  }
  const requireValues = (metric: Metric): LimitedMetric => ({
    ...getValues(metric),
    candidate: requireValue(metric, candidateIndex),
  });
  const tests = await Promise.all(
    testedMetrics.map(async (metric) => {
      const significance = await assessSignificance(runner, scores, metric);
      const change = getPairedChange(significance, baselineIndex, candidateIndex);
      return { ...getValues(metric), change, basis: significance.basis };
    }),
  );
  const { check, newFailures } = checkNewFailures(plan, await findFailures(runner, scores), options);
  const checks = [
    check,
    ...checkSignificance(tests),
    ...maxima.map(([metric, limit]) => checkMaximum(requireValues(metric), limit)),
    ...regressions.map(([metric, limit]) =>
      checkRegression({ ...requireValues(metric), baseline: requireValue(metric, baselineIndex) }, limit),
    ),
  ];
  return { checks, newFailures };
}

/** Returns the checks with too little data for a test on which the candidate's error rate is higher. */
function findUntestedRegressions(checks: readonly GateCheck[]): GateCheck[] {
  return checks.filter(
    ({ status, metric, baseline, candidate }) =>
      status === 'skipped' && CRITICAL_METRICS.some(({ id }) => id === metric) && (candidate ?? 0) > (baseline ?? 0),
  );
}

function decideOutcome(checks: readonly GateCheck[]): GateResult['outcome'] {
  if (checks.some(({ status }) => status === 'failed')) return 'failed';
  const primaryTest = checks.find(({ kind }) => kind === 'significance');
  const hasEvidence =
    (primaryTest?.status === 'passed' && findUntestedRegressions(checks).length === 0) ||
    checks.some(({ kind }) => kind.startsWith('max'));
  return hasEvidence ? 'passed' : 'inconclusive';
}

function summarizeOutcome(
  outcome: GateResult['outcome'],
  checks: GateCheck[],
  { baseline, candidate }: GateOptions,
): string {
  const pair = `${candidate} against ${baseline}`;
  if (outcome === 'passed') return `Gate passed: ${pair}.`;
  if (outcome === 'inconclusive') {
    const untestedNames = findUntestedRegressions(checks).map(({ name }) => name.toLowerCase());
    const subject = untestedNames.length > 0 ? ` of the rise in ${formatList(untestedNames)}` : '';
    return `Gate inconclusive: ${pair}. There is too little data for a test${subject}; add recordings or set a fixed limit.`;
  }
  const failedNames = checks.filter(({ status }) => status === 'failed').map(({ name }) => name.toLowerCase());
  return `Gate failed: ${pair}, on ${formatList(failedNames)}.`;
}

/** Decides whether the candidate may replace the baseline. It never passes for lack of evidence. */
export async function runGate(runner: Runner, pairPlan: PairPlan, options: GateOptions): Promise<GateResult> {
  const { plan } = pairPlan;
  const { check: missingCheck, missing } = checkMissing(pairPlan);
  const { checks: scoreChecks, newFailures } =
    plan.recordings.length > 0 ? await checkScores(runner, pairPlan, options) : { checks: [], newFailures: [] };
  const checks = [missingCheck, ...scoreChecks];
  const outcome = decideOutcome(checks);
  return {
    outcome,
    passed: outcome === 'passed',
    summary: summarizeOutcome(outcome, checks, options),
    baseline: options.baseline,
    candidate: options.candidate,
    recordingCount: plan.recordings.length,
    checks,
    missing,
    newFailures,
    diagnostics: plan.warnings
      .filter(({ code }) => code !== 'excluded-engines')
      .map(({ code, severity, message }) => ({ code, severity, message })),
  };
}
