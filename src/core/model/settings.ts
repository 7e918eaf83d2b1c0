import * as v from 'valibot';
import { MAX_COLLAR_SECONDS, METRIC_IDS } from './metric-ids';
import { PRESETS } from './presets';
import { RULE_IDS } from './rule-ids';

const stringListSchema = v.optional(v.array(v.string()), []);
const columnSchema = v.optional(v.nullable(v.string()), null);
const collarSchema = v.pipe(v.number(), v.minValue(0), v.maxValue(MAX_COLLAR_SECONDS));
// Typed as strings because metrics themselves read the settings.
const metricIdsSchema: v.GenericSchema<string[]> = v.array(v.picklist(METRIC_IDS));

function isLanguageTag(tag: string): boolean {
  try {
    return Intl.getCanonicalLocales(tag).length === 1;
  } catch {
    return false;
  }
}

/**
 * Everything that decides a score. Links and study files leave out fields that have their fallback value, so a
 * fallback is part of the stored format: changing one needs a new format version.
 */
export const settingsSchema = v.object({
  rules: v.array(v.picklist(RULE_IDS)),
  /** A BCP 47 tag, or null to detect it. */
  language: v.optional(v.nullable(v.pipe(v.string(), v.check(isLanguageTag))), null),
  languageColumn: columnSchema,
  replacements: v.optional(v.array(v.object({ from: v.string(), to: v.string() })), []),
  /** Each entry lists words or phrases that count as the same. */
  equivalents: v.optional(v.array(v.array(v.string())), []),
  ignored: stringListSchema,
  loanwords: stringListSchema,
  /** Replacements of letters inside words. An empty `to` deletes them. */
  letters: v.optional(v.array(v.object({ from: v.string(), to: v.string() })), []),
  /** Forgiven differences that count again: two written forms, or a removed word and an empty string. */
  counted: v.optional(v.array(v.array(v.string())), []),
  /** Detected speaker labels that the user marked as speech. */
  keptLabels: stringListSchema,
  /** The user's choices of which tags stand for unintelligible speech, by `findTagKey`. */
  tagOverrides: v.optional(v.array(v.object({ tag: v.string(), absorbs: v.boolean() })), []),

  segmentation: v.optional(v.picklist(['given', 'joined', 'lines']), 'given'),
  joinColumn: columnSchema,
  missing: v.optional(v.picklist(['leaveOut', 'countAsDeleted']), 'leaveOut'),
  excludedEngines: stringListSchema,
  excludedRecordings: stringListSchema,
  /** A recording is scored only if, for each filter, it has one of the values. */
  filters: v.optional(v.array(v.object({ column: v.string(), values: v.array(v.string()) })), []),

  characterUnit: v.optional(v.picklist(['codePoint', 'cluster']), 'codePoint'),
  countInventedSentences: v.optional(v.boolean(), false),
  functionWordWeight: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(1)), 0.25),
  /** In seconds. */
  tcpwerCollar: v.optional(collarSchema, 5),
  derCollar: v.optional(collarSchema, 0),
  combinedMetrics: v.optional(v.nullable(metricIdsSchema), null),
  /** The primary metrics, or null for the language's defaults. */
  leadMetrics: v.optional(v.nullable(metricIdsSchema), null),
  keywordGroups: v.optional(
    v.array(v.object({ name: v.string(), terms: v.array(v.string()), event: v.boolean() })),
    [],
  ),
});

export type Settings = v.InferOutput<typeof settingsSchema>;

export const DEFAULT_SETTINGS: Settings = v.parse(settingsSchema, { rules: PRESETS.standard.rules });
