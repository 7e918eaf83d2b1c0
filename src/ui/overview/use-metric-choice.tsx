import { type ReactNode } from 'react';
import type { Metric } from '../../core/metrics/metric';
import { getSupportedMetrics } from '../../core/metrics/registry';
import type { Scores } from '../../core/metrics/scores';
import { Select } from '../controls/fields';
import { useViewState } from '../../state/view-state';

/**
 * Returns the selected metric and its control. The metric may not be in `scores.metrics` yet. `automaticLabel` adds a
 * default option, and the last element is true while that option is selected.
 */
export function useMetricChoice(
  stateKey: string,
  scores: Scores,
  defaultMetric: Metric,
  automaticLabel?: string,
): [Metric, ReactNode, boolean] {
  const [id, setId] = useViewState(stateKey, '');
  const metrics = getSupportedMetrics(scores.plan);
  const selectedMetric = metrics.find((candidate) => candidate.id === id);
  const metric = selectedMetric ?? defaultMetric;
  const isAutomatic = automaticLabel !== undefined && !selectedMetric;
  const choices = [
    ...(automaticLabel === undefined ? [] : [{ value: '', label: automaticLabel }]),
    ...metrics.map((candidate) => ({ value: candidate.id, label: candidate.name })),
  ];
  const value = isAutomatic ? '' : metric.id;
  return [metric, <Select key="metric" label="Metric" value={value} choices={choices} onChange={setId} />, isAutomatic];
}
