import * as v from 'valibot';

export const MAX_LABEL_COUNT = 18;
export const MAX_SAMPLE_SIZE = 2000;

export const SEVERITIES = ['minor', 'major', 'critical'] as const;

const countSchema = v.pipe(v.number(), v.integer(), v.minValue(0));
const nameSchema = v.pipe(v.string(), v.nonEmpty(), v.maxLength(60));

export const labelSchemeSchema = v.object({
  /** Names are unique. The order gives the keys. */
  labels: v.pipe(v.array(v.object({ name: nameSchema, isHarmless: v.boolean() })), v.maxLength(MAX_LABEL_COUNT)),
  hasSeverity: v.boolean(),
});

/** One word error, quoted when it was drawn, so that later corrections and rule changes do not alter it. */
const sampleItemSchema = v.object({
  recording: v.string(),
  /** An index in `strata`. */
  stratum: countSchema,
  referenceOffset: countSchema,
  hypothesisOffset: countSchema,
  before: v.string(),
  referenceText: v.string(),
  hypothesisText: v.string(),
  after: v.string(),
  /** The engine's own words around the error. */
  hypothesisContext: v.object({ before: v.string(), after: v.string() }),
  language: v.string(),
  time: v.optional(v.number()),
});

const sampleDesignSchema = v.object({
  seed: countSchema,
  size: v.pipe(countSchema, v.maxValue(MAX_SAMPLE_SIZE)),
  /** What divides each engine's errors further: their kind, a metadata column, or nothing. */
  stratifyBy: v.nullable(v.union([v.literal('kind'), v.object({ column: v.string() })])),
});

export const errorSampleSchema = v.pipe(
  v.object({
    design: sampleDesignSchema,
    engines: v.array(v.object({ name: v.string(), referenceWords: countSchema })),
    /** `engine` is an index in `engines`, and `errorCount` the stratum's word errors in the whole study. */
    strata: v.array(v.object({ engine: countSchema, errorCount: countSchema })),
    /** In random order, so that the first items are a random sample too. */
    items: v.pipe(v.array(sampleItemSchema), v.nonEmpty(), v.maxLength(MAX_SAMPLE_SIZE)),
  }),
  v.check(
    ({ engines, strata, items }) =>
      strata.every(({ engine }) => engine < engines.length) &&
      items.every(({ stratum }) => strata[stratum]?.errorCount !== undefined),
    'An index of the sample is out of range.',
  ),
);

const judgmentSchema = v.object({ label: nameSchema, severity: v.optional(v.picklist(SEVERITIES)) });

/** By the item's index in the sample. */
const judgmentsSchema = v.record(v.pipe(v.string(), v.regex(/^(?:0|[1-9]\d{0,3})$/)), judgmentSchema);

/** A colleague's correction. Its range is in the reference without any corrections. */
const proposedCorrectionSchema = v.object({
  recording: v.string(),
  start: countSchema,
  original: v.string(),
  corrected: v.string(),
  isSettled: v.optional(v.boolean()),
});

export const reviewerSchema = v.object({
  name: nameSchema,
  judgments: judgmentsSchema,
  corrections: v.array(proposedCorrectionSchema),
});

const labeledSampleSchema = v.object({
  sample: errorSampleSchema,
  reviewers: v.array(v.pick(reviewerSchema, ['name', 'judgments'])),
  resolutions: judgmentsSchema,
});

export const labelingSchema = v.object({
  scheme: labelSchemeSchema,
  sample: v.nullable(errorSampleSchema),
  reviewers: v.array(reviewerSchema),
  /** The name of the reviewer who labels in this copy of the study; empty until it is given. */
  activeReviewer: v.string(),
  /** The labels that settle disagreements. The reviewers' own labels stay, for the agreement figures. */
  resolutions: judgmentsSchema,
  isBlind: v.boolean(),
  /** The labeled samples that `sample` replaced, newest first. */
  earlierSamples: v.optional(v.array(labeledSampleSchema)),
});

export type LabelScheme = v.InferOutput<typeof labelSchemeSchema>;
export type SampleDesign = v.InferOutput<typeof sampleDesignSchema>;
export type SampleItem = v.InferOutput<typeof sampleItemSchema>;
export type ErrorSample = v.InferOutput<typeof errorSampleSchema>;
export type Judgment = v.InferOutput<typeof judgmentSchema>;
export type Judgments = v.InferOutput<typeof judgmentsSchema>;
export type LabeledSample = v.InferOutput<typeof labeledSampleSchema>;
export type ProposedCorrection = v.InferOutput<typeof proposedCorrectionSchema>;
export type Reviewer = v.InferOutput<typeof reviewerSchema>;
export type Labeling = v.InferOutput<typeof labelingSchema>;

const STARTER_LABELS = [
  'Acoustic confusion',
  'Spelling variant',
  'Morphology',
  'Code-mixing',
  'Name',
  'Reference error',
];

export const DEFAULT_LABELING: Labeling = {
  scheme: { labels: STARTER_LABELS.map((name) => ({ name, isHarmless: false })), hasSeverity: false },
  sample: null,
  reviewers: [],
  activeReviewer: '',
  resolutions: {},
  isBlind: true,
};
