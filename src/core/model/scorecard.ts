import * as v from 'valibot';
import { SPEAKER_METRIC_IDS } from './metric-ids';

export const CRITERION_IDS = [
  'wer',
  'worstCase',
  'keywordRecall',
  'punctuation',
  'speakers',
  'failures',
  'negationErrorRate',
  'numberErrorRate',
  'nameErrorRate',
  'droppedWordRate',
  'inventedWordRate',
  'loopWordRate',
  'cost',
  'turnaround',
  'support',
  'features',
] as const;
export type FixedCriterionId = (typeof CRITERION_IDS)[number];

/** A keyword group's criterion is identified by the group's name. */
export type CriterionId = FixedCriterionId | `keywords:${string}`;

const criterionIdSchema = v.union([
  v.picklist(CRITERION_IDS),
  v.custom<`keywords:${string}`>((id) => typeof id === 'string' && id.startsWith('keywords:')),
]);

export const MAX_CRITERION_WEIGHT = 100;
export const MAX_SUPPORT_RATING = 5;

const amountSchema = v.pipe(v.number(), v.finite(), v.minValue(0));
const allowBlank = <Schema extends v.GenericSchema<number>>(
  schema: Schema,
): v.OptionalSchema<v.NullableSchema<Schema, undefined>, null> => v.optional(v.nullable(schema), null);

/** What the user entered about one engine's vendor. Null, or no answer, is a blank: never a zero or a no. */
export const vendorSchema = v.object({
  /** For an hour of audio. */
  price: allowBlank(amountSchema),
  /** Minutes until an hour of audio is transcribed. */
  turnaround: allowBlank(amountSchema),
  support: allowBlank(v.pipe(amountSchema, v.minValue(1), v.maxValue(MAX_SUPPORT_RATING))),
  /** Answers by feature id. */
  features: v.optional(v.record(v.string(), v.boolean()), {}),
});

const featureSchema = v.object({ id: v.string(), name: v.string(), required: v.boolean() });

/** The user's criteria for a vendor. */
export const scorecardSchema = v.object({
  /** A label for prices; nothing is converted. */
  currency: v.string(),
  hoursPerMonth: allowBlank(amountSchema),
  /** Only their proportions matter. An absent weight is zero. */
  weights: v.record(criterionIdSchema, amountSchema),
  /** Requirements: the worst acceptable value, in the criterion's unit. */
  limits: v.record(criterionIdSchema, amountSchema),
  features: v.array(featureSchema),
  /** What the `speakers` criterion measures. If it is absent or unsupported, the first supported metric applies. */
  speakerMetric: v.optional(v.picklist(SPEAKER_METRIC_IDS)),
});

export type Vendor = v.InferOutput<typeof vendorSchema>;
export type VendorFeature = v.InferOutput<typeof featureSchema>;
export type Scorecard = v.InferOutput<typeof scorecardSchema>;

export const BLANK_VENDOR: Vendor = { price: null, turnaround: null, support: null, features: {} };

export const DEFAULT_SCORECARD: Scorecard = {
  currency: '$',
  hoursPerMonth: null,
  weights: {
    wer: 40,
    worstCase: 10,
    keywordRecall: 10,
    punctuation: 5,
    speakers: 0,
    cost: 20,
    turnaround: 5,
    support: 5,
    features: 5,
  },
  limits: {},
  features: ['Redaction', 'Custom vocabulary', 'Call classification', 'Querying', 'Number formatting'].map(
    (name, index) => ({ id: `f${index + 1}`, name, required: false }),
  ),
};
