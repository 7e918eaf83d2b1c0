import type { Study, TextRange, Transcript } from '../model/study';
import type { Correction, TranscriptAnnotations } from '../model/review';
import {
  resolveSelectionRange,
  getCurrentAnnotations,
  getNextAnnotationId,
  mapAnnotationRanges,
  getTranscriptAnnotations,
  setTranscriptAnnotations,
  type TranscriptSelection,
} from '../comparison/annotations';
import { updateStoredAnnotations } from '../model/annotation-updates';
import {
  rangesOverlapOrTouch,
  rangesOverlap,
  createReplacementTranscript,
  sliceTranscript,
  spliceTranscript,
} from './splice';
import { createReadingMapper, findTimedRange } from './reading-mapper';
import { getRemovalRange, WORD_START } from './removal-range';

/** A reference with its annotations, which always change together. */
interface AnnotatedReference {
  reference: Transcript;
  annotations: TranscriptAnnotations;
}

/** Replaces `replacedRange` with `replacement`. Annotations on the old words move to the new ones. */
function replaceRange(
  { reference, annotations }: AnnotatedReference,
  replacedRange: TextRange,
  replacement: Transcript,
): AnnotatedReference {
  const spliced = spliceTranscript(reference, replacedRange, replacement);
  const lengthDelta = spliced.text.length - reference.text.length;
  const mapRange = (range: TextRange): TextRange => {
    if (rangesOverlap(range, replacedRange))
      return {
        start: Math.min(range.start, replacedRange.start),
        end: Math.max(range.end, replacedRange.end) + lengthDelta,
      };
    return range.end <= replacedRange.start
      ? range
      : { start: range.start + lengthDelta, end: range.end + lengthDelta };
  };
  return { reference: spliced, annotations: mapAnnotationRanges(annotations, spliced.text, mapRange) };
}

function applyDraftCorrection(
  draft: AnnotatedReference,
  id: number,
  range: TextRange,
  corrected: string,
): AnnotatedReference {
  const replacement = createReplacementTranscript(draft.reference, range, corrected);
  const { reference, annotations } = replaceRange(draft, range, replacement);
  const correction: Correction = {
    id,
    range: { start: range.start, end: range.start + corrected.length },
    corrected,
    original: sliceTranscript(draft.reference, range),
  };
  const getStart = (item: Correction): number => item.range?.start ?? reference.text.length + 1;
  const corrections = [...annotations.corrections, correction].sort((a, b) => getStart(a) - getStart(b));
  return { reference, annotations: { ...annotations, corrections } };
}

/** Returns the `corrections` that have a range, in order, each with its range in the reference without any of them. */
export function listUncorrectedRanges(corrections: Correction[]): { correction: Correction; range: TextRange }[] {
  let lengthDelta = 0;
  return corrections
    .filter(({ range }) => range)
    .sort((a, b) => a.range!.start - b.range!.start)
    .map((correction) => {
      const { range, original } = correction;
      const start = range!.start - lengthDelta;
      lengthDelta += range!.end - range!.start - original.text.length;
      return { correction, range: { start, end: start + original.text.length } };
    });
}

function revertDraftCorrection(draft: AnnotatedReference, id: number): AnnotatedReference {
  const { range, original } = draft.annotations.corrections.find((correction) => correction.id === id)!;
  const corrections = draft.annotations.corrections.filter((correction) => correction.id !== id);
  return replaceRange({ ...draft, annotations: { ...draft.annotations, corrections } }, range!, original);
}

function updateAnnotatedReference(
  study: Study,
  recording: string,
  update: (draft: AnnotatedReference) => AnnotatedReference,
): Study {
  const recordingIndex = study.recordings.findIndex(({ id }) => id === recording);
  const oldRecording = study.recordings[recordingIndex]!;
  const { reference, annotations } = update({
    reference: oldRecording.reference,
    annotations: getTranscriptAnnotations(study, { recording, engine: null }),
  });
  return setTranscriptAnnotations(
    { ...study, recordings: study.recordings.with(recordingIndex, { ...oldRecording, reference }) },
    annotations,
  );
}

/** Adds spaces around inserted words, and removes the extra space and punctuation that deleted words leave. */
function adjustSpacing(text: string, { start, end }: TextRange, words: string, spaced: boolean): [TextRange, string] {
  if (words === '') return [getRemovalRange(text, { start, end }), ''];
  if (start < end || !spaced) return [{ start, end }, words];
  const needsTrailingSpace = start === 0 ? Boolean(text[0]?.trim()) : WORD_START.test(text.slice(end, end + 2));
  return [{ start, end }, `${text[start - 1]?.trim() ? ' ' : ''}${words}${needsTrailingSpace ? ' ' : ''}`];
}

