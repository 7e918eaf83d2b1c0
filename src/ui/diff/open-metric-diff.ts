import { CRITICAL_METRICS } from '../../core/metrics/critical-errors';
import type { DiffLocation } from '../../core/model/diff-location';
import { openDiff } from '../../state/route';
import { useDiffOptions, type DiffFilterSelection } from './options';

/** Returns the filter that selects the errors of `metricId`, or no filter if the metric counts all word errors. */
function getMetricFilter(metricId: string | undefined): DiffFilterSelection {
  const criticalMetric = CRITICAL_METRICS.find(({ id }) => id === metricId);
  if (criticalMetric) return { critical: criticalMetric.kind };
  if (metricId === 'wder') return { kind: 'wrongSpeaker' };
  return metricId?.startsWith('keyword') ? { keyword: true } : {};
}

/** Opens the diff on a metric and its errors. It replaces the diff's filter, which could hide them. */
export function openMetricDiff(metricId: string | undefined, diffLocation: Partial<DiffLocation>): void {
  openDiff({ ...diffLocation, metric: metricId });
  const { errorsOnly } = useDiffOptions.getState().filter;
  // "Errors only" hides rows without a word error, in which another metric may have one.
  const keepsErrorsOnly = errorsOnly && (metricId === undefined || metricId === 'wer');
  useDiffOptions.setState({ filter: keepsErrorsOnly ? { errorsOnly } : getMetricFilter(metricId) });
}
