import type { Transcript } from '../../model/study';
import type { PlannedRecording } from '../comparison';

/** The reference, or an engine's index in the plan. */
export type TranscriptSide = 'reference' | number;

export function getSideTranscript(recording: PlannedRecording, side: TranscriptSide): Transcript {
  return side === 'reference' ? recording.reference : recording.hypotheses[side]!;
}
