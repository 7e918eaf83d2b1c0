import { mean, range, sum, variance } from 'd3-array';
import { getCountsAt, type CountColumns } from '../../metrics/columns';
import type { Counts, Metric, RateTerms } from '../../metrics/metric';
import { getMetricById } from '../../metrics/registry';
import type { Settings } from '../../model/settings';
import { applyHolmCorrection } from '../../statistics/holm';
import { computeSignTestP } from '../../statistics/sign-test';
import { POOLED_TEST_SHARE, SIGN_TEST_SHARE } from './test-shares';
import {
  getCriticalValue,
  NORMAL_DEGREES_OF_FREEDOM,
  SIGNIFICANCE_LEVEL,
  computeTwoSidedP,
} from '../../statistics/student-t';

/** With fewer independent units, the variance estimate is unreliable. */
export const MIN_INDEPENDENT_UNITS = 5;

/** Anything smaller is floating-point noise. */
const EPSILON = 1e-12;

export interface ConfidenceInterval {
  low: number;
  high: number;
}

export interface MetricEstimate {
  value: number | null;
  /** The 95% interval, or null if there is too little data. */
  interval: ConfidenceInterval | null;
}

/** Engines are identified by their index in the plan. */
export interface PairedTest {
  /** The engine with the better value, whether or not the difference is significant. */
  better: number;
  worse: number;
  /** How much better, never negative. */
  difference: number;
  /** 95%, for this pair alone. */
  interval: ConfidenceInterval;
  /** Of the test on the pooled difference, for this pair alone. */
  p: number;
  /** The units on which `better` is ahead of, behind and equal to `worse`. */
  wins: number;
  losses: number;
  ties: number;
  /** Of the sign test on `wins` and `losses`, for this pair alone. */
  signP: number;
  /** The lower p-value of the tests that favor `better`, corrected for two tests and for every pair. */
  adjustedP: number;
  distinct: boolean;
  /** Whether the corrected sign test favors `worse`: it is ahead on most units, and far behind on a few. */
  reversed: boolean;
}

export interface Inference {
  estimates: MetricEstimate[];
  /** The engines that have a value, best first. */
  ranking: number[];
  /** Each pair that could be tested, in the ranking's order. */
  pairs: PairedTest[];
}

export interface InferenceInput {
  metricId: string;
  settings: Settings;
  /** The study's counts for each engine. */
  totals: Counts[];
  /** A row for each independent unit. */
  units: CountColumns;
}

/** One engine's value, and its leave-one-out value for each unit. */
interface Replicates {
  value: number;
  leaveOneOut: number[];
  unitValues: (number | null)[];
  /** Each unit's weight in the value: 0 if the metric is undefined on it. */
  weights: number[];
  terms: { total: RateTerms; units: RateTerms[] } | null;
}

function computeReplicates(metric: Metric, settings: Settings, total: Counts, units: Counts[]): Replicates | null {
  const value = metric.computeValue(total, settings);
  const unitValues = units.map((unit) => metric.computeValue(unit, settings));
  const weights = units.map((unit, index) =>
    unitValues[index] === null ? 0 : (metric.computeTerms?.(unit, settings)[1] ?? sum(Object.values(unit))),
  );
  if (value === null || weights.filter(Boolean).length < MIN_INDEPENDENT_UNITS) return null;
  const fieldTotals = Object.keys(units[0]!).map((field) => [field, sum(units, (unit) => unit[field])] as const);
  const leaveOneOut = units.map(
    (unit) =>
      metric.computeValue(
        Object.fromEntries(fieldTotals.map(([field, count]) => [field, count - unit[field]!])),
        settings,
      ) ?? value,
  );
  const terms = metric.computeTerms
    ? { total: metric.computeTerms(total, settings), units: units.map((unit) => metric.computeTerms!(unit, settings)) }
    : null;
  return { value, leaveOneOut, unitValues, weights, terms };
}

/**
 * Satterthwaite's approximation, from each unit's expected contribution to the variance: a few long recordings among
 * short ones count as few.
 */
function computeDegreesOfFreedom(contributions: number[]): number {
  const effectiveCount = Math.round(sum(contributions) ** 2 / sum(contributions, (contribution) => contribution ** 2));
  return Math.max(2, Math.min(effectiveCount, contributions.filter(Boolean).length - 1));
}

