import { getCurrentAnnotations, getTranscriptText } from '../../comparison/annotations';
import type { ProposedCorrection } from '../../model/labeling';
import type { Study } from '../../model/study';
import { InputError } from '../../utils/input-error';
import { correctReference, listUncorrectedRanges, revertCorrection } from '../corrections';
import { getLabeling, getReviewer, setReviewer, updateLabeling } from './judgments';

export interface OwnCorrection extends ProposedCorrection {
  id: number;
}

/** A colleague's correction that the study lacks, with the study's own corrections of the same words. */
export interface PendingCorrection {
  reviewer: string;
  correction: ProposedCorrection;
  conflicts: OwnCorrection[];
}

/** Returns the study's corrections, with offsets in the uncorrected references. */
export function listOwnCorrections(study: Study): OwnCorrection[] {
  return getCurrentAnnotations(study).flatMap(({ recording, corrections }) =>
    listUncorrectedRanges(corrections).map(({ correction: { id, original, corrected }, range: { start } }) => ({
      id,
      recording,
      start,
      original: original.text,
      corrected,
    })),
  );
}

/** Returns `study` as it was before its corrections, which is what two reviewers have in common. */
export function revertAllCorrections(study: Study): Study {
  return listOwnCorrections(study).reduceRight((result, { id }) => revertCorrection(result, id), study);
}

export function getCorrectionKey({ recording, start, original, corrected }: ProposedCorrection): string {
  return JSON.stringify([recording, start, original, corrected]);
}

function areConflicting(first: ProposedCorrection, second: ProposedCorrection): boolean {
  return (
    first.recording === second.recording &&
    first.start <= second.start + second.original.length &&
    second.start <= first.start + first.original.length
  );
}

/** Returns the unsettled corrections of colleagues, conflicting ones first. */
export function listPendingCorrections(study: Study): PendingCorrection[] {
  const ownCorrections = listOwnCorrections(study);
  const ownKeys = new Set(ownCorrections.map(getCorrectionKey));
  return getLabeling(study)
    .reviewers.flatMap(({ name, corrections }) =>
      corrections
        .filter((correction) => !correction.isSettled && !ownKeys.has(getCorrectionKey(correction)))
        .map((correction) => ({
          reviewer: name,
          correction,
          conflicts: ownCorrections.filter((ownCorrection) => areConflicting(ownCorrection, correction)),
        })),
    )
    .sort((a, b) => b.conflicts.length - a.conflicts.length);
}

/** Maps `start`, an offset in the uncorrected reference of `recording`, to the reference as `study` has it. */
export function getCorrectedOffset(study: Study, { recording, start }: ProposedCorrection): number {
  return listOwnCorrections(study)
    .filter((other) => other.recording === recording && other.start < start)
    .reduce((offset, other) => offset + other.corrected.length - other.original.length, start);
}

function applyCorrection(study: Study, { correction, conflicts }: PendingCorrection): Study {
  const { recording, original, corrected } = correction;
  const restored = conflicts.reduceRight((result, { id }) => revertCorrection(result, id), study);
  const start = getCorrectedOffset(restored, correction);
  const transcriptId = { recording, engine: null };
  const text = getTranscriptText(restored, transcriptId);
  if (text === undefined || start > text.length || !text.startsWith(original, start))
    throw new InputError(`The reference of ${recording} has been edited, so this correction no longer fits.`);
  // `corrected` has its own spaces, so none are added.
  const range = { start, end: start + original.length };
  return correctReference(restored, { ...transcriptId, text, range }, corrected, false);
}

/** Removes `pending` from the queue. If it is accepted, it replaces the corrections that it conflicts with. */
export function settleCorrection(study: Study, pending: PendingCorrection, isAccepted: boolean): Study {
  return updateLabeling(isAccepted ? applyCorrection(study, pending) : study, (labeling) => {
    const reviewer = getReviewer(labeling, pending.reviewer);
    const corrections = reviewer.corrections.map((correction) =>
      correction === pending.correction ? { ...correction, isSettled: true } : correction,
    );
    return setReviewer(labeling, { ...reviewer, corrections });
  });
}
