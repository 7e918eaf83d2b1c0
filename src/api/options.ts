import * as v from 'valibot';
import { DIFF_CHOICES, TABLE_IDS } from '../core/export/export-context';
import { findLanguage } from '../core/languages/find-language';
import { METRIC_IDS } from '../core/model/metric-ids';
import { PRESET_IDS } from '../core/model/presets';
import { RULE_IDS } from '../core/model/rule-ids';
import { settingsSchema } from '../core/model/settings';
import type { ThreadRunner } from './types';

// Schema entries for the option types in types.ts.

const optionalString = v.optional(v.string());
const optionalStrings = v.optional(v.array(v.string()));
const optionalBoolean = v.optional(v.boolean());

const languageSchema = v.pipe(
  v.string(),
  v.transform(findLanguage),
  v.string('Expected a BCP 47 tag, such as en, te or pt-BR.'),
);

const CONTROL_OPTIONS = {
  signal: v.optional(v.instance(AbortSignal)),
  onProgress: v.optional(
    v.custom<(fraction: number) => void>((value) => typeof value === 'function', 'Expected a function.'),
  ),
};

export const RULE_OPTIONS = {
  // `resolveSettings` validates and copies the fields, once they are merged with the defaults.
  settings: v.optional(v.looseObject({})),
  preset: v.optional(v.picklist(PRESET_IDS)),
  rules: v.optional(v.array(v.picklist(RULE_IDS))),
  language: v.optional(languageSchema),
  ...CONTROL_OPTIONS,
};

export const SCORE_OPTIONS = {
  ...RULE_OPTIONS,
  metrics: v.optional(v.array(v.picklist(METRIC_IDS))),
  keywords: optionalStrings,
  // `runWithRunner` validates it.
  runner: v.optional(v.custom<ThreadRunner>(() => true)),
};

export const SCORE_STUDY_OPTIONS = {
  ...SCORE_OPTIONS,
  excludeEngines: optionalStrings,
  missing: v.optional(v.unwrap(settingsSchema.entries.missing)),
  rankBy: v.optional(v.picklist(METRIC_IDS)),
  texts: optionalBoolean,
  alignment: optionalBoolean,
};

export const EXPORT_REPORT_OPTIONS = {
  ...SCORE_STUDY_OPTIONS,
  format: v.string(),
  table: v.optional(v.picklist(TABLE_IDS)),
  chart: optionalString,
  quote: optionalBoolean,
  diffs: v.optional(v.picklist(DIFF_CHOICES)),
  ladder: optionalBoolean,
};

const metricLimits = v.optional(v.record(v.picklist(METRIC_IDS), v.pipe(v.number(), v.minValue(0), v.maxValue(1))));

export const COMPARE_OPTIONS = {
  ...v.pick(v.object(SCORE_STUDY_OPTIONS), ['keywords', 'runner', 'missing', 'rankBy']).entries,
  ...RULE_OPTIONS,
  baseline: v.string(),
  candidate: v.string(),
  max: metricLimits,
  maxRegression: metricLimits,
  maxNewFailures: v.optional(v.pipe(v.number(), v.integer(), v.minValue(0))),
};

export const PARSE_OPTIONS = {
  encoding: optionalString,
  tiers: optionalStrings,
  textFields: optionalStrings,
  ...CONTROL_OPTIONS,
};

export const IMPORT_OPTIONS = { ...PARSE_OPTIONS, name: optionalString };
