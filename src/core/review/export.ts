import type { Study, TextRange } from '../model/study';
import { getRangeContext, listCorrections, listNotes, type AnnotationEntry } from './entries';

type AnchoredEntry = AnnotationEntry<{ range: TextRange | null }>;

/** Returns whether the words still exist, and their context with the words in double brackets. */
function getStatusCells({ annotations: { text }, range }: AnchoredEntry): string[] {
  if (!range) return ['words gone', ''];
  const { before, after } = getRangeContext(text, range);
  return ['in place', `${before}[[${text.slice(range.start, range.end)}]]${after}`];
}

export function getNoteRows(study: Study): string[][] {
  return [
    ['recording', 'engine', 'reference', 'hypothesis', 'tags', 'comment', 'status', 'context'],
    ...listNotes(study).map((note) => {
      const { annotations, engine, referenceText, hypothesisText, tags, comment } = note;
      return [
        annotations.recording,
        engine,
        referenceText,
        hypothesisText,
        tags.join(', '),
        comment,
        ...getStatusCells(note),
      ];
    }),
  ];
}

export function getCorrectionRows(study: Study): string[][] {
  return [
    ['recording', 'original', 'corrected', 'status', 'context'],
    ...listCorrections(study).map((correction) => {
      const { annotations, original, corrected } = correction;
      return [annotations.recording, original.text.trim(), corrected.trim(), ...getStatusCells(correction)];
    }),
  ];
}

/** Returns the current reference text, a row for each recording. */
export function getReferenceRows({ recordings }: Study): string[][] {
  return [['id', 'reference'], ...recordings.map(({ id, reference }) => [id, reference.text])];
}

/** Returns the current text of the references that have corrections. */
export function getCorrectedReferences(study: Study): { recording: string; text: string }[] {
  const annotationSets = new Set(
    listCorrections(study).flatMap(({ annotations, range }) => (range ? [annotations] : [])),
  );
  return Array.from(annotationSets, ({ recording, text }) => ({ recording, text }));
}
