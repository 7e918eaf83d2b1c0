import { alignWords } from '../../alignment/align';
import { computeSpellingSimilarity } from '../../alignment/distance';
import { findErrorRanges } from '../../alignment/operations';
import { splitGraphemes } from '../../normalization/clusters';
import type { ComparedRecording } from '../../comparison/comparison';
import type { Settings } from '../../model/settings';
import { classifyErrorRuns, type WordError } from '../../comparison/error-classes/classify';
import type { ErrorKind } from '../../comparison/error-classes/kinds';
import { isLikelySpellingVariant } from './variants';
import { getTokenId, getWrittenIndex } from '../../comparison/graph/path-mapping';

/**
 * What is counted as one error: a single word; adjacent errors as a phrase; adjacent errors of one kind; a pair that
 * may be two spellings of one word, in alphabetical order; or what differs inside a substitution.
 */
export type ErrorGrouping = 'words' | 'phrases' | 'kinds' | 'spellings' | 'clusters' | 'characters';

/** An error at one location of a recording, with every engine that makes it. `range` is the first engine's. */
export interface ErrorOccurrence extends WordError {
  engines: number[];
  /** The subset of `engines` in which it is part of a longer phrase. */
  nestedEngines: number[];
}

interface Occurrence extends WordError {
  /** It is part of a longer phrase, which accounts for its word errors. */
  isNested?: boolean;
}

/** A longer run is a passage that will never recur, so its words are counted singly. */
const MAX_PHRASE_LENGTH = { spaced: 6, unspaced: 12 };

/** A longer run is a dropped or invented passage, in which only single words are counted. */
const MAX_NESTING_RUN_LENGTH = 40;

/** Below this similarity, the letters of two words correspond only by chance. */
const MIN_SIMILARITY = 0.5;

/** Merges adjacent `errors` into one, whose kind is the one that covers the most characters. */
export function mergeIntoPhrase(errors: readonly WordError[], spaced: boolean): WordError {
  const first = errors[0]!;
  if (errors.length === 1) return first;
  const { stepEnd, referenceEnd, hypothesisEnd } = errors.at(-1)!.range;
  const separator = spaced ? ' ' : '';
  const append = (phrase: string, word: string): string =>
    phrase && word ? phrase + separator + word : phrase || word;
  const seenKinds: ErrorKind[] = [];
  let [referenceText, hypothesisText, kind, maxShare] = ['', '', first.kind, 0];
  for (const error of errors) {
    referenceText = append(referenceText, error.referenceText);
    hypothesisText = append(hypothesisText, error.hypothesisText);
    if (seenKinds.includes(error.kind)) continue;
    seenKinds.push(error.kind);
    let countKindCharacters = 0;
    for (const other of errors)
      if (other.kind === error.kind) countKindCharacters += other.referenceText.length + other.hypothesisText.length;
    if (countKindCharacters > maxShare) [kind, maxShare] = [error.kind, countKindCharacters];
  }
  const { stepStart, referenceStart, hypothesisStart } = first.range;
  return {
    referenceText,
    hypothesisText,
    kind,
    range: { stepStart, stepEnd, referenceStart, referenceEnd, hypothesisStart, hypothesisEnd },
  };
}

function groupIntoPhrases(run: WordError[], spaced: boolean): WordError[] {
  return run.length > MAX_PHRASE_LENGTH[spaced ? 'spaced' : 'unspaced'] ? run : [mergeIntoPhrase(run, spaced)];
}

/** The phrases of `run`, followed by their shorter sub-phrases. Equal sub-phrases never overlap. */
function listPhraseOccurrences(run: WordError[], spaced: boolean): Occurrence[] {
  const phrases = groupIntoPhrases(run, spaced);
  if (run.length === 1 || run.length > MAX_NESTING_RUN_LENGTH) return phrases;
  const occurrences: Occurrence[] = [...phrases];
  const maxLength = Math.min(run.length - 1, MAX_PHRASE_LENGTH[spaced ? 'spaced' : 'unspaced']);
  for (let length = phrases === run ? 2 : 1; length <= maxLength; length++) {
    const previous: (Occurrence | undefined)[] = [];
    for (let start = 0; start + length <= run.length; start++) {
      const { referenceText, hypothesisText, kind, range } = mergeIntoPhrase(run.slice(start, start + length), spaced);
      const overlapping = previous.slice(Math.max(0, start - length + 1));
      if (
        overlapping.some(
          (phrase) => phrase?.referenceText === referenceText && phrase.hypothesisText === hypothesisText,
        )
      )
        continue;
      occurrences.push((previous[start] = { referenceText, hypothesisText, kind, range, isNested: true }));
    }
  }
  return occurrences;
}

