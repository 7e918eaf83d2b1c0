import type { AlignmentRange } from '../alignment/operations';
import type { LanguageChoice } from '../languages/language';
import type { Normalizer } from '../normalization/normalizer';
import type { ScoredText } from '../normalization/token';
import type { Transcript } from '../model/study';
import type { Settings } from '../model/settings';
import type { LocalizedRecording } from './recording-languages';
import { shiftEditsToSentences } from './sentence-shifts';
import { alignWithGraph, type PathAlignment } from './graph/align-graph';
import { buildReferenceGraph } from './graph/reference-graph';

export interface NamedReference {
  name: string;
  transcript: Transcript;
}

/** A recording as it is scored: it has a transcript from each of the plan's engines. */
export interface PlannedRecording extends LocalizedRecording {
  hypotheses: Transcript[];
  /** The references after the first. Missing and blank ones are omitted. */
  additionalReferences?: NamedReference[];
}

/** One engine's transcript aligned with its path through the reference. Every figure and view derives from these. */
export interface Comparison extends PathAlignment {
  /** Set on a slice: the whole comparison, and the slice's ranges in it. */
  parent?: { comparison: Comparison; ranges: AlignmentRange[] };
  normalizer: Normalizer;
}

export interface ComparedRecording {
  recording: PlannedRecording;
  /** The first reference as it is written. Each comparison without a `path` has this same object. */
  reference: ScoredText;
  normalizer: Normalizer;
  /** In the order of the plan's engines. */
  comparisons: Comparison[];
}

/** The input of an analysis job: consecutive recordings of the plan. */
export interface ComparedBatch {
  recordings: ComparedRecording[];
  settings: Settings;
  language: LanguageChoice;
}

export function compareRecording(recording: PlannedRecording, normalizer: Normalizer): ComparedRecording {
  const reference = normalizer.normalize(recording.reference);
  const graph = buildReferenceGraph(reference, recording.additionalReferences ?? [], normalizer);
  const comparisons = recording.hypotheses.map((transcript): Comparison => {
    const text = normalizer.normalize(transcript);
    if (graph) {
      const aligned = alignWithGraph(graph, text, normalizer);
      shiftEditsToSentences(aligned.reference, aligned.hypothesis, aligned.operations);
      return { ...aligned, normalizer };
    }
    const { hypothesis, operations } = normalizer.align(reference, text);
    return { reference, hypothesis, operations: shiftEditsToSentences(reference, hypothesis, operations), normalizer };
  });
  return { recording, reference, normalizer, comparisons };
}
