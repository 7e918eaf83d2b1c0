import { memoizeByString } from '../../utils/memoize';
import type { Token } from '../token';
import { findTokenIndexAfter, type TokenizedPassage } from '../tokens/gaps';
import type { Lexicon } from '../tokens/lexicon';
import { tokenizeWords } from '../tokens/tokenize';
import { createRespelling, type Proposer } from './proposal';

/** A removed label that stands before token `gap` of its text, and tokens of the other text that have its words. */
interface LabelMatch {
  label: Token;
  gap: number;
  start: number;
  end: number;
}

type IndexRange = [start: number, end: number];

const NO_MATCHES: readonly LabelMatch[] = [];

/**
 * A heading that was read aloud ("Diagnosis:") has the shape of a speaker label, and only the other text can show that
 * it is speech. Creates the proposer that forgives a label's words where the other text has them in its position.
 * `mask` marks the removed labels.
 */
export function createLabelProposer(lexicon: Lexicon, mask: bigint): Proposer {
  const getLabelKeys = memoizeByString((label) => tokenizeWords(lexicon, label).map(({ folded }) => folded));

  function findMatches(
    { tokens, removed = [] }: TokenizedPassage,
    [from, to]: IndexRange,
    otherTokens: readonly Token[],
    [otherFrom, otherTo]: IndexRange,
  ): readonly LabelMatch[] {
    if (removed.length === 0) return NO_MATCHES;
    const matches: LabelMatch[] = [];
    const endOffset = tokens[to]?.start ?? Infinity;
    let index = findTokenIndexAfter(removed, tokens[from - 1]?.end ?? 0);
    for (let label; (label = removed[index++]) && label.start < endOffset;) {
      if (!(label.rules & mask)) continue;
      const keys = getLabelKeys(label.word.written);
      for (let start = otherFrom; keys.length > 0 && start + keys.length <= otherTo; start++)
        if (keys.every((key, offset) => otherTokens[start + offset]!.word.folded === key))
          matches.push({ label, gap: findTokenIndexAfter(tokens, label.start), start, end: start + keys.length });
    }
    return matches;
  }

  return (pair, window, proposals) => {
    const [reference, hypothesis] = [pair.reference.passage, pair.hypothesis.passage];
    const referenceRange: IndexRange = [window.referenceStart, window.referenceEnd];
    const hypothesisRange: IndexRange = [window.hypothesisStart, window.hypothesisEnd];
    for (const { gap, start, end } of findMatches(reference, referenceRange, hypothesis.tokens, hypothesisRange))
      proposals.push(
        createRespelling(
          pair,
          { referenceStart: gap, referenceEnd: gap, hypothesisStart: start, hypothesisEnd: end },
          mask,
        ),
      );
    for (const { label, gap, start, end } of findMatches(
      hypothesis,
      hypothesisRange,
      reference.tokens,
      referenceRange,
    )) {
      // Where the reference has turns, the hypothesis's labels are its speakers, and a name in the reference is not one.
      if (
        reference.removed?.some(({ rules }) => rules & mask) ||
        reference.transcript.spans?.some(({ speaker }) => speaker)
      )
        return;
      const matchWindow = { referenceStart: start, referenceEnd: end, hypothesisStart: gap, hypothesisEnd: gap };
      proposals.push({ ...createRespelling(pair, matchWindow, mask), restored: label });
    }
  };
}
