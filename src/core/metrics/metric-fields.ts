import { DEFAULT_SETTINGS, type Settings } from '../model/settings';

/** These select a batch's contents or what is displayed, and change no batch's counts. */
const SELECTION_FIELDS = new Set<keyof Settings>([
  'leadMetrics',
  'excludedRecordings',
  'excludedEngines',
  'filters',
  'missing',
  'language',
]);

/** The settings that a metric may read. A new setting is included by default. */
export const METRIC_FIELDS = (Object.keys(DEFAULT_SETTINGS) as (keyof Settings)[]).filter(
  (field) => !SELECTION_FIELDS.has(field),
);
