import { forEachStep, HIT, SUBSTITUTION } from '../../alignment/operations';
import { memoizeByReference } from '../../utils/memoize';
import type { Comparison } from '../comparison';
import { getSpeakerIndex } from '../speakers';
import { createSpeakerMapping, type SpeakerMapping } from './speaker-mapping';
import { getSpeakerDataStatus } from './support';

/** Which speaker the hypothesis gives each hit and substitution to. The mapping maximizes the words that agree. */
export interface WordAttribution extends SpeakerMapping {
  /** Word counts, with a row for each reference speaker and a column for each hypothesis speaker. */
  confusion: number[][];
  /** For each step, the index of its hypothesis speaker if that is the wrong one, or else -1. */
  wrongSpeakerByStep: Int16Array;
}

/** Returns null unless both texts have speakers. */
export const getWordAttribution = memoizeByReference((comparison: Comparison): WordAttribution | null => {
  if (getSpeakerDataStatus(comparison, 'speakerWords') !== 'complete') return null;
  const { operations } = comparison;
  const reference = getSpeakerIndex(comparison.reference);
  const hypothesis = getSpeakerIndex(comparison.hypothesis);
  const forEachPairedWord = (visit: (row: number, column: number, step: number) => void): void =>
    forEachStep(operations, (operation, referenceIndex, hypothesisIndex, step) => {
      if (operation === HIT || operation === SUBSTITUTION)
        visit(reference.speakerByToken[referenceIndex]!, hypothesis.speakerByToken[hypothesisIndex]!, step);
    });
  const confusion = reference.speakers.map(() => hypothesis.speakers.map(() => 0));
  forEachPairedWord((row, column) => confusion[row]![column]!++);
  const mapping = createSpeakerMapping(reference.speakers, hypothesis.speakers, confusion);
  const wrongSpeakerByStep = new Int16Array(operations.length).fill(-1);
  forEachPairedWord((row, column, step) => {
    if (mapping.assignment[row] !== column) wrongSpeakerByStep[step] = column;
  });
  return { ...mapping, confusion, wrongSpeakerByStep };
});

/** Returns a sentence about a word that is given to the wrong speaker. */
export function describeWrongSpeaker(comparison: Comparison, step: number): string | undefined {
  const attribution = getWordAttribution(comparison);
  const column = attribution?.wrongSpeakerByStep[step] ?? -1;
  if (!attribution || column < 0) return undefined;
  const mappedSpeaker = attribution.referenceSpeakers[attribution.assignment.indexOf(column)];
  return `Wrong speaker: given to “${attribution.hypothesisSpeakers[column]}”, who ${mappedSpeaker === undefined ? 'matches no reference speaker' : `is “${mappedSpeaker}” in the reference`}`;
}
