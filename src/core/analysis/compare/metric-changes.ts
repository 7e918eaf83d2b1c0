import type { Runner } from '../../comparison/runner';
import type { Metric } from '../../metrics/metric';
import type { Scores } from '../../metrics/scores';
import { getPairedChange, type PairedChange } from '../significance/paired-change';
import { assessSignificance, type Significance } from '../significance/significance';
import { mapPair, type Pair } from './engine-pair';

/** One metric for two engines. Values are fractions, and null where the metric is undefined. */
export interface MetricChange extends Pair<number | null> {
  label: string;
  better: Metric['better'];
  /** Null with too little data. */
  test: PairedChange | null;
}

export function computeChange({ baseline, candidate }: Pair<number | null>): number | null {
  return baseline === null || candidate === null ? null : candidate - baseline;
}

/** Returns the change with the sign that makes a worse candidate positive. */
export function computeRegression(values: Pair<number | null>, better: Metric['better']): number | null {
  const change = computeChange(values);
  return change && better === 'higher' ? -change : change;
}

export function toMetricChange(significance: Significance, metric: Metric, engines: Pair<number>): MetricChange {
  return {
    label: metric.name,
    better: metric.better,
    ...mapPair((role) => significance.estimates[engines[role]]!.value),
    test: getPairedChange(significance, engines.baseline, engines.candidate),
  };
}

/** `scores` must have the counts of `metrics`. */
export function computeMetricChanges(
  runner: Runner,
  scores: Scores,
  metrics: readonly Metric[],
  engines: Pair<number>,
): Promise<MetricChange[]> {
  return Promise.all(
    metrics.map(async (metric) => toMetricChange(await assessSignificance(runner, scores, metric), metric, engines)),
  );
}
