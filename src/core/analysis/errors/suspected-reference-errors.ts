import type { ComparedRecording } from '../../comparison/comparison';
import type { WordError } from '../../comparison/error-classes/classify';
import { mergeIntoPhrase, mergeErrorOccurrences, type ErrorOccurrence } from './error-occurrences';
import type { ErrorKind } from '../../comparison/error-classes/kinds';
import { classifySimilarity } from '../../comparison/error-classes/spelling';
import { getWrittenIndex } from '../../comparison/graph/path-mapping';

export interface SuspectedReferenceError extends ErrorOccurrence {
  /** A higher score means that the reference is more likely wrong. */
  score: number;
}

/** Engines agree on these kinds systematically, regardless of the speech. */
const SYSTEMATIC_KINDS: readonly ErrorKind[] = ['formatting', 'repetition'];

/** Weights an agreement: engines delete and substitute function words alike, but seldom insert the same long word. */
function getAgreementWeight({ hypothesisText, kind }: ErrorOccurrence): number {
  if (kind === 'functionWord') return hypothesisText ? 1 : 0;
  if (!hypothesisText) return 1;
  return kind === 'split' || kind === 'name' || kind === 'ending' ? 2 : 3;
}

/** If a run's sides differ in length, only similar words reliably correspond. */
function getReliablePairs(run: WordError[]): WordError[] {
  const isAllSubstitutions = run.every(({ referenceText, hypothesisText }) => referenceText && hypothesisText);
  return run.filter(
    ({ referenceText, hypothesisText, kind }) =>
      kind !== 'split' &&
      (isAllSubstitutions || (referenceText && hypothesisText && classifySimilarity(referenceText, hypothesisText))),
  );
}

/**
 * Finds the locations where more than half of the engines, and at least two, have the same text that differs from the
 * reference.
 */
export function findSuspectedReferenceErrors(
  comparedRecording: ComparedRecording,
  runsByEngine: WordError[][][],
): SuspectedReferenceError[] {
  const minEngineCount = Math.max(2, Math.floor(runsByEngine.length / 2) + 1);
  if (runsByEngine.length < minEngineCount) return [];
  const { spaced } = comparedRecording.normalizer.language;

  // Engines can agree only where at least `minEngineCount` have an error, which is rare.
  const errorCountByToken = new Uint16Array(comparedRecording.reference.tokens.length + 1);
  const getIndex = (engine: number, index: number): number =>
    getWrittenIndex(comparedRecording.comparisons[engine]!, index);
  runsByEngine.forEach((runs, engine) => {
    for (const run of runs) {
      const [start, end] = [run[0]!.range.referenceStart, run.at(-1)!.range.referenceEnd];
      for (let index = start; index < Math.max(end, start + 1); index++) errorCountByToken[getIndex(engine, index)]!++;
    }
  });
  const hasEnoughErrors = ({ range }: WordError, engine: number): boolean =>
    errorCountByToken[getIndex(engine, range.referenceStart)]! >= minEngineCount;
  const findAgreedErrors = (selectErrors: (runs: WordError[][], engine: number) => WordError[]): ErrorOccurrence[] =>
    mergeErrorOccurrences(comparedRecording, runsByEngine.map(selectErrors)).filter(
      ({ engines }) => engines.length >= minEngineCount,
    );

  const phrases = findAgreedErrors((runs, engine) =>
    runs.filter((run) => hasEnoughErrors(run[0]!, engine)).map((run) => mergeIntoPhrase(run, spaced)),
  );
  const covered = new Uint8Array(errorCountByToken.length);
  for (const { range, engines } of phrases)
    for (let index = range.referenceStart; index < range.referenceEnd; index++)
      covered[getIndex(engines[0]!, index)] = 1;
  // Engines may agree on one word while each has a different error in the adjacent word.
  const words = findAgreedErrors((runs, engine) =>
    runs
      .flatMap(getReliablePairs)
      .filter((error) => hasEnoughErrors(error, engine) && !covered[getIndex(engine, error.range.referenceStart)]),
  );
  return [...phrases, ...words]
    .filter(({ kind }) => !SYSTEMATIC_KINDS.includes(kind))
    .map((occurrence) => ({ ...occurrence, score: 4 * occurrence.engines.length + getAgreementWeight(occurrence) }));
}
