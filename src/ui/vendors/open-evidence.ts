import { greatestIndex } from 'd3-array';
import { CRITICAL_METRICS } from '../../core/metrics/critical-errors';
import type { Metric } from '../../core/metrics/metric';
import { getMetricById } from '../../core/metrics/registry';
import { addMissingMetrics, getRecordingCounts, type Scores } from '../../core/metrics/scores';
import type { Criterion } from '../../core/scorecard/criteria';
import type { RankedEngine } from '../../core/scorecard/vendor-ranking';
import { getErrorMessage } from '../../core/utils/input-error';
import { showNotice } from '../../state/notices';
import { navigate, openDiff } from '../../state/route';
import { runRequest } from '../../state/runner';
import { openCriticalErrors } from '../critical/critical-filter';

/** Opens the diff of the recording on which `engine` has the most errors of `metric`, which must be a pooled rate. */
async function openMetricDiff(inputScores: Scores, metric: Metric, engine: string): Promise<void> {
  try {
    const scores = await runRequest((runner) => addMissingMetrics(runner, inputScores, [metric]));
    const { recordings, engines, settings } = scores.plan;
    const engineIndex = engines.findIndex(({ name }) => name === engine);
    const errorCounts = recordings.map(
      (_, index) => metric.computeTerms!(getRecordingCounts(scores, index, engineIndex), settings)[0],
    );
    openDiff({ engine, metric: metric.id, recording: recordings[greatestIndex(errorCounts)!]?.id });
  } catch (error) {
    showNotice({ tone: 'error', text: getErrorMessage(error) });
  }
}

/** Returns a handler that opens the words behind a measured value, or null for other criteria. */
export function getEvidenceHandler(
  scores: Scores,
  { id }: Criterion,
  { engine: { name: engine }, worstRecording }: RankedEngine,
): (() => void) | null {
  if (id === 'wer' || id === 'punctuation')
    return () => void openMetricDiff(scores, getMetricById(id === 'wer' ? id : 'punctuationErrorRate'), engine);
  if (id === 'speakers') return () => navigate({ view: 'speakers', engine });
  if (id === 'worstCase') return () => openDiff({ engine, recording: worstRecording! });
  if (id === 'failures') return () => navigate({ view: 'overview' });
  const criticalMetric = CRITICAL_METRICS.find((metric) => metric.id === id);
  if (criticalMetric) return () => openCriticalErrors(criticalMetric.kind, engine);
  return id.startsWith('keyword') ? () => navigate({ view: 'keywords', engine }) : null;
}
