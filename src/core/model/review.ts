import * as v from 'valibot';
import { labelingSchema } from './labeling';

const offsetSchema = v.pipe(v.number(), v.integer());
const rangeSchema = v.object({ start: offsetSchema, end: offsetSchema });
const timeSchema = v.optional(v.number());

/** A range in the annotations' `text`, or null once those words are removed. */
const anchorSchema = v.nullable(rangeSchema);

const correctionSchema = v.object({
  id: v.number(),
  range: anchorSchema,
  corrected: v.string(),
  /** What was replaced, with its times, speakers and alternatives, so that reverting loses nothing. */
  original: v.object({
    text: v.string(),
    spans: v.optional(
      v.array(
        v.object({
          ...rangeSchema.entries,
          startTime: timeSchema,
          endTime: timeSchema,
          speaker: v.optional(v.string()),
          channel: v.optional(v.string()),
        }),
      ),
    ),
    alternations: v.optional(
      v.array(
        v.object({
          ...rangeSchema.entries,
          alternatives: v.array(v.string()),
          isOptionalWord: v.optional(v.boolean()),
        }),
      ),
    ),
  }),
});

const noteSchema = v.object({
  id: v.number(),
  range: anchorSchema,
  /** The engine whose error the note is about, and both sides' words when it was written. */
  engine: v.string(),
  referenceText: v.string(),
  hypothesisText: v.string(),
  tags: v.array(v.string()),
  comment: v.string(),
});

/** The corrections and notes on one transcript. */
const annotationsSchema = v.object({
  recording: v.string(),
  /** Null for the reference. Only notes on inserted words are anchored in an engine's transcript. */
  engine: v.nullable(v.string()),
  /**
   * The transcript's text when the annotations last changed. Ranges are remapped by aligning it with the current text.
   */
  text: v.string(),
  corrections: v.array(correctionSchema),
  notes: v.array(noteSchema),
});

export const reviewSchema = v.object({
  annotations: v.array(annotationsSchema),
  /** Suggested equivalences that the user rejected, as pairs of scored words. */
  rejected: v.array(v.tuple([v.string(), v.string()])),
  labeling: v.optional(labelingSchema),
});

export type Correction = v.InferOutput<typeof correctionSchema>;
export type ReviewNote = v.InferOutput<typeof noteSchema>;
export type TranscriptAnnotations = v.InferOutput<typeof annotationsSchema>;
export type Review = v.InferOutput<typeof reviewSchema>;

export const EMPTY_REVIEW: Review = { annotations: [], rejected: [] };
