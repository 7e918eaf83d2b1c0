import type { RespellProposal, Proposer, RespellWindow } from '../respell/proposal';
import type { VerbalizationCache } from '../respell/verbalization-cache';
import { memoizeByString } from '../../utils/memoize';
import { tokenizePhrase, tokenizeWords } from '../tokens/tokenize';
import { findClosestWordings } from '../respell/wordings';
import type { NumberAnalyzer } from './analyzer';
import { formatInReferenceStyle } from './digit-style';
import type { ParsedQuantity } from './quantity-parser';

/** A misrecognized number is compared with this many of the nearest reference numbers in its window. */
const MAX_CANDIDATES = 3;

/** Returns the token distance between two quantities, measured from the end of `window` that minimizes it. */
function computeDistance(
  window: RespellWindow,
  referenceQuantity: ParsedQuantity,
  hypothesisQuantity: ParsedQuantity,
): number {
  return Math.min(
    Math.abs(referenceQuantity.start - window.referenceStart - (hypothesisQuantity.start - window.hypothesisStart)),
    Math.abs(window.referenceEnd - referenceQuantity.end - (window.hypothesisEnd - hypothesisQuantity.end)),
  );
}

/** Whether the reference contains `keys` consecutively in a range that covers `referenceQuantity`. */
function isInReference(
  { passage: { tokens } }: VerbalizationCache,
  referenceQuantity: ParsedQuantity,
  keys: string[],
): boolean {
  for (let start = referenceQuantity.end - keys.length; start <= referenceQuantity.start; start++)
    if (keys.every((key, index) => tokens[start + index]?.word.key === key)) return true;
  return false;
}

/**
 * Proposes to write a misrecognized number in the style of the aligned reference number, so that it costs the same in
 * digits as in words.
 */
export function createNumberRestyler(
  { vocabulary, spokenParser, parseQuantities }: NumberAnalyzer,
  mask: bigint,
): Proposer {
  const { lexicon, language } = vocabulary;
  const separator = language.spaced ? ' ' : '';
  const isNumeric = memoizeByString((key) => /[\d\p{Sc}]/u.test(key) || spokenParser.canBeNumberPart(key));

  const joinKeys = ({ passage }: VerbalizationCache, start: number, end: number): string =>
    passage.tokens
      .slice(start, end)
      .map(({ word }) => word.key)
      .join(separator);

  /** Returns the quantities in each run of number words that contains an unmatched word. */
  function findQuantities(
    cache: VerbalizationCache,
    from: number,
    to: number,
    isMatched: (index: number) => boolean,
  ): ParsedQuantity[][] {
    const { passage } = cache;
    const quantityGroups: ParsedQuantity[][] = [];
    for (let start = from, end; start < to; start = end + 1) {
      let hasUnmatchedWord = false;
      for (end = start; end < to && isNumeric(passage.tokens[end]!.word.key); end++)
        hasUnmatchedWord ||= !language.functionWords.has(passage.tokens[end]!.word.key) && !isMatched(end);
      for (let index = start; hasUnmatchedWord && index < end; index++) {
        const { key } = passage.tokens[index]!.word;
        const quantities = parseQuantities(passage, index).filter(
          ({ kind, end: quantityEnd }) =>
            kind !== 'digits' && (quantityEnd > index + 1 || !vocabulary.isAmbiguous(key)),
        );
        if (quantities.length > 0) quantityGroups.push(quantities);
      }
    }
    return quantityGroups;
  }

  function formatInWords(cache: VerbalizationCache, hypothesisQuantity: ParsedQuantity, target: string): string[] {
    return cache.getSpans(hypothesisQuantity.start).flatMap((span) => {
      if (span.rules !== mask || span.end > hypothesisQuantity.end || span.wordsOnly) return [];
      const remainingText = separator + joinKeys(cache, span.end, hypothesisQuantity.end);
      const isAccepted = (text: string): boolean => {
        const tokens = tokenizePhrase(lexicon, text);
        return !span.rejectsMatch?.({ transcript: { text }, tokens }, 0, tokens.length);
      };
      const wordings = findClosestWordings(span.verbalization, target);
      return (span.rejectsMatch ? wordings.filter(isAccepted) : wordings).map((wording) => wording + remainingText);
    });
  }

  function proposeRestylings(
    reference: VerbalizationCache,
    referenceQuantity: ParsedQuantity,
    hypothesis: VerbalizationCache,
    hypothesisQuantity: ParsedQuantity,
  ): RespellProposal[] {
    const wordings = referenceQuantity.numeral
      ? [formatInReferenceStyle(vocabulary, hypothesisQuantity, referenceQuantity) ?? '']
      : hypothesisQuantity.numeral
        ? formatInWords(
            hypothesis,
            hypothesisQuantity,
            joinKeys(reference, referenceQuantity.start, referenceQuantity.end),
          )
        : [];
    return [...new Set(wordings)].flatMap((wording) => {
      const words = tokenizeWords(lexicon, wording);
      const keys = words.map(({ key }) => key);
      // Only a shared verbalization may make two numbers equal: "twenty. Five" is not 25.
      if (keys.length === 0 || isInReference(reference, referenceQuantity, keys)) return [];
      if (keys.join(separator) === joinKeys(hypothesis, hypothesisQuantity.start, hypothesisQuantity.end)) return [];
      const [referenceStart, referenceEnd, hypothesisStart, hypothesisEnd] = [
        referenceQuantity.start,
        referenceQuantity.end,
        hypothesisQuantity.start,
        hypothesisQuantity.end,
      ];
      return {
        referenceStart,
        referenceEnd,
        hypothesisStart,
        hypothesisEnd,
        words,
        rules: mask,
        inexact: true,
        restyles: true,
      };
    });
  }

  return ({ reference, hypothesis }, window, proposals) => {
    const { referenceStart, referenceEnd, hypothesisStart, hypothesisEnd } = window;
    const referenceTokens = reference.passage.tokens.slice(referenceStart, referenceEnd);
    const isMatched = (index: number): boolean =>
      proposals.some((candidate) => candidate.hypothesisStart <= index && index < candidate.hypothesisEnd) ||
      // The hits at the edges of the window.
      (index === hypothesisStart && hypothesis.passage.tokens[index]!.text === referenceTokens[0]?.text) ||
      (index === hypothesisEnd - 1 && hypothesis.passage.tokens[index]!.text === referenceTokens.at(-1)?.text);
    const referenceHasNumber = referenceTokens.some(
      ({ word }) => isNumeric(word.key) && !language.functionWords.has(word.key),
    );
    if (!referenceHasNumber) return;
    const hypothesisQuantities = findQuantities(hypothesis, hypothesisStart, hypothesisEnd, isMatched).flat();
    if (hypothesisQuantities.length === 0) return;
    const referenceQuantities = findQuantities(reference, referenceStart, referenceEnd, () => false).map(
      ([referenceQuantity]) => referenceQuantity!,
    );
    for (const hypothesisQuantity of hypothesisQuantities) {
      const nearest = referenceQuantities.toSorted(
        (first, second) =>
          computeDistance(window, first, hypothesisQuantity) - computeDistance(window, second, hypothesisQuantity),
      );
      for (const referenceQuantity of nearest.slice(0, MAX_CANDIDATES))
        proposals.push(...proposeRestylings(reference, referenceQuantity, hypothesis, hypothesisQuantity));
    }
  };
}
