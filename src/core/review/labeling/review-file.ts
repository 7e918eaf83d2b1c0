import * as v from 'valibot';
import { DEFAULT_LABELING, errorSampleSchema, labelSchemeSchema, reviewerSchema } from '../../model/labeling';
import type { Study } from '../../model/study';
import { InputError } from '../../utils/input-error';
import { countJudgments, getLabeling, getReviewer, hasJudgments, setReviewer, updateLabeling } from './judgments';
import { getCorrectionKey, listOwnCorrections } from './proposed-corrections';
import { areSamplesEqual, replaceSample } from './samples';
import { addLabels, replaceLabels } from './scheme';

export const REVIEW_FILE_FORMAT = 'hearsay-review';
const REVIEW_FILE_VERSION = 1;

const headerSchema = v.object({ format: v.literal(REVIEW_FILE_FORMAT), version: v.number() });

const reviewFileSchema = v.pipe(
  v.object({
    /** Of the study without its corrections. */
    fingerprint: v.string(),
    scheme: labelSchemeSchema,
    sample: errorSampleSchema,
    reviewer: reviewerSchema,
  }),
  v.check(({ scheme, sample, reviewer }) =>
    Object.entries(reviewer.judgments).every(
      ([index, { label }]) => Number(index) < sample.items.length && scheme.labels.some(({ name }) => name === label),
    ),
  ),
);

export type ReviewFile = v.InferOutput<typeof reviewFileSchema>;

/** Serializes the active reviewer's labels and the study's corrections. The study must have a sample. */
export function serializeReviewFile(study: Study, fingerprint: string): string {
  const labeling = getLabeling(study);
  const { name, judgments } = getReviewer(labeling, labeling.activeReviewer);
  const corrections = listOwnCorrections(study).map(({ recording, start, original, corrected }) => ({
    recording,
    start,
    original,
    corrected,
  }));
  const { scheme, sample } = labeling;
  const file: ReviewFile = { fingerprint, scheme, sample: sample!, reviewer: { name, judgments, corrections } };
  return JSON.stringify({ format: REVIEW_FILE_FORMAT, version: REVIEW_FILE_VERSION, ...file });
}

export function parseReviewFile(text: string): ReviewFile {
  const json = v.safeParse(v.pipe(v.string(), v.parseJson()), text);
  if (!json.success || !v.is(headerSchema, json.output))
    throw new InputError('It is not a review file, or it was cut short. Export one under Labels → Reviewers.');
  if (json.output.version > REVIEW_FILE_VERSION) throw new InputError('It is from a newer version of Hearsay.');
  const result = v.safeParse(reviewFileSchema, json.output);
  if (!result.success) throw new InputError('It is damaged. Ask for it again.');
  return result.output;
}

export interface MergeResult {
  study: Study;
  addedCount: number;
  /** The file's labels that differ from ones that the study already has from that reviewer. The study's are retained. */
  skippedCount: number;
}

/** Adds a reviewer's labels and proposes their corrections. It changes no existing label and no transcript. */
export function mergeReviewFile(study: Study, file: ReviewFile, fingerprint: string): MergeResult {
  if (file.fingerprint !== fingerprint)
    throw new InputError(
      'It is for other transcripts: its fingerprint differs. Both reviewers need the same files and engine names.',
    );
  let labeling = getLabeling(study);
  if (!labeling.sample || !areSamplesEqual(labeling.sample, file.sample)) {
    if (hasJudgments(labeling))
      throw new InputError(
        'It labels another sample than yours. If it is one of your earlier samples, reopen that first. Otherwise one of you should merge the other’s file into a study without labels, and label that sample.',
      );
    labeling = replaceSample(labeling, file.sample);
  }
  // A study that has never had a scheme of its own takes the colleague's, so that the keys are the same.
  labeling =
    labeling.scheme === DEFAULT_LABELING.scheme && !hasJudgments(labeling)
      ? replaceLabels({ ...labeling, scheme: file.scheme }, file.scheme.labels)
      : addLabels(labeling, file.scheme.labels);
  const reviewer = getReviewer(labeling, file.reviewer.name);
  const existingKeys = new Set(reviewer.corrections.map(getCorrectionKey));
  const mergedReviewer = {
    name: reviewer.name,
    judgments: { ...file.reviewer.judgments, ...reviewer.judgments },
    corrections: [
      ...reviewer.corrections,
      ...file.reviewer.corrections.filter((item) => !existingKeys.has(getCorrectionKey(item))),
    ],
  };
  return {
    study: updateLabeling(study, () => setReviewer(labeling, mergedReviewer)),
    addedCount: countJudgments(mergedReviewer) - countJudgments(reviewer),
    skippedCount: Object.entries(file.reviewer.judgments).filter(
      ([index, { label }]) => mergedReviewer.judgments[index]!.label !== label,
    ).length,
  };
}