function computeStandardError(leaveOneOut: number[]): number {
  return ((leaveOneOut.length - 1) * Math.sqrt(variance(leaveOneOut) ?? 0)) / Math.sqrt(leaveOneOut.length);
}

/** On these scales a count's variance is independent of its mean, so intervals are asymmetric near 0% and 100%. */
function getVarianceStabilizer({ unbounded }: Metric): {
  transform: (rate: number) => number;
  invert: (point: number) => number;
  differentiate: (rate: number) => number;
} {
  return unbounded
    ? {
        transform: Math.sqrt,
        invert: (point) => Math.max(0, point) ** 2,
        differentiate: (rate) => 0.5 / Math.sqrt(rate),
      }
    : {
        transform: (rate) => Math.asin(Math.sqrt(Math.min(1, rate))),
        invert: (point) => Math.sin(Math.min(Math.PI / 2, Math.max(0, point))) ** 2,
        differentiate: (rate) => 0.5 / Math.sqrt(rate * (1 - rate)),
      };
}

function computeInterval(
  metric: Metric,
  { value, leaveOneOut, weights, terms }: Replicates,
): ConfidenceInterval | null {
  if (!terms && computeStandardError(leaveOneOut) < EPSILON) return null;
  const { transform, invert, differentiate } = getVarianceStabilizer(metric);
  // A recording's difficulty affects all of its words, so its contribution grows with the square of its weight.
  const scaledMargin =
    getCriticalValue(computeDegreesOfFreedom(weights.map((weight) => weight ** 2))) *
    computeStandardError(leaveOneOut) *
    differentiate(value);
  const margin = Number.isFinite(scaledMargin) ? scaledMargin : 0;
  let low = transform(value) - margin;
  let high = transform(value) + margin;
  if (terms) {
    // Units can agree by chance, as when none has an error, so the interval is at least the binomial one over words.
    const [count, size] = terms.total;
    const binomialMargin = getCriticalValue(NORMAL_DEGREES_OF_FREEDOM) / (2 * Math.sqrt(size));
    low = Math.min(
      low,
      transform(Math.min(value, metric.unbounded ? value : Math.max(0, 1 - 1 / size))) - binomialMargin,
    );
    high = Math.max(high, transform(Math.max(count, 1) / size) + binomialMargin);
  }
  return { low: Math.min(value, invert(low)), high: Math.max(value, invert(high)) };
}

/**
 * As in McNemar's test: under the null hypothesis, each error by which two engines differ in a unit favors either with
 * equal probability.
 */
function computeMcNemarBounds(
  difference: number,
  standardError: number,
  first: Replicates,
  second: Replicates,
): { p: number; margin: number } {
  if (!first.terms || !second.terms) {
    // Without error counts, units that all differ equally are one Bernoulli trial each.
    const p = standardError < EPSILON ? 2 ** (1 - first.weights.filter(Boolean).length) : 0;
    return { p, margin: p < SIGNIFICANCE_LEVEL ? 0 : difference };
  }
  const secondUnits = second.terms.units;
  const discordantCount = sum(first.terms.units, ([count, size], unit) => {
    const [otherCount, otherSize] = secondUnits[unit]!;
    return Math.max(Math.abs(count - otherCount), Math.abs(size - count - (otherSize - otherCount)));
  });
  const size = mean([first.terms.total[1], second.terms.total[1]])!;
  const correctedDifference = difference * size - 1;
  return {
    p:
      correctedDifference > 0
        ? computeTwoSidedP(correctedDifference / Math.sqrt(discordantCount), NORMAL_DEGREES_OF_FREEDOM)
        : 1,
    margin: (getCriticalValue(NORMAL_DEGREES_OF_FREEDOM) * Math.sqrt(discordantCount) + 1) / size,
  };
}

/** The interval of a difference between two values of `metric`. Two bounded rates differ by at most 1. */
function createDifferenceInterval({ unbounded }: Metric, difference: number, margin: number): ConfidenceInterval {
  const limit = unbounded ? Infinity : 1;
  return { low: Math.max(-limit, difference - margin), high: Math.min(limit, difference + margin) };
}

