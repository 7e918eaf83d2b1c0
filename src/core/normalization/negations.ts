import type { Language } from '../languages/language';
import { parseEquivalenceGroups, splitWordList } from '../languages/lists';
import { memoizeByString } from '../utils/memoize';
import type { Token } from './token';
import type { Lexicon } from './tokens/lexicon';
import { PhraseTable } from './tokens/phrase-table';
import { tokenizePhrase } from './tokens/tokenize';
import type { Word } from './tokens/word';

/** Tests whether token `index` is a negation. Where tokens are characters, only a negation's first one is. */
export type NegationPredicate = (tokens: readonly Token[], index: number) => boolean;

export function createNegationPredicate({ data }: Language, lexicon: Lexicon): NegationPredicate {
  const [negations, exceptions] = [new PhraseTable<true>('folded'), new PhraseTable<true>('folded')];
  for (const word of splitWordList(data.negations)) negations.add(tokenizePhrase(lexicon, word), true);
  for (const [phrase] of parseEquivalenceGroups(data.notNegations))
    exceptions.add(tokenizePhrase(lexicon, phrase!), true);
  const isNegativeForm = memoizeByString((key) => data.negativeForms?.test(key) ?? false);

  function isWithinException(tokens: readonly Token[], index: number): boolean {
    for (let start = Math.max(0, index - exceptions.maxPhraseLength + 1); start <= index; start++)
      if (exceptions.find(tokens, start)?.some(({ end }) => end > index)) return true;
    return false;
  }

  const canStartNegation = (word: Word): boolean =>
    (word.canStartNegation ??= negations.hasFirstWord(word) || isNegativeForm(word.key));

  return (tokens, index) =>
    canStartNegation(tokens[index]!.word) &&
    (Boolean(negations.find(tokens, index)?.length) || isNegativeForm(tokens[index]!.word.key)) &&
    !isWithinException(tokens, index);
}
