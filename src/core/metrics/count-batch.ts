import type { ComparedBatch, Comparison } from '../comparison/comparison';
import type { Settings } from '../model/settings';
import { compactColumn, type CountColumns } from './columns';
import type { Metric, Counter } from './metric';
import { getMetricById } from './registry';

export function getMetricCounters(metrics: readonly Metric[], settings: Settings): Counter[] {
  return [...new Set(metrics.flatMap((metric) => metric.getCounters(settings)))];
}

export function countComparisons(comparisons: Comparison[], settings: Settings, metricIds: string[]): CountColumns {
  const counters = getMetricCounters(metricIds.map(getMetricById), settings);
  const columns: CountColumns = {};
  const targets = counters.map(({ fields }) =>
    fields.map((field) => (columns[field] = new Float64Array(comparisons.length))),
  );
  // One comparison at a time, because counters share values memoized for the latest comparison.
  comparisons.forEach((comparison, index) => {
    counters.forEach((counter, counterIndex) => {
      const counts = counter.count(comparison, settings);
      counter.fields.forEach((field, fieldIndex) => (targets[counterIndex]![fieldIndex]![index] = counts[field]!));
    });
  });
  return columns;
}

export function countBatch({ recordings, settings }: ComparedBatch, metricIds: string[]): CountColumns {
  const comparisons = recordings.flatMap((recording) => recording.comparisons);
  const columns = countComparisons(comparisons, settings, metricIds);
  for (const field in columns) columns[field] = compactColumn(columns[field]!);
  return columns;
}
