import type { Study, TextRange } from '../model/study';
import type { Correction, ReviewNote, TranscriptAnnotations } from '../model/review';
import { getCurrentAnnotations } from '../comparison/annotations';

/** A correction or note, with the annotations of the transcript that it belongs to. */
export type AnnotationEntry<Item> = Item & { annotations: TranscriptAnnotations };

const CONTEXT_CHARACTERS = 48;

function listEntries<Item extends { range: TextRange | null }>(
  study: Study,
  getItems: (annotations: TranscriptAnnotations) => Item[],
): AnnotationEntry<Item>[] {
  const getStart = ({ range }: Item): number => range?.start ?? Number.MAX_SAFE_INTEGER;
  return getCurrentAnnotations(study)
    .toSorted((a, b) => a.recording.localeCompare(b.recording, 'en', { numeric: true }))
    .flatMap((annotations) =>
      getItems(annotations)
        .toSorted((a, b) => getStart(a) - getStart(b))
        .map((item) => ({ ...item, annotations })),
    );
}

export function listCorrections(study: Study): AnnotationEntry<Correction>[] {
  return listEntries(study, (annotations) => annotations.corrections);
}

export function listNotes(study: Study): AnnotationEntry<ReviewNote>[] {
  return listEntries(study, (annotations) => annotations.notes);
}

/** A few whole words on either side of a range, on one line. */
export function getRangeContext(text: string, { start, end }: TextRange): { before: string; after: string } {
  const [from, to] = [Math.max(0, start - CONTEXT_CHARACTERS), end + CONTEXT_CHARACTERS];
  const before = text.slice(from, start).replace(/\s+/g, ' ');
  const after = text.slice(end, to).replace(/\s+/g, ' ');
  return {
    before: from > 0 ? `…${before.replace(/^\S* (?=\S)|^[\p{M}\p{Cs}]+/u, '')}` : before,
    after: to < text.length ? `${after.replace(/(?<=\S) \S*$|\p{Cs}$/u, '')}…` : after,
  };
}
