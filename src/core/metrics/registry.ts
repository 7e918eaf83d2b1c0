import type { Plan } from '../comparison/plan';
import type { MetricId } from '../model/metric-ids';
import type { Settings } from '../model/settings';
import { bleu, bleuSubword } from './bleu';
import { cer } from './cer';
import { createCombinedScore } from './combined-score';
import { CRITICAL_METRICS } from './critical-errors';
import { keywordF1, keywordPrecision, keywordRecall } from './keyword-spotting';
import { mer } from './mer';
import type { Metric } from './metric';
import { picer, piwer } from './position-independent';
import { punctuationErrorRate } from './punctuation-error-rate';
import { rouge1, rouge2, rougeL } from './rouge';
import { segmentationErrorRate } from './segmentation-error-rate';
import { ser } from './ser';
import { SPEAKER_METRICS } from './speaker-metrics';
import { weightedWer } from './weighted-wer';
import { wer } from './wer';
import { wil } from './wil';
import { wordAccuracy } from './word-accuracy';
import { f1, precision, recall } from './word-retrieval';

const baseMetrics = [
  wer,
  wordAccuracy,
  weightedWer,
  mer,
  wil,
  cer,
  picer,
  ser,
  punctuationErrorRate,
  segmentationErrorRate,
  ...CRITICAL_METRICS,
  precision,
  recall,
  f1,
  piwer,
  bleu,
  bleuSubword,
  rouge1,
  rouge2,
  rougeL,
  keywordPrecision,
  keywordRecall,
  keywordF1,
  ...SPEAKER_METRICS,
];
const registeredMetrics = [...baseMetrics, createCombinedScore(baseMetrics)];

export const METRICS: readonly Metric<MetricId>[] = registeredMetrics;

export function getMetricById(id: string): Metric<MetricId> {
  const metric = METRICS.find((candidate) => candidate.id === id);
  if (!metric) throw new Error(`There is no metric "${id}".`);
  return metric;
}

/** Those of the metrics that have something to measure under these settings. */
export function getApplicableMetrics(settings: Settings, metrics: readonly Metric[] = METRICS): Metric[] {
  return metrics.filter((metric) => metric.isApplicable?.(settings) ?? true);
}

/** Those of the applicable metrics whose data the plan's transcripts have. */
export function getSupportedMetrics(plan: Plan, metrics: readonly Metric[] = METRICS): Metric[] {
  return getApplicableMetrics(plan.settings, metrics).filter((metric) => !metric.explainUnsupported?.(plan));
}
