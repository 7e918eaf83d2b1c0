import { parseEquivalenceGroups } from '../../languages/lists';
import { memoizeByString } from '../../utils/memoize';
import type { Proposer } from '../respell/proposal';
import type { TokenContext } from '../rules/rule';
import { getBarrierBefore } from '../tokens/gaps';
import { tokenizeWords } from '../tokens/tokenize';
import { isNearby, proposeCompaction, proposeExpansion } from './restyling';

/** Proposes "won't" for "will not" against a similar word of the reference, and the reverse. */
export function createContractionRestyler({ language, lexicon, mask: rules }: TokenContext): Proposer {
  const getWords = memoizeByString((phrase) => tokenizeWords(lexicon, phrase));
  const longForms = new Map<string, string[]>();
  /** By the first word of the long form, then by the second. */
  const shortForms = new Map<string, Map<string, string>>();
  for (const [short = '', long = ''] of parseEquivalenceGroups(language.data.contractions)) {
    for (const form of long.split('|')) {
      const [first, second, third] = form.split(' ');
      if (!second) continue;
      longForms.getOrInsert(short, []).push(form);
      if (!third) shortForms.getOrInsertComputed(first!, () => new Map()).getOrInsert(second, short);
    }
  }

  return ({ reference: { passage: reference }, hypothesis: { passage: hypothesis } }, window, proposals) => {
    for (let start = window.hypothesisStart; start < window.hypothesisEnd; start++) {
      const { key } = hypothesis.tokens[start]!.word;
      // The edges of a window are hits.
      const isHit =
        (start === window.hypothesisStart && key === reference.tokens[window.referenceStart]?.word.key) ||
        (start === window.hypothesisEnd - 1 && key === reference.tokens[window.referenceEnd - 1]?.word.key);
      for (const form of (!isHit && longForms.get(key)) || [])
        proposeExpansion(reference.tokens, window, { start, end: start + 1, words: getWords(form), rules }, proposals);
      const short =
        start + 1 < window.hypothesisEnd && shortForms.get(key)?.get(hypothesis.tokens[start + 1]!.word.key);
      if (!short || getBarrierBefore(hypothesis, start + 1, language)) continue;
      for (let index = window.referenceStart; index < window.referenceEnd; index++) {
        if (!isNearby(window, index, start)) continue;
        const referenceKey = reference.tokens[index]!.word.key;
        if (longForms.has(referenceKey) || referenceKey === short.replace("'", ''))
          proposeCompaction(
            reference.tokens,
            index,
            { start, end: start + 2, words: getWords(short), rules },
            proposals,
          );
      }
    }
  };
}
