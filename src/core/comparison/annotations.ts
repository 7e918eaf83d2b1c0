import { createWarning, type Diagnostic } from '../model/diagnostic';
import { hasAnnotations } from '../model/annotation-updates';
import { InputError } from '../utils/input-error';
import type { Recording, Study, TextRange } from '../model/study';
import { formatQuantity } from '../utils/format';
import { createRangeMapper } from './range-mapping';
import { EMPTY_REVIEW, type TranscriptAnnotations } from '../model/review';

/** Identifies one of a study's transcripts. */
export type TranscriptId = Pick<TranscriptAnnotations, 'recording' | 'engine'>;

/** A range of a transcript, with the text that its offsets refer to. */
export interface TranscriptSelection extends TranscriptId {
  text: string;
  range: TextRange;
}

const remappedCache = new WeakMap<TranscriptAnnotations, TranscriptAnnotations>();
const annotationsByStudy = new WeakMap<Study, TranscriptAnnotations[]>();

function getRecordingText(study: Study, recording: Recording | undefined, engine: string | null): string | undefined {
  if (engine === null) return recording?.reference.text;
  return recording?.hypotheses[study.engines.findIndex(({ name }) => name === engine)]?.text;
}

export function getTranscriptText(study: Study, { recording, engine }: TranscriptId): string | undefined {
  return getRecordingText(
    study,
    study.recordings.find(({ id }) => id === recording),
    engine,
  );
}

/** Maps `selection` to the current text: the user may act on results that an edit has made stale. */
export function resolveSelectionRange(study: Study, selection: TranscriptSelection): TextRange {
  const text = getTranscriptText(study, selection);
  const range =
    text === selection.text
      ? selection.range
      : text !== undefined && createRangeMapper(selection.text, text)(selection.range);
  if (!range) throw new InputError('These words have changed since they were shown. Choose them again.');
  return range;
}

export function mapAnnotationRanges(
  annotations: TranscriptAnnotations,
  text: string,
  mapRange: (range: TextRange) => TextRange | null,
): TranscriptAnnotations {
  const mapItem = <Item extends { range: TextRange | null }>(item: Item): Item => ({
    ...item,
    range: item.range && mapRange(item.range),
  });
  return {
    ...annotations,
    text,
    corrections: annotations.corrections.map(mapItem),
    notes: annotations.notes.map(mapItem),
  };
}

function remapAnnotations(annotations: TranscriptAnnotations, text: string | undefined): TranscriptAnnotations {
  if (text === undefined) return mapAnnotationRanges(annotations, '', () => null);
  if (text === annotations.text) return annotations;
  const cached = remappedCache.get(annotations);
  if (cached?.text === text) return cached;
  const remapped = mapAnnotationRanges(annotations, text, createRangeMapper(annotations.text, text));
  // Range mapping ignores case and punctuation, which may be all that a correction changed.
  const corrections = remapped.corrections.map((correction) => {
    const { range, original } = correction;
    return range && text.slice(range.start, range.end) === original.text ? { ...correction, range: null } : correction;
  });
  const result = { ...remapped, corrections };
  remappedCache.set(annotations, result);
  return result;
}

/** Returns the study's annotations, with every range mapped to the current text. */
export function getCurrentAnnotations(study: Study): TranscriptAnnotations[] {
  const stored = study.review?.annotations ?? [];
  const cached = stored.length === 0 ? stored : annotationsByStudy.get(study);
  if (cached) return cached;
  const annotatedIds = new Set(stored.map(({ recording }) => recording));
  const recordings = new Map(
    study.recordings.filter(({ id }) => annotatedIds.has(id)).map((candidate) => [candidate.id, candidate]),
  );
  const annotationSets = stored.map((annotations) =>
    remapAnnotations(annotations, getRecordingText(study, recordings.get(annotations.recording), annotations.engine)),
  );
  annotationsByStudy.set(study, annotationSets);
  return annotationSets;
}

function belongsToTranscript(annotations: TranscriptAnnotations, { recording, engine }: TranscriptId): boolean {
  return annotations.recording === recording && annotations.engine === engine;
}

/** Returns a transcript's current annotations, or empty ones. */
export function getTranscriptAnnotations(study: Study, { recording, engine }: TranscriptId): TranscriptAnnotations {
  const annotations = getCurrentAnnotations(study).find((candidate) =>
    belongsToTranscript(candidate, { recording, engine }),
  );
  if (annotations) return annotations;
  return { recording, engine, text: getTranscriptText(study, { recording, engine }) ?? '', corrections: [], notes: [] };
}

export function setTranscriptAnnotations(study: Study, annotations: TranscriptAnnotations): Study {
  const review = study.review ?? EMPTY_REVIEW;
  const existingIndex = review.annotations.findIndex((candidate) => belongsToTranscript(candidate, annotations));
  const replacement = hasAnnotations(annotations) ? [annotations] : [];
  const annotationSets =
    existingIndex < 0
      ? [...review.annotations, ...replacement]
      : review.annotations.flatMap((other, index) => (index === existingIndex ? replacement : [other]));
  return { ...study, review: { ...review, annotations: annotationSets } };
}

/** An id that no correction or note of the study has. */
export function getNextAnnotationId({ review = EMPTY_REVIEW }: Study): number {
  const items = review.annotations.flatMap(({ corrections, notes }) => [...corrections, ...notes]);
  return 1 + items.reduce((maxId, { id }) => Math.max(maxId, id), 0);
}

/** Counts the corrections whose words are still in the reference. */
export function countCorrections(study: Study): number {
  return getCurrentAnnotations(study).reduce(
    (sum, { corrections }) => sum + corrections.filter(({ range }) => range).length,
    0,
  );
}

/** What every score and export must say about corrections: one sentence, or none. */
export function getCorrectionWarnings(study: Study): Diagnostic[] {
  const count = countCorrections(study);
  return count > 0
    ? [createWarning('corrected-reference', `The reference has ${formatQuantity(count, 'correction')}.`)]
    : [];
}
