import { EDIT_NAMES, findErrorRanges, HIT, INSERTION, type EditName } from '../../alignment/operations';
import { splitGraphemes } from '../../normalization/clusters';
import type { ComparedRecording, Comparison } from '../../comparison/comparison';
import { getWrittenRanges, type SideRanges } from '../../comparison/written-ranges';
import type { TimeRange } from '../../model/study';
import { findFirstIndex } from '../../utils/bisect';
import { getRowRanges } from './row-layout';
import { getRuleLabels } from './diff-span';
import { describeWrongSpeaker } from '../../comparison/diarization/word-attribution';
import { findTurnAt } from '../../comparison/speakers';
import {
  isForgiven,
  getStepsInRange,
  getTokenSteps,
  getWrittenForm,
  type AlignmentSide,
  type AlignmentStep,
} from '../../comparison/alignment-steps';
import { getReferenceTimes, getStepTime, getStepRangeTime } from '../../comparison/times';
import { transliterateWord } from '../../languages/indic-letters';
import { mapTokenIndex } from '../../comparison/graph/path-mapping';

export interface WordForm {
  written: string;
  scored: string;
  rules: string[];
  /** ISO 15919 for an Indic script; otherwise what the transliteration rule's dictionary has. */
  pronunciation?: string;
  clusters: { text: string; codePoints: number[]; transliteration?: string }[];
}

export interface EngineOutput {
  /** Empty where the engine has nothing. */
  text: string;
  outcome: EditName;
}

/**
 * The text range of some steps on each side. A side without tokens has an empty range at the end of the previous word.
 */
/** The details of one alignment step. */
export interface WordDetails extends Partial<Record<AlignmentSide, WordForm>> {
  step: number;
  outcome: EditName;
  forgiven: boolean;
  ranges: SideRanges;
  /** The run of errors that it is part of, where that is a phrase. */
  phrase?: SideRanges;
  speaker?: string;
  wrongSpeaker?: string;
  time?: TimeRange;
  rowTime?: TimeRange;
  /** The engine that supplied the reference's times. */
  timeSourceEngine?: number;
  /** For each engine of the plan. */
  engineOutputs: EngineOutput[];
}

const MAX_CLUSTERS = 60;
const MAX_INSERTED_WORDS = 8;
const MAX_PHRASE_LENGTH = 12;

function getWordForm(comparison: Comparison, step: AlignmentStep, side: AlignmentSide): WordForm | undefined {
  const token = step[side];
  if (!token) return undefined;
  const written = getWrittenForm(comparison[side], token);
  return {
    written,
    scored: token.text,
    rules: getRuleLabels(token.rules),
    pronunciation:
      comparison.normalizer.pronounce(comparison[side].transcript.text, token) ?? transliterateWord(written),
    clusters: splitGraphemes(written)
      .slice(0, MAX_CLUSTERS)
      .map((text) => ({
        text,
        codePoints: Array.from(text, (letter) => letter.codePointAt(0)!),
        transliteration: transliterateWord(text),
      })),
  };
}

/** What an engine has for a reference word or, at an insertion, in the gap before it. */
function getEngineOutput(
  selected: Comparison,
  other: Comparison,
  { operation, referenceIndex: selectedIndex }: AlignmentStep,
): EngineOutput {
  const { hypothesis, operations } = other;
  const referenceIndex = mapTokenIndex(selected, other, selectedIndex);
  // The engine's path takes another branch, so it has nothing for this word and no error.
  if (referenceIndex === undefined) return { text: '', outcome: 'hit' };
  const wordStep = getTokenSteps(operations, 'reference')[referenceIndex] ?? operations.length;
  let stepStart = wordStep;
  if (operation === INSERTION) while (operations[stepStart - 1] === INSERTION) stepStart--;
  const stepEnd = operation === INSERTION ? wordStep : wordStep + 1;

  const steps = getTokenSteps(operations, 'hypothesis');
  const [start, end] = [stepStart, stepEnd].map((step) =>
    findFirstIndex(steps.length, (token) => steps[token]! >= step),
  );
  const tokens = hypothesis.tokens.slice(start, Math.min(end!, start! + MAX_INSERTED_WORDS));
  const text = tokens.length > 0 ? hypothesis.transcript.text.slice(tokens[0]!.start, tokens.at(-1)!.end) : '';
  return {
    text: end! - start! > tokens.length ? `${text}…` : text,
    outcome: EDIT_NAMES[stepStart < stepEnd ? operations[stepStart]! : HIT]!,
  };
}

export function getStepRanges(
  comparison: Comparison,
  { step, referenceIndex, hypothesisIndex, reference, hypothesis }: AlignmentStep,
): SideRanges {
  return getWrittenRanges(comparison, {
    stepStart: step,
    stepEnd: step + 1,
    referenceStart: referenceIndex,
    referenceEnd: referenceIndex + (reference ? 1 : 0),
    hypothesisStart: hypothesisIndex,
    hypothesisEnd: hypothesisIndex + (hypothesis ? 1 : 0),
  });
}

function findEnclosingPhrase(comparison: Comparison, step: number): SideRanges | undefined {
  const run = findErrorRanges(comparison.operations).find(
    ({ stepStart, stepEnd }) => stepStart <= step && step < stepEnd,
  );
  const length = run ? run.stepEnd - run.stepStart : 0;
  return length > 1 && length <= MAX_PHRASE_LENGTH ? getWrittenRanges(comparison, run!) : undefined;
}

export function describeWord(recording: ComparedRecording, engine: number, index: number): WordDetails {
  const comparison = recording.comparisons[engine]!;
  const rows = getRowRanges(comparison);
  const row = rows[findFirstIndex(rows.length, (rowIndex) => rows[rowIndex]!.stepEnd > index)]!;
  const steps = getStepsInRange(comparison, row);
  const step = steps[index - row.stepStart]!;
  return {
    step: index,
    outcome: EDIT_NAMES[step.operation]!,
    forgiven: isForgiven(comparison, step),
    ranges: getStepRanges(comparison, step),
    phrase: findEnclosingPhrase(comparison, index),
    reference: getWordForm(comparison, step, 'reference'),
    hypothesis: getWordForm(comparison, step, 'hypothesis'),
    speaker: findTurnAt(comparison.reference, row.referenceStart)?.speaker,
    wrongSpeaker: describeWrongSpeaker(comparison, index),
    time: getStepTime(recording, engine, step),
    rowTime: getStepRangeTime(recording, engine, steps),
    timeSourceEngine: getReferenceTimes(recording)?.engine,
    engineOutputs: recording.comparisons.map((other) => getEngineOutput(comparison, other, step)),
  };
}