/** Expands `range` to cover every earlier correction and alternation that it overlaps. */
function expandToOverlaps({ reference, annotations }: AnnotatedReference, range: TextRange): TextRange {
  const overlappingRanges = [
    ...annotations.corrections.flatMap((correction) =>
      correction.range && rangesOverlapOrTouch(correction.range, range) ? [correction.range] : [],
    ),
    ...(reference.alternations ?? []).filter((alternation) => rangesOverlap(alternation, range)),
  ];
  const start = Math.min(range.start, ...overlappingRanges.map((other) => other.start));
  const end = Math.max(range.end, ...overlappingRanges.map((other) => other.end));
  return start === range.start && end === range.end
    ? range
    : expandToOverlaps({ reference, annotations }, { start, end });
}

/**
 * Replaces `selection` in a reference with `words`. A correction of a correction supersedes it, and retains the first
 * original.
 */
export function correctReference(study: Study, selection: TranscriptSelection, words: string, spaced: boolean): Study {
  const selectedRange = resolveSelectionRange(study, selection);
  return updateAnnotatedReference(study, selection.recording, (draft) => {
    const { text } = draft.reference;
    if (text.slice(selectedRange.start, selectedRange.end) === words) return draft;
    const [changedRange, spacedText] = adjustSpacing(text, selectedRange, words, spaced);
    const expandedRange = expandToOverlaps(draft, changedRange);
    const corrected =
      text.slice(expandedRange.start, changedRange.start) +
      spacedText +
      text.slice(changedRange.end, expandedRange.end);

    const supersededCorrections = draft.annotations.corrections.filter(
      ({ range }) => range && rangesOverlapOrTouch(range, expandedRange),
    );
    const restored = supersededCorrections.reduceRight((result, { id }) => revertDraftCorrection(result, id), draft);
    const range = { start: expandedRange.start, end: expandedRange.end + restored.reference.text.length - text.length };
    if (restored.reference.text.slice(range.start, range.end) === corrected) return restored;
    return applyDraftCorrection(restored, getNextAnnotationId(study), range, corrected);
  });
}

/**
 * Applies the corrections of `previous` to the reference of `recording`, which is another reading of the same file. A
 * correction whose words it lacks stays in the list without a range, and one that it makes needless is removed.
 */
export function reapplyCorrections(study: Study, recording: string, previous: AnnotatedReference): Study {
  const { corrections } = previous.annotations;
  const uncorrected = corrections.reduceRight(
    (draft, { id, range }) => (range ? revertDraftCorrection(draft, id) : draft),
    previous,
  );
  return updateAnnotatedReference(study, recording, ({ reference }) => {
    const mapRange = createReadingMapper(uncorrected.reference, reference);
    const annotations = mapAnnotationRanges(uncorrected.annotations, reference.text, mapRange);
    const mapped = [
      ...listUncorrectedRanges(corrections).map(({ correction, range }) => ({ ...correction, range: mapRange(range) })),
      // An earlier reading may have lacked their tier.
      ...annotations.corrections.map((correction) => ({
        ...correction,
        range: findTimedRange(reference, correction.original),
      })),
    ];
    let draft: AnnotatedReference = { reference, annotations: { ...annotations, recording, corrections: [] } };
    let nextStart = reference.text.length;
    // From the end, so that the remaining ranges stay valid.
    for (const correction of mapped.reverse().sort((a, b) => (b.range?.start ?? -1) - (a.range?.start ?? -1))) {
      const { id, range, corrected } = correction;
      if (!range || range.end > nextStart) draft.annotations.corrections.push({ ...correction, range: null });
      else if (reference.text.slice(range.start, range.end) !== corrected) {
        draft = applyDraftCorrection(draft, id, range, corrected);
        nextStart = range.start;
      }
    }
    return draft;
  });
}

/** Restores the original words. A correction whose words no longer exist is only removed from the list. */
export function revertCorrection(study: Study, id: number): Study {
  const annotations = getCurrentAnnotations(study).find(({ corrections }) =>
    corrections.some((correction) => correction.id === id && correction.range),
  );
  if (annotations)
    return updateAnnotatedReference(study, annotations.recording, (draft) => revertDraftCorrection(draft, id));
  return updateStoredAnnotations(study, (stored) =>
    stored.corrections.some((correction) => correction.id === id)
      ? { ...stored, corrections: stored.corrections.filter((correction) => correction.id !== id) }
      : stored,
  );
}
