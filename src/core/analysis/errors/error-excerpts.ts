import { HIT, INSERTION, type AlignmentRange } from '../../alignment/operations';
import type { AlignedTextRange } from '../../review/aligned-text-range';
import type { ComparedBatch, ComparedRecording, Comparison } from '../../comparison/comparison';
import { getWrittenRanges } from '../../comparison/written-ranges';
import { classifyErrorRuns } from '../../comparison/error-classes/classify';
import { getEngineErrors, mergeErrorOccurrences } from './error-occurrences';
import type { ErrorSelection } from './frequent';
import { findLongRuns, type RunType } from './long-runs';
import { findSuspectedReferenceErrors } from './suspected-reference-errors';
import { getExcerptOptions, quoteTokens } from '../../comparison/quote';
import { mapTokenIndex } from '../../comparison/graph/path-mapping';
import { getStepsInRange, getTokenSteps } from '../../comparison/alignment-steps';
import { getStepRangeTime } from '../../comparison/times';

/** What a list of excerpts contains. */
export type ExcerptSubject = 'runs' | 'suspects' | ErrorSelection;

/** An occurrence, quoted from the source text. Long passages are truncated. */
export interface ErrorExcerpt {
  before: string;
  referenceText: string;
  hypothesisText: string;
  after: string;
  /** The plan indexes of the engines that make this error, and of those that match the reference. */
  engines: number[];
  correctEngines: number[];
  /** The text ranges for the first of `engines`. */
  textRange: AlignedTextRange;
  /** The first step of that engine's alignment. */
  step: number;
  language: string;
  time?: number;
  endTime?: number;
  run?: { type: RunType; length: number };
}

type ExcerptItem = Pick<ErrorExcerpt, 'engines' | 'run'> & { range: AlignmentRange };

function findItems(
  comparedRecording: ComparedRecording,
  { settings }: ComparedBatch,
  subject: ExcerptSubject,
): ExcerptItem[] {
  const { comparisons } = comparedRecording;
  if (subject === 'runs')
    return findLongRuns(comparedRecording).map(({ engine, range, ...run }) => ({ engines: [engine], range, run }));
  if (subject === 'suspects')
    return findSuspectedReferenceErrors(
      comparedRecording,
      comparisons.map((_, engine) => classifyErrorRuns(comparedRecording, settings, engine)),
    );
  const { grouping, referenceText, hypothesisText, kind } = subject;
  return mergeErrorOccurrences(
    comparedRecording,
    comparisons.map((_, engine) =>
      (subject.engine ?? engine) === engine
        ? getEngineErrors(comparedRecording, settings, engine, grouping).filter(
            (error) =>
              error.referenceText === referenceText &&
              error.hypothesisText === hypothesisText &&
              error.kind === (kind ?? error.kind),
          )
        : [],
    ),
  );
}

/** Whether `other` has the reference words of `selected` in a range, with no insertion among them or in an empty range. */
function isRangeCorrect(
  selected: Comparison,
  other: Comparison,
  { referenceStart, referenceEnd }: AlignmentRange,
): boolean {
  const { operations } = other;
  const steps = getTokenSteps(operations, 'reference');
  const isEmptyRange = referenceStart === referenceEnd;
  const [first, last] = isEmptyRange ? [referenceStart - 1, referenceStart] : [referenceStart, referenceEnd - 1];
  for (let index = Math.max(0, first); index <= last; index++) {
    const otherIndex = mapTokenIndex(selected, other, index);
    if (otherIndex === undefined) return false;
    const step = steps[otherIndex] ?? operations.length;
    if ((operations[step] ?? HIT) !== HIT || (index > first && operations[step - 1] === INSERTION)) return false;
  }
  return true;
}

/** Returns excerpts for `request.items` in the batch's only recording. */
export function quoteItems(
  batch: ComparedBatch,
  request: { subject: ExcerptSubject; recording: number; items: number[] },
): ErrorExcerpt[] {
  const comparedRecording = batch.recordings[0]!;
  const {
    comparisons,
    normalizer: { language },
  } = comparedRecording;
  const options = getExcerptOptions(language, 'previous');
  const allItems = findItems(comparedRecording, batch, request.subject);
  return request.items.map((item) => {
    const { engines, range, run } = allItems[item]!;
    const { referenceStart, referenceEnd, hypothesisStart, hypothesisEnd } = range;
    const comparison = comparisons[engines[0]!]!;
    const { reference, hypothesis } = comparison;
    const timeRange = getStepRangeTime(comparedRecording, engines[0]!, getStepsInRange(comparison, range));
    const { before, text, after } = quoteTokens(reference, { start: referenceStart, end: referenceEnd }, options);
    return {
      before,
      referenceText: text,
      hypothesisText: quoteTokens(hypothesis, { start: hypothesisStart, end: hypothesisEnd }, options).text,
      after,
      engines,
      correctEngines: [...comparisons.keys()].filter((engine) =>
        isRangeCorrect(comparison, comparisons[engine]!, range),
      ),
      textRange: {
        recording: request.recording,
        engine: engines[0]!,
        ...getWrittenRanges(comparison, range),
      },
      step: range.stepStart,
      language: language.tag,
      time: timeRange?.startTime,
      endTime: timeRange?.endTime,
      run,
    };
  });
}
