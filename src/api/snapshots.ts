// Validates and copies the caller's data. The core caches by object identity, so it must never see an object that the
// caller can change.
import * as v from 'valibot';
import { DIAGNOSTIC_SEVERITIES } from '../core/model/diagnostic';
import { checkLimit, checkTranscriptSize } from '../core/model/limits';
import { settingsSchema, type Settings } from '../core/model/settings';
import type { Study, Transcript } from '../core/model/study';
import { HearsayError, toPublicError } from './errors';
import type { StudyData, TranscriptPairs } from './types';
import { copyData, validate } from './validation';

function hasValidSpans({ text, spans = [] }: Transcript): boolean {
  return Array.isArray(spans) && spans.every((span) => span?.start <= span?.end && span.end <= text.length);
}

const transcriptSchema = v.pipe(
  v.looseObject({ text: v.string() }),
  v.check(
    (transcript) => hasValidSpans(transcript),
    'Its spans are not ranges of its text. To change the text, replace the transcript with { text }.',
  ),
);

const isUnique = (values: string[]): boolean => new Set(values).size === values.length;

const studySchema = v.looseObject({
  name: v.optional(v.string(), 'Study'),
  engines: v.pipe(
    v.array(v.looseObject({ name: v.string() })),
    v.check((engines) => isUnique(engines.map(({ name }) => name)), 'Each name must be unique.'),
  ),
  recordings: v.pipe(
    v.array(
      v.looseObject({
        id: v.string(),
        metadata: v.optional(
          // `v.record` would drop a column named "constructor".
          v.custom<Record<string, string>>(
            (value) => value instanceof Object && Object.values(value).every((cell) => typeof cell === 'string'),
            'Expected an object of strings.',
          ),
          () => ({}),
        ),
        reference: transcriptSchema,
        hypotheses: v.array(v.nullable(transcriptSchema)),
      }),
    ),
    v.check((recordings) => isUnique(recordings.map(({ id }) => id)), 'Each id must be unique.'),
  ),
  warnings: v.optional(
    v.array(v.looseObject({ code: v.string(), severity: v.picklist(DIAGNOSTIC_SEVERITIES), message: v.string() })),
    () => [],
  ),
  settings: v.optional(settingsSchema),
});

function checkStudyLimits({ engines, recordings }: Study): void {
  try {
    checkLimit('engines', engines.length);
    checkLimit('rows', recordings.length);
    checkLimit('transcripts', recordings.length * engines.length);
    for (const { reference, hypotheses } of recordings) {
      checkTranscriptSize(reference.text);
      for (const hypothesis of hypotheses) checkTranscriptSize(hypothesis?.text ?? '');
    }
  } catch (error) {
    throw toPublicError('limit-exceeded', error);
  }
}

export function snapshotStudy(input: StudyData): { study: Study; settings?: Settings } {
  const { settings, ...study } = copyData(validate(studySchema, input, 'study', 'invalid-input'));
  const index = study.recordings.findIndex(({ hypotheses }) => hypotheses.length !== study.engines.length);
  if (index >= 0) {
    const counts = `${study.recordings[index]!.hypotheses.length}; the engine count is ${study.engines.length}`;
    throw new HearsayError('invalid-input', `The length of study.recordings.${index}.hypotheses is ${counts}.`);
  }
  checkStudyLimits(study);
  return { study, settings };
}

function snapshotTranscript(input: unknown, subject: string, index: number): Transcript {
  if (typeof input === 'string') return { text: input };
  if (typeof input !== 'object' || input === null)
    throw new HearsayError('invalid-input', `${subject} ${index + 1} is ${String(input)}; expected a string.`);
  return copyData(validate(transcriptSchema, input, subject, 'invalid-input'));
}

const pairsSchema = v.strictObject({ reference: v.unknown(), hypothesis: v.unknown() });

/** Creates a study with one engine. Recording ids count from 1. */
export function snapshotPairs(input: TranscriptPairs): Study {
  const { reference, hypothesis } = validate(pairsSchema, input, 'input', 'invalid-input');
  if (Array.isArray(reference) !== Array.isArray(hypothesis))
    throw new HearsayError('invalid-input', 'Either both reference and hypothesis must be arrays, or neither.');
  const toArray = (side: unknown): unknown[] => (Array.isArray(side) ? side : [side]);
  const [references, hypotheses] = [toArray(reference), toArray(hypothesis)];
  if (references.length !== hypotheses.length) {
    const message = `reference has length ${references.length} and hypothesis has length ${hypotheses.length}.`;
    throw new HearsayError('invalid-input', message);
  }
  const metadata = {};
  const recordings = Array.from(references, (transcript, index) => ({
    id: String(index + 1),
    metadata,
    reference: snapshotTranscript(transcript, 'reference', index),
    hypotheses: [snapshotTranscript(hypotheses[index], 'hypothesis', index)],
  }));
  const study = { name: 'input', engines: [{ name: 'hypothesis' }], recordings, warnings: [] };
  checkStudyLimits(study);
  return study;
}
