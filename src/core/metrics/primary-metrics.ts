import type { Plan } from '../comparison/plan';
import { isSpacedLanguage } from '../languages/language';
import { PASSAGE_METRICS } from './critical-errors';
import type { Metric } from './metric';
import { getApplicableMetrics, getSupportedMetrics, METRICS } from './registry';
import type { Scores } from './scores';
import { wer } from './wer';

/** The metrics that the page shows first. They cost little beyond the word alignment. */
export const FIRST_STAGE_METRICS: readonly Metric[] = [wer, ...PASSAGE_METRICS];

/** Their words are long and inflected, so one wrong ending costs a whole word and WER alone misleads. */
const AGGLUTINATIVE_LANGUAGES = new Set(['te', 'ta', 'kn', 'ml']);

function getDefaultMetricIds(languageTag: string): string[] {
  if (!isSpacedLanguage(languageTag)) return ['cer', 'wer', 'ser', 'keywordF1'];
  if (AGGLUTINATIVE_LANGUAGES.has(new Intl.Locale(languageTag).language))
    return ['wer', 'cer', 'wordAccuracy', 'bleuSubword', 'keywordF1'];
  return ['wer', 'cer', 'wordAccuracy', 'keywordF1'];
}

const resolveMetrics = (ids: string[]): Metric[] =>
  [...new Set(ids)].flatMap((id) => METRICS.filter((metric) => metric.id === id));

/** Returns the user's primary metrics, or else the defaults for `plan`. Never empty; the first ranks the engines. */
export function getPrimaryMetrics(plan: Plan): Metric[] {
  const selected = getApplicableMetrics(plan.settings, resolveMetrics(plan.settings.leadMetrics ?? []));
  if (selected.length > 0) return selected;
  const speakerMetrics = getSupportedMetrics(plan, resolveMetrics(['cpwer', 'der'])).slice(0, 1);
  // References without words, such as RTTM files, have only speaker segments to score.
  if (speakerMetrics.length > 0 && plan.recordings.every(({ reference }) => reference.text === ''))
    return speakerMetrics;
  return [...getSupportedMetrics(plan, resolveMetrics(getDefaultMetricIds(plan.language.tag))), ...speakerMetrics];
}

const MAX_PRIMARY_METRICS = 4;

/**
 * Up to `MAX_PRIMARY_METRICS` metrics are all primary, in the user's order. With more, the page's primary metrics
 * apply.
 */
export function selectPrimaryMetrics({ metrics, plan }: Scores): Metric[] {
  if (metrics.length <= MAX_PRIMARY_METRICS) return metrics.length > 0 ? [...metrics] : [wer];
  const defaults = getPrimaryMetrics(plan).filter((metric) => metrics.includes(metric));
  return defaults.length > 0 ? defaults : metrics.slice(0, MAX_PRIMARY_METRICS);
}
