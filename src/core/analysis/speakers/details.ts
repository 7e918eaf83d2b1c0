import { forEachStep, HIT, SUBSTITUTION } from '../../alignment/operations';
import type { ComparedBatch, Comparison } from '../../comparison/comparison';
import type { SpeakerMapping } from '../../comparison/diarization/speaker-mapping';
import { countSpeakerWordErrors, type SpeakerWordErrors } from '../../comparison/diarization/speaker-words';
import { getSpeakerDataStatus, type SpeakerDataStatus } from '../../comparison/diarization/support';
import { getWordAttribution } from '../../comparison/diarization/word-attribution';
import { getSpeakerIndex } from '../../comparison/speakers';
import { getSpeakerMappings, type SpeakerMappings } from './mappings';
import { createSpeakerTimeline, type SpeakerTimeline } from './timeline';

/** Hits and substitutions, with a row for each reference speaker and a column for each hypothesis speaker. */
export interface SpeakerConfusion extends SpeakerMapping {
  cells: { wordCount: number; firstStep?: number }[][];
}

/** What the Speakers view shows for one recording and engine. */
export interface SpeakerDetails {
  /** Of the words' speakers. */
  status: SpeakerDataStatus;
  timeline: SpeakerTimeline | null;
  confusion: SpeakerConfusion | null;
  wordErrors: SpeakerWordErrors[];
  mappings: SpeakerMappings;
}

function createConfusion(comparison: Comparison): SpeakerConfusion | null {
  const attribution = getWordAttribution(comparison);
  if (!attribution) return null;
  const { referenceSpeakers, hypothesisSpeakers, assignment, confusion } = attribution;
  const cells: SpeakerConfusion['cells'] = confusion.map((row) => row.map((wordCount) => ({ wordCount })));
  const rows = getSpeakerIndex(comparison.reference).speakerByToken;
  const columns = getSpeakerIndex(comparison.hypothesis).speakerByToken;
  forEachStep(comparison.operations, (operation, referenceIndex, hypothesisIndex, step) => {
    if (operation === HIT || operation === SUBSTITUTION)
      cells[rows[referenceIndex]!]![columns[hypothesisIndex]!]!.firstStep ??= step;
  });
  return { referenceSpeakers, hypothesisSpeakers, assignment, cells };
}

function listWordErrors(comparison: Comparison): SpeakerWordErrors[] {
  return getSpeakerDataStatus(comparison, 'speakerWords') === 'complete' ? countSpeakerWordErrors(comparison) : [];
}

/** Takes a batch of one recording. */
export function describeSpeakers(
  { recordings, settings }: ComparedBatch,
  { engine }: { engine: number },
): SpeakerDetails {
  const comparison = recordings[0]!.comparisons[engine]!;
  return {
    status: getSpeakerDataStatus(comparison, 'speakerWords'),
    timeline: createSpeakerTimeline(comparison, settings.derCollar),
    confusion: createConfusion(comparison),
    wordErrors: listWordErrors(comparison),
    mappings: getSpeakerMappings(comparison, settings),
  };
}

/** The terms of cpWER for one speaker name, over the recordings that have it. */
export interface SpeakerTotal {
  recordingCount: number;
  referenceWords: number;
  errors: number;
}

/** Returns the terms of cpWER for each speaker of each recording. */
export function listSpeakerWordErrors(
  { recordings }: ComparedBatch,
  { engine }: { engine: number },
): SpeakerWordErrors[] {
  return recordings.flatMap(({ comparisons }) => listWordErrors(comparisons[engine]!));
}
