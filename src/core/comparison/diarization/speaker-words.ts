import { Vocabulary } from '../../alignment/vocabulary';
import { computeEditDistance } from '../../alignment/distance';
import { countAlignmentErrors } from '../../alignment/operations';
import type { Symbols } from '../../alignment/strip';
import { computeTimedEditDistance, type TimedSymbols } from '../../alignment/timed-distance';
import { encodeTokens, type ScoredText } from '../../normalization/token';
import { memoizeByReference, memoizeLast } from '../../utils/memoize';
import type { Comparison } from '../comparison';
import { getWrittenIndex } from '../graph/path-mapping';
import { getSpeakerIndex } from '../speakers';
import { getTokenTimes } from '../times';
import { createSpeakerMapping, listSpeakerPairs, type SpeakerPair } from './speaker-mapping';
import { getWrittenText } from './speaker-segments';

/** The edit distance between the words of two mapped speakers, or all the words of an unmatched one. */
export interface SpeakerWordErrors extends SpeakerPair {
  referenceWords: number;
  errors: number;
}

/** One speaker's tokens. `text.transcript` remains the whole transcript, so that their ranges keep their times. */
interface SpeakerText {
  text: ScoredText;
  symbols: Symbols;
}

function createSpeakerText(text: ScoredText, vocabulary: Vocabulary): SpeakerText {
  return { text, symbols: encodeTokens(text.tokens, vocabulary) };
}

function splitBySpeaker(text: ScoredText, vocabulary: Vocabulary): Map<string, SpeakerText> {
  const { speakers, speakerByToken } = getSpeakerIndex(text);
  const groups = Map.groupBy(text.tokens, (_, token) => speakers[speakerByToken[token]!]!);
  return new Map(
    Array.from(groups, ([speaker, tokens]) => [
      speaker,
      createSpeakerText({ ...text, tokens, removed: [] }, vocabulary),
    ]),
  );
}

const splitComparison = memoizeLast(({ reference, hypothesis }: Comparison) => {
  const vocabulary = new Vocabulary();
  return {
    vocabulary,
    references: splitBySpeaker(reference, vocabulary),
    hypotheses: splitBySpeaker(hypothesis, vocabulary),
  };
});

type DistanceFunction = (reference: SpeakerText, hypothesis: SpeakerText) => number;

/** `computeDistance` chooses the mapping. The comparison respells only the words that it pairs, so
 * `computeRespelledDistance` aligns each mapped pair again, which may lower its distance. */
function scoreSpeakerPairs(
  comparison: Comparison,
  computeDistance: DistanceFunction,
  computeRespelledDistance: DistanceFunction,
): SpeakerWordErrors[] {
  const { references, hypotheses } = splitComparison(comparison);
  const [referenceSpeakers, hypothesisSpeakers] = [[...references.keys()], [...hypotheses.keys()]];
  const savings = Array.from(references.values(), (reference) =>
    Array.from(
      hypotheses.values(),
      (hypothesis) => reference.symbols.length + hypothesis.symbols.length - computeDistance(reference, hypothesis),
    ),
  );
  const mapping = createSpeakerMapping(referenceSpeakers, hypothesisSpeakers, savings);
  return listSpeakerPairs(mapping).map((pair, index) => {
    const reference = pair.reference === null ? undefined : references.get(pair.reference);
    const hypothesis = pair.hypothesis === null ? undefined : hypotheses.get(pair.hypothesis);
    const referenceWords = reference?.symbols.length ?? 0;
    const wordCount = referenceWords + (hypothesis?.symbols.length ?? 0);
    if (!reference || !hypothesis) return { ...pair, referenceWords, errors: wordCount };
    const distance = wordCount - savings[index]![mapping.assignment[index]!]!;
    const errors = distance === 0 ? 0 : Math.min(distance, computeRespelledDistance(reference, hypothesis));
    return { ...pair, referenceWords, errors };
  });
}

/** Returns the terms of cpWER for each pair of the optimal mapping. */
export const countSpeakerWordErrors = memoizeByReference((comparison: Comparison): SpeakerWordErrors[] => {
  return scoreSpeakerPairs(
    comparison,
    (reference, hypothesis) => computeEditDistance(reference.symbols, hypothesis.symbols),
    (reference, hypothesis) =>
      countAlignmentErrors(comparison.normalizer.align(reference.text, hypothesis.text).operations),
  );
});

/** Returns the intervals that the written reference gives to the words of each speaker. */
function createReferenceIntervals(comparison: Comparison): Map<SpeakerText, TimedSymbols> {
  const { starts, ends } = getTokenTimes(getWrittenText(comparison, 'reference'))!;
  const { speakers, speakerByToken } = getSpeakerIndex(comparison.reference);
  const tokensBySpeaker = Map.groupBy(speakerByToken.keys(), (token) => speakers[speakerByToken[token]!]!);
  return new Map(
    Array.from(splitComparison(comparison).references, ([speaker, text]) => {
      const selectTimes = (times: Float64Array): Float64Array =>
        Float64Array.from(tokensBySpeaker.get(speaker)!, (token) => times[getWrittenIndex(comparison, token)]!);
      return [text, { symbols: text.symbols, starts: selectTimes(starts), ends: selectTimes(ends) }];
    }),
  );
}

/** A hypothesis word has its midpoint, widened by `collar` seconds on each side. */
function createHypothesisIntervals({ text, symbols }: SpeakerText, collar: number): TimedSymbols {
  const { starts, ends } = getTokenTimes(text)!;
  const midpoints = starts.map((start, token) => (start + ends[token]!) / 2);
  return { symbols, starts: midpoints.map((time) => time - collar), ends: midpoints.map((time) => time + collar) };
}

/** Returns the terms of tcpWER for each pair of the optimal mapping. Both texts must have times. */
export function countTimedSpeakerWordErrors(comparison: Comparison, collar: number): SpeakerWordErrors[] {
  const timedTexts = createReferenceIntervals(comparison);
  const computeDistance: DistanceFunction = (reference, hypothesis) =>
    computeTimedEditDistance(
      timedTexts.get(reference)!,
      timedTexts.getOrInsertComputed(hypothesis, () => createHypothesisIntervals(hypothesis, collar)),
    );
  return scoreSpeakerPairs(comparison, computeDistance, (reference, hypothesis) => {
    const respelled = comparison.normalizer.align(reference.text, hypothesis.text).hypothesis;
    if (respelled === hypothesis.text) return Infinity;
    return computeDistance(reference, createSpeakerText(respelled, splitComparison(comparison).vocabulary));
  });
}