function testPair(
  metric: Metric,
  first: Replicates,
  second: Replicates,
): Pick<PairedTest, 'difference' | 'interval' | 'p'> {
  const difference = Math.abs(first.value - second.value);
  const standardError = computeStandardError(first.leaveOneOut.map((value, unit) => value - second.leaveOneOut[unit]!));
  const degreesOfFreedom = computeDegreesOfFreedom(first.weights.map((weight, unit) => weight + second.weights[unit]!));
  const bounds = computeMcNemarBounds(difference, standardError, first, second);
  const margin = Math.max(bounds.margin, getCriticalValue(degreesOfFreedom) * standardError);
  const p =
    difference < EPSILON ? 1 : Math.max(bounds.p, computeTwoSidedP(difference / standardError, degreesOfFreedom));
  return { difference, interval: createDifferenceInterval(metric, difference, margin), p };
}

/**
 * A reference with several paths can have another length for each engine. A rate of errors is then lower only if the
 * error count is lower too.
 */
export function countsErrors({ units, better }: Metric): boolean {
  return better === 'lower' && units?.numerator === 'errors';
}

function countWins(
  metric: Metric,
  first: Replicates,
  second: Replicates,
): Pick<PairedTest, 'wins' | 'losses' | 'ties' | 'signP'> {
  const direction = metric.better === 'lower' ? 1 : -1;
  const outcomes = { wins: 0, losses: 0, ties: 0 };
  first.unitValues.forEach((value, unit) => {
    const otherValue = second.unitValues[unit] ?? null;
    // Error counts also compare a unit without a denominator, such as one where a negation was added.
    const lead = countsErrors(metric)
      ? second.terms!.units[unit]![0] - first.terms!.units[unit]![0]
      : value === null || otherValue === null
        ? 0
        : direction * (otherValue - value);
    outcomes[lead > EPSILON ? 'wins' : lead < -EPSILON ? 'losses' : 'ties']++;
  });
  return { ...outcomes, signP: computeSignTestP(outcomes.wins, outcomes.losses) };
}

/**
 * Computes intervals and paired tests by the jackknife with Student's t. It needs only additive counts, is
 * deterministic, and keeps 95% coverage with five units, where the percentile bootstrap does not.
 */
export function inferFromUnits({ metricId, settings, totals, units }: InferenceInput): Inference {
  const metric = getMetricById(metricId);
  const cellCount = Object.values(units)[0]!.length;
  const replicates = totals.map((total, engine) =>
    computeReplicates(
      metric,
      settings,
      total,
      range(engine, cellCount, totals.length).map((index) => getCountsAt(units, index)),
    ),
  );
  const estimates = totals.map((total, engine) => ({
    value: metric.computeValue(total, settings),
    interval: replicates[engine] ? computeInterval(metric, replicates[engine]) : null,
  }));
  const direction = metric.better === 'lower' ? 1 : -1;
  const ranking = range(totals.length)
    .filter((engine) => estimates[engine]!.value !== null)
    .sort((a, b) => direction * (estimates[a]!.value! - estimates[b]!.value!));
  const testableEngines = ranking.filter((engine) => replicates[engine]);
  const tests = testableEngines.flatMap((better, rank) =>
    testableEngines.slice(rank + 1).map((worse) => {
      const [first, second] = [replicates[better]!, replicates[worse]!];
      const hasFewerErrors = !countsErrors(metric) || first.terms!.total[0] < second.terms!.total[0];
      return {
        better,
        worse,
        ...testPair(metric, first, second),
        ...(!hasFewerErrors && { p: 1 }),
        ...countWins(metric, first, second),
      };
    }),
  );
  const pooledPValues = applyHolmCorrection(tests.map(({ p }) => p / POOLED_TEST_SHARE));
  const signPValues = applyHolmCorrection(tests.map(({ signP }) => signP / SIGN_TEST_SHARE));
  const pairs = tests.map((test, index) => {
    const adjustedP = Math.min(pooledPValues[index]!, test.wins > test.losses ? signPValues[index]! : 1);
    const reversed = test.wins < test.losses && signPValues[index]! < SIGNIFICANCE_LEVEL;
    return { ...test, adjustedP, distinct: adjustedP < SIGNIFICANCE_LEVEL, reversed };
  });
  return { estimates, ranking, pairs };
}
