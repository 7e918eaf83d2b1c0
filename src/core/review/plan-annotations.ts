import type { PlannedRecording } from '../comparison/comparison';
import type { Plan } from '../comparison/plan';
import { findSourceLocation } from '../comparison/segmentation';
import { getJoinedRows } from '../comparison/segmentation/join';
import { getLineSource } from '../comparison/segmentation/lines';
import { getSideTranscript, type TranscriptSide } from '../comparison/segmentation/transcript-side';
import type { Study, TextRange } from '../model/study';
import type { DiffLocation } from '../model/diff-location';
import type { Correction, ReviewNote } from '../model/review';
import {
  getCurrentAnnotations,
  getTranscriptText,
  type TranscriptSelection,
  type TranscriptId,
} from '../comparison/annotations';
import { rangesOverlap } from './splice';
import type { AlignedTextRange } from './aligned-text-range';

export interface RangedAnnotations {
  corrections: (Correction & { range: TextRange })[];
  notes: (ReviewNote & { range: TextRange })[];
}

/** A range of a study's transcript that is part of a planned text, where its offsets are larger by `shift`. */
interface SourceRange extends TextRange {
  recording: string;
  shift: number;
}

function getSourceRanges(planned: PlannedRecording, side: TranscriptSide): SourceRange[] {
  const line = getLineSource(planned, side);
  let shift = line ? -line.offset : 0;
  return (getJoinedRows(planned) ?? [planned]).map((row) => {
    const start = line?.offset ?? 0;
    const { length } = getSideTranscript(row, side).text;
    const sourceRange = { recording: line?.recordingId ?? row.id, start, end: start + length, shift };
    shift += length + 1;
    return sourceRange;
  });
}

function getSideEngineName({ engines }: Plan, side: TranscriptSide): string | null {
  return side === 'reference' ? null : engines[side]!.name;
}

/** The corrections and notes on one side of the plan's recording at `index`, with ranges in that side's text. */
export function getPlannedAnnotations(
  study: Study,
  plan: Plan,
  index: number,
  side: TranscriptSide,
): RangedAnnotations {
  const result: RangedAnnotations = { corrections: [], notes: [] };
  const sideAnnotations = getCurrentAnnotations(study).filter(({ engine }) => engine === getSideEngineName(plan, side));
  if (sideAnnotations.length === 0) return result;
  const annotationsByRecording = new Map(sideAnnotations.map((annotations) => [annotations.recording, annotations]));
  for (const { recording, start, end, shift } of getSourceRanges(plan.recordings[index]!, side)) {
    const annotations = annotationsByRecording.get(recording);
    if (!annotations) continue;
    const shiftItems = <Item extends { range: TextRange | null }>(items: Item[]): (Item & { range: TextRange })[] =>
      items.flatMap(({ range }, itemIndex) =>
        range && range.start >= start && range.start <= end
          ? [{ ...items[itemIndex]!, range: { start: range.start + shift, end: Math.min(range.end, end) + shift } }]
          : [],
      );
    result.corrections.push(...shiftItems(annotations.corrections));
    result.notes.push(...shiftItems(annotations.notes));
  }
  return result;
}

export function findAnnotationsAt(study: Study, plan: Plan, alignedRange: AlignedTextRange): RangedAnnotations {
  const { corrections, notes } = getPlannedAnnotations(study, plan, alignedRange.recording, 'reference');
  const insertionNotes = getPlannedAnnotations(study, plan, alignedRange.recording, alignedRange.engine).notes;
  const { text } = plan.recordings[alignedRange.recording]!.reference;
  const { start, end } = alignedRange.reference;
  // A removal has no text, so it belongs to the nearest word on each side, across spaces and punctuation.
  const overlapsReference = ({ range }: { range: TextRange }): boolean =>
    range.start === range.end
      ? !/[\p{L}\p{N}]/u.test(range.start < start ? text.slice(range.start, start) : text.slice(end, range.start))
      : rangesOverlap(range, alignedRange.reference);
  return {
    corrections: corrections.filter(overlapsReference),
    notes: [
      ...notes.filter(overlapsReference),
      ...insertionNotes.filter(({ range }) => rangesOverlap(range, alignedRange.hypothesis)),
    ],
  };
}

/**
 * Maps a range of a planned text to the plan's study. A range that spans joined rows is truncated at the end of its
 * first row.
 */
export function toTranscriptSelection(
  plan: Plan,
  index: number,
  side: TranscriptSide,
  { start, end }: TextRange,
): TranscriptSelection & { isComplete: boolean } {
  const { recordingId, offset } = findSourceLocation(plan.recordings[index]!, side, start);
  const transcriptId = { recording: recordingId, engine: getSideEngineName(plan, side) };
  const text = getTranscriptText(plan.study, transcriptId) ?? '';
  const requestedEnd = offset + end - start;
  return {
    ...transcriptId,
    text,
    range: { start: offset, end: Math.min(requestedEnd, text.length) },
    isComplete: requestedEnd <= text.length,
  };
}

/** Returns the diff location of `offset` in a study's transcript, or null if it is not scored. */
export function findDiffLocation(
  plan: Plan,
  { recording, engine }: TranscriptId,
  offset: number,
): Partial<DiffLocation> | null {
  const side = engine === null ? 'reference' : plan.engines.findIndex(({ name }) => name === engine);
  if (side === -1) return null;
  for (const planned of plan.recordings) {
    const sourceRange = getSourceRanges(planned, side).find(
      (candidate) => candidate.recording === recording && candidate.start <= offset && offset <= candidate.end,
    );
    if (!sourceRange) continue;
    return engine === null
      ? { recording: planned.id, offset: offset + sourceRange.shift }
      : { recording: planned.id, engine, hypothesisOffset: offset + sourceRange.shift };
  }
  return null;
}
