import { findOptimalAssignment } from '../../alignment/assignment';

/** Bounds the matrices of speaker pairs. A transcript with more speakers has no speaker metrics. */
export const MAX_SPEAKERS = 500;

/** A one-to-one assignment between two lists of speakers. */
export interface SpeakerMapping {
  referenceSpeakers: string[];
  hypothesisSpeakers: string[];
  /** For each reference speaker, the index of its hypothesis speaker, or -1. */
  assignment: number[];
}

/** `weights` has a row for each reference speaker and a column for each hypothesis speaker. */
export function createSpeakerMapping(
  referenceSpeakers: string[],
  hypothesisSpeakers: string[],
  weights: number[][],
): SpeakerMapping {
  return { referenceSpeakers, hypothesisSpeakers, assignment: findOptimalAssignment(weights) };
}

/** Null is the side of an unmatched speaker. */
export interface SpeakerPair {
  reference: string | null;
  hypothesis: string | null;
}

/** Returns the reference speakers in order, and then the unmatched hypothesis speakers. */
export function listSpeakerPairs({ referenceSpeakers, hypothesisSpeakers, assignment }: SpeakerMapping): SpeakerPair[] {
  return [
    ...referenceSpeakers.map((reference, index) => ({
      reference,
      hypothesis: hypothesisSpeakers[assignment[index]!] ?? null,
    })),
    ...hypothesisSpeakers.flatMap((hypothesis, index) =>
      assignment.includes(index) ? [] : { reference: null, hypothesis },
    ),
  ];
}