function groupAdjacentByKind(run: WordError[]): WordError[][] {
  const groups: WordError[][] = [];
  run.forEach((error, index) =>
    error.kind === run[index - 1]?.kind ? groups.at(-1)!.push(error) : groups.push([error]),
  );
  return groups;
}

function findSpellingVariants(run: WordError[], spaced: boolean): WordError[] {
  return groupAdjacentByKind(run)
    .flatMap((group) => (group[0]!.kind === 'split' || !spaced ? groupIntoPhrases(group, spaced) : group))
    .filter(isLikelySpellingVariant)
    .map((error) =>
      error.referenceText < error.hypothesisText
        ? error
        : { ...error, referenceText: error.hypothesisText, hypothesisText: error.referenceText },
    );
}

function findUnitConfusions(error: WordError, splitIntoUnits: (word: string) => string[]): WordError[] {
  if (!error.referenceText || !error.hypothesisText || error.kind === 'split') return [];
  const [referenceUnits, hypothesisUnits] = [splitIntoUnits(error.referenceText), splitIntoUnits(error.hypothesisText)];
  if (referenceUnits.length === 1 && hypothesisUnits.length === 1) return [error];
  if (computeSpellingSimilarity(error.referenceText, error.hypothesisText) < MIN_SIMILARITY) return [];
  return findErrorRanges(alignWords(referenceUnits, hypothesisUnits)).map((part) => ({
    ...error,
    referenceText: referenceUnits.slice(part.referenceStart, part.referenceEnd).join(''),
    hypothesisText: hypothesisUnits.slice(part.hypothesisStart, part.hypothesisEnd).join(''),
  }));
}

const GROUPINGS: Record<ErrorGrouping, (run: WordError[], spaced: boolean) => Occurrence[]> = {
  words: (run) => run,
  phrases: listPhraseOccurrences,
  kinds: (run, spaced) => groupAdjacentByKind(run).flatMap((group) => listPhraseOccurrences(group, spaced)),
  spellings: findSpellingVariants,
  clusters: (run) => run.flatMap((error) => findUnitConfusions(error, splitGraphemes)),
  characters: (run) => run.flatMap((error) => findUnitConfusions(error, (word) => Array.from(word))),
};

/** One engine's errors in a recording, run by run. */
export function getEngineErrors(
  comparedRecording: ComparedRecording,
  settings: Settings,
  engine: number,
  grouping: ErrorGrouping,
): Occurrence[] {
  const { spaced } = comparedRecording.normalizer.language;
  return classifyErrorRuns(comparedRecording, settings, engine).flatMap((run) => GROUPINGS[grouping](run, spaced));
}

/** Merges identical errors that several engines make at one location. The result is in reference order. */
export function mergeErrorOccurrences(
  { comparisons }: ComparedRecording,
  byEngine: readonly (readonly Occurrence[])[],
): ErrorOccurrence[] {
  const occurrences: ErrorOccurrence[] = [];
  const latestByKey = new Map<string, ErrorOccurrence>();
  byEngine.forEach((errors, engine) => {
    for (const error of errors) {
      const key = `${getTokenId(comparisons[engine]!, error.range.referenceStart)}\t${error.kind}\t${error.referenceText}\t${error.hypothesisText}`;
      let occurrence = latestByKey.get(key);
      if (!occurrence || occurrence.engines.at(-1) === engine) {
        const { referenceText, hypothesisText, kind, range } = error;
        occurrence = { referenceText, hypothesisText, kind, range, engines: [], nestedEngines: [] };
        latestByKey.set(key, occurrence);
        occurrences.push(occurrence);
      }
      occurrence.engines.push(engine);
      if (error.isNested) occurrence.nestedEngines.push(engine);
    }
  });
  const getPosition = ({ engines, range }: ErrorOccurrence): number =>
    getWrittenIndex(comparisons[engines[0]!]!, range.referenceStart);
  return occurrences.sort((a, b) => getPosition(a) - getPosition(b));
}

export function findErrorOccurrences(
  comparedRecording: ComparedRecording,
  settings: Settings,
  grouping: ErrorGrouping,
): ErrorOccurrence[] {
  return mergeErrorOccurrences(
    comparedRecording,
    comparedRecording.comparisons.map((_, engine) => getEngineErrors(comparedRecording, settings, engine, grouping)),
  );
}
