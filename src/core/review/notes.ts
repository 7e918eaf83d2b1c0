import type { Study } from '../model/study';
import { EMPTY_REVIEW, type ReviewNote } from '../model/review';
import {
  resolveSelectionRange,
  getNextAnnotationId,
  getTranscriptAnnotations,
  setTranscriptAnnotations,
  type TranscriptSelection,
} from '../comparison/annotations';
import { updateStoredAnnotations } from '../model/annotation-updates';

export type NoteContent = Pick<ReviewNote, 'tags' | 'comment'>;

export function addNote(study: Study, selection: TranscriptSelection, note: Omit<ReviewNote, 'id' | 'range'>): Study {
  const annotations = getTranscriptAnnotations(study, selection);
  const newNote = { id: getNextAnnotationId(study), range: resolveSelectionRange(study, selection), ...note };
  return setTranscriptAnnotations(study, { ...annotations, notes: [...annotations.notes, newNote] });
}

function transformNote(study: Study, id: number, transform: (note: ReviewNote) => ReviewNote[]): Study {
  return updateStoredAnnotations(study, (annotations) =>
    annotations.notes.some((note) => note.id === id)
      ? { ...annotations, notes: annotations.notes.flatMap((note) => (note.id === id ? transform(note) : [note])) }
      : annotations,
  );
}

export function updateNote(study: Study, id: number, content: NoteContent): Study {
  return transformNote(study, id, (note) => [{ ...note, ...content }]);
}

export function removeNote(study: Study, id: number): Study {
  return transformNote(study, id, () => []);
}

/** Tags as typed, between commas of any script. */
export function parseTags(input: string): string[] {
  return [
    ...new Set(
      input
        .split(/[,，、،]/)
        .map((tag) => tag.trim().normalize())
        .filter(Boolean),
    ),
  ];
}

/** Returns each tag with its note count, most frequent first. */
export function countTags({ review = EMPTY_REVIEW }: Study): [string, number][] {
  const counts = new Map<string, number>();
  for (const { notes } of review.annotations)
    for (const { tags } of notes) for (const tag of tags) counts.set(tag, (counts.get(tag) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]);
}
