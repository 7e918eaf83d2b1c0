import { alignWords } from '../alignment/align';
import { createDifferenceLookup } from '../normalization/lists/counted-words';
import { getTokenTexts, type ListEntry, type ScoredText, type Token } from '../normalization/token';
import { applyTokenEdits, type TokenEdit } from '../normalization/tokens/edit';
import { findFirstIndex } from '../utils/bisect';
import type { Comparison } from './comparison';
import { findForgivenMatches } from './forgiven-differences';
import { shiftEditsToSentences } from './sentence-shifts';

function getTokensInRange({ tokens }: ScoredText, start: number, end: number): Token[] {
  const findIndex = (offset: number): number =>
    findFirstIndex(tokens.length, (index) => tokens[index]!.start >= offset);
  return tokens.slice(findIndex(start), findIndex(end));
}

/** Gives each token the text of its source range. Tokens that share a range keep their text, except the first. */
function restoreWrittenTexts({ transcript }: ScoredText, tokens: Token[], keepsCase: boolean): Token[] {
  return tokens.map((token, index) => {
    if (token.start === tokens[index - 1]?.start) return token;
    const written = transcript.text.slice(token.start, token.end).replace(/\s+/g, '_');
    return { ...token, text: keepsCase ? written : written.toLowerCase() };
  });
}

/** Returns a function that undoes each forgiven match on the `counted` list and aligns again. */
export function createDifferenceCounter(counted: readonly string[][]): (comparison: Comparison) => Comparison {
  const findEntry = createDifferenceLookup(counted);
  return (comparison) => {
    const { reference, hypothesis, normalizer } = comparison;
    const referenceEdits: TokenEdit[] = [];
    const hypothesisEdits: TokenEdit[] = [];
    const appliedEntries: ListEntry[] = [...hypothesis.appliedEntries];
    let original: ScoredText | undefined;
    for (const { referenceText, hypothesisText, cause, tokens: range } of findForgivenMatches(comparison)) {
      const index = findEntry(referenceText, hypothesisText);
      if (index === undefined) continue;
      original ??= normalizer.normalize(hypothesis.transcript);
      const { referenceStart, referenceEnd, hypothesisStart: start, hypothesisEnd: end } = range;
      const referenceTokens = reference.tokens.slice(referenceStart, referenceEnd);
      let tokens = getTokensInRange(original, hypothesis.tokens[start]!.start, hypothesis.tokens[end - 1]!.end);
      // Equal texts before respelling mean that a rewrite forgave it, so both sides return to their written forms.
      if (getTokenTexts(tokens).join(' ') === getTokenTexts(referenceTokens).join(' ')) {
        tokens = restoreWrittenTexts(hypothesis, tokens, cause === 'case');
        referenceEdits.push({
          start: referenceStart,
          end: referenceEnd,
          tokens: restoreWrittenTexts(reference, referenceTokens, cause === 'case'),
          rules: 0n,
        });
      }
      hypothesisEdits.push({ start, end, tokens, rules: 0n });
      appliedEntries.push({ list: 'counted', index });
    }
    if (!original) return comparison;
    const countedReference = applyTokenEdits(reference, referenceEdits);
    const countedHypothesis = { ...applyTokenEdits(hypothesis, hypothesisEdits), appliedEntries };
    const edits = alignWords(getTokenTexts(countedReference.tokens), getTokenTexts(countedHypothesis.tokens));
    const operations = shiftEditsToSentences(countedReference, countedHypothesis, edits);
    return { ...comparison, reference: countedReference, hypothesis: countedHypothesis, operations };
  };
}
