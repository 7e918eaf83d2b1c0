import type { PairedChange } from '../analysis/significance/paired-change';
import { describeWins, formatPercentagePoints, formatPValue } from '../analysis/significance/verdict';
import type { SamplingBasis } from '../analysis/significance/independent-units';
import type { Metric } from '../metrics/metric';
import { applyHolmCorrection } from '../statistics/holm';
import { SIGNIFICANCE_LEVEL } from '../statistics/student-t';
import { formatPercent } from '../utils/format';
import { InputError } from '../utils/input-error';
import type { GateCheck } from './gate-types';

/** Absorbs the rounding error of a difference, so that a value equal to its limit passes. */
const LIMIT_TOLERANCE = 1e-12;

export interface ComparedMetric {
  metric: Metric;
  baseline: number | null;
  candidate: number | null;
}

/** A metric that has a fixed limit, and so must have a value. */
export interface LimitedMetric<Baseline = number | null> {
  metric: Metric;
  baseline: Baseline;
  candidate: number;
}

export interface MetricTest extends ComparedMetric {
  change: PairedChange | null;
  basis: SamplingBasis;
}

/** Formats `change` in percentage points, with its sign. */
export function formatSignedPoints(change: number): string {
  return (change > 0 ? '+' : '') + formatPercentagePoints(change);
}

/** Fails each metric on which the candidate is significantly worse, with Holm's correction over `tests`. */
export function checkSignificance(tests: readonly MetricTest[]): GateCheck[] {
  const completedTests = tests.filter(({ change }) => change);
  const pValues = applyHolmCorrection(completedTests.map(({ change }) => change!.worseP));
  return tests.map((test): GateCheck => {
    const { metric, baseline, candidate, change, basis } = test;
    const fields = { kind: 'significance', metric: metric.id, name: metric.name } as const;
    if (!change) return { ...fields, status: 'skipped', baseline, candidate, message: 'Too little data for a test.' };
    const p = pValues[completedTests.indexOf(test)]!;
    const isWorse = p < SIGNIFICANCE_LEVEL;
    const { interval } = change;
    const points = `${formatSignedPoints(change.change)} points (${formatSignedPoints(interval.low)} to ${formatSignedPoints(interval.high)})`;
    const message = `${isWorse ? 'Significantly worse' : 'Not significantly worse'} (p ${p < 0.001 ? '' : '= '}${formatPValue(p)}): ${points}; the candidate ${describeWins(change, basis)}.`;
    return { ...fields, status: isWorse ? 'failed' : 'passed', baseline, candidate, interval, p, message };
  });
}

export function checkMaximum({ metric, baseline, candidate }: LimitedMetric, limit: number): GateCheck {
  if (metric.better === 'higher')
    throw new InputError(`A higher ${metric.id} is better, so it takes no maximum. Limit its regression instead.`);
  const isOver = candidate > limit + LIMIT_TOLERANCE;
  const value = formatPercentagePoints(candidate, candidate - limit);
  return {
    kind: 'max',
    metric: metric.id,
    name: `${metric.name}, maximum`,
    status: isOver ? 'failed' : 'passed',
    baseline,
    candidate,
    limit,
    message: `The candidate has ${value}%; the maximum is ${formatPercentagePoints(limit, candidate - limit)}%.`,
  };
}

export function checkRegression({ metric, baseline, candidate }: LimitedMetric<number>, limit: number): GateCheck {
  const regression = metric.better === 'lower' ? candidate - baseline : baseline - candidate;
  const formatPoints = (value: number): string => formatPercentagePoints(value, regression - limit);
  const comparison =
    regression === 0
      ? `Both have ${formatPercent(candidate)}`
      : `The candidate is ${formatPoints(Math.abs(regression))} points ${regression > 0 ? 'worse' : 'better'}`;
  return {
    kind: 'maxRegression',
    metric: metric.id,
    name: `${metric.name}, regression`,
    status: regression > limit + LIMIT_TOLERANCE ? 'failed' : 'passed',
    baseline,
    candidate,
    limit,
    message: `${comparison}; the maximum regression is ${formatPoints(limit)} points.`,
  };
}
