import { EDIT_NAMES, HIT, INSERTION } from '../../alignment/operations';
import type { ComparedRecording, Comparison } from '../../comparison/comparison';
import type { Settings } from '../../model/settings';
import { getEngineErrors } from '../errors/error-occurrences';
import type { ErrorKind } from '../../comparison/error-classes/kinds';
import { getCriticalMasks, getKindsInMask } from '../../comparison/critical/find-critical-errors';
import type { CriticalKind } from '../../model/critical-kinds';
import { matchKeywords } from '../../comparison/keyword-spotting';
import { indexTerms } from '../../model/term-index';
import { getRowRanges } from './row-layout';
import type { DiffEditKind } from './diff-span';
import { getWordAttribution } from '../../comparison/diarization/word-attribution';
import { findTurnAt, getSpeakerIndex, UNLABELED_SPEAKER } from '../../comparison/speakers';
import type { ScoredText } from '../../normalization/token';
import { isForgiven, getStepsInRange, getTokenSteps, type AlignmentStep } from '../../comparison/alignment-steps';
import { mapTokenIndex } from '../../comparison/graph/path-mapping';

export interface DiffFilter {
  errorsOnly?: boolean;
  kind?: DiffEditKind | ErrorKind | 'forgiven' | 'wrongSpeaker';
  /** A class of critical error, or true for any. */
  critical?: CriticalKind | true;
  speaker?: string;
  /** Selects the rows in which the hypothesis gives a word to this speaker. */
  hypothesisSpeaker?: string;
  /** A term of the keyword lists, or true for any of them. */
  keyword?: string | true;
  /** Selects the errors that the engine at this plan index does not make. */
  rightEngine?: number;
}

export interface DiffFilterResult {
  rows: Int32Array;
  /** The steps that "next error" visits. */
  targetSteps: Int32Array;
}

type StepPredicate = (step: AlignmentStep) => boolean;

function createKindPredicate(
  recording: ComparedRecording,
  engine: number,
  kind: DiffFilter['kind'],
  settings: Settings,
): StepPredicate {
  if (kind === 'forgiven') return (step) => isForgiven(recording.comparisons[engine]!, step);
  if (kind === 'wrongSpeaker') {
    const attribution = getWordAttribution(recording.comparisons[engine]!);
    return ({ step }) => (attribution?.wrongSpeakerByStep[step] ?? -1) >= 0;
  }
  if (EDIT_NAMES.some((name) => name === kind)) return ({ operation }) => EDIT_NAMES[operation] === kind;
  const errors = getEngineErrors(recording, settings, engine, 'words').filter((error) => error.kind === kind);
  const steps = new Set(errors.map(({ range }) => range.stepStart));
  return ({ step }) => steps.has(step);
}

/** Matches the steps that overlap a keyword in the reference or the hypothesis. */
function createKeywordPredicate(comparison: Comparison, keyword: string | true, settings: Settings): StepPredicate {
  const { terms } = indexTerms(settings, false);
  const keywordFlags = new Uint8Array(comparison.operations.length);
  for (const { term, stepStart, stepEnd } of matchKeywords(comparison, settings))
    if (keyword === true || terms[term] === keyword) keywordFlags.fill(1, stepStart, stepEnd);
  return ({ step }) => keywordFlags[step] === 1;
}

/** Matches the steps of `selected` where `other` has a hit or, for an insertion, inserts nothing. */
function createCorrectEnginePredicate(selected: Comparison, other: Comparison): StepPredicate {
  const { operations } = other;
  const steps = getTokenSteps(operations, 'reference');
  return ({ operation, referenceIndex }) => {
    const index = mapTokenIndex(selected, other, referenceIndex);
    if (index === undefined) return false;
    const step = steps[index] ?? operations.length;
    return operation === INSERTION ? operations[step - 1] !== INSERTION : operations[step] === HIT;
  };
}

/** Whether `speaker` has any of the tokens from `start` to `end`. */
function hasSpeaker(text: ScoredText, start: number, end: number, speaker: string): boolean {
  const { speakers, speakerByToken } = getSpeakerIndex(text);
  return speakerByToken.subarray(start, end).includes(speakers.indexOf(speaker));
}

export function applyDiffFilter(
  recording: ComparedRecording,
  engine: number,
  filter: DiffFilter,
  settings: Settings,
): DiffFilterResult {
  const { errorsOnly, kind, critical, speaker, hypothesisSpeaker, keyword, rightEngine } = filter;
  const comparison = recording.comparisons[engine]!;
  const predicates: StepPredicate[] = [];
  if (kind) predicates.push(createKindPredicate(recording, engine, kind, settings));
  if (critical) {
    const masks = getCriticalMasks(comparison);
    predicates.push(({ step }) =>
      getKindsInMask(masks[step]!).some((other) => critical === true || other === critical),
    );
  }
  if (keyword) predicates.push(createKeywordPredicate(comparison, keyword, settings));
  if (rightEngine !== undefined)
    predicates.push(createCorrectEnginePredicate(comparison, recording.comparisons[rightEngine]!));

  const rows: number[] = [];
  const targetSteps: number[] = [];
  getRowRanges(comparison).forEach((row, index) => {
    if (
      speaker !== undefined &&
      (findTurnAt(comparison.reference, row.referenceStart)?.speaker ?? UNLABELED_SPEAKER) !== speaker
    )
      return;
    if (
      hypothesisSpeaker !== undefined &&
      !hasSpeaker(comparison.hypothesis, row.hypothesisStart, row.hypothesisEnd, hypothesisSpeaker)
    )
      return;
    const previousTargetCount = targetSteps.length;
    if (predicates.length === 0) {
      for (let step = row.stepStart; step < row.stepEnd; step++)
        if (comparison.operations[step] !== HIT) targetSteps.push(step);
    } else {
      for (const step of getStepsInRange(comparison, row))
        if (
          (step.operation !== HIT || kind === 'forgiven' || kind === 'wrongSpeaker') &&
          predicates.every((predicate) => predicate(step))
        )
          targetSteps.push(step.step);
    }
    if (targetSteps.length > previousTargetCount || !(errorsOnly || predicates.length > 0)) rows.push(index);
  });
  return { rows: Int32Array.from(rows), targetSteps: Int32Array.from(targetSteps) };
}
