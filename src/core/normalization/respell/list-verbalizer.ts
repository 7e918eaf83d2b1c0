import { parseEquivalenceGroups, splitWordList } from '../../languages/lists';
import type { TokenContext } from '../rules/rule';
import { getBarrierBefore, getGapBefore, type TokenizedPassage } from '../tokens/gaps';
import { memoizeByString } from '../../utils/memoize';
import { PhraseTable } from '../tokens/phrase-table';
import { tokenizePhrase } from '../tokens/tokenize';
import { createChoice, verbalizeWords, type Verbalizer, type VerbalizedSpan } from './verbalization';

export interface VerbalizationLists {
  /** Every member of a group is read as the first. */
  groups?: string | undefined;
  /** A short form is read as any of its long forms. One with a leading apostrophe, such as 'cause, needs it. */
  shortForms?: string | undefined;
}

/** Creates a verbalizer for the lists of a language file. */
export function createListVerbalizer(
  { language, lexicon, mask }: TokenContext,
  { groups, shortForms }: VerbalizationLists,
): Verbalizer {
  // Thousands of entries are plain words, which need not go through the tokenizer.
  const getKeys = (phrase: string): string[] =>
    /^[a-z' ]+$/.test(phrase) && !language.data.elisions
      ? phrase.split(' ')
      : tokenizePhrase(lexicon, phrase).flatMap(({ word }) => word.key.split(' '));
  const verbalizeForm = memoizeByString((form) => verbalizeWords(getKeys(form)));
  const table = new PhraseTable<string>();
  for (const [first, ...others] of parseEquivalenceGroups(groups))
    for (const other of others) table.addKeys(getKeys(other), first!);
  const elidedForms = new Map<string, string>();
  const clitics = new Set(splitWordList(language.data.clitics));
  for (const [short = '', long = ''] of parseEquivalenceGroups(shortForms)) {
    if (short[0] === "'" && !clitics.has(short.slice(1))) elidedForms.set(short.slice(1), long);
    else for (const form of long.split('|')) table.addKeys(getKeys(short), form);
  }
  const titles = new Set(splitWordList(language.data.titles));

  /** "Dr." is a doctor in "Ask Dr. Patel" and a drive in "on Elm Dr. now". */
  function selectForms(passage: TokenizedPassage, index: number, forms: string[]): string[] {
    if (forms.length < 2 || !forms.some((form) => titles.has(form))) return forms;
    const isName = (position: number): boolean => {
      const word = passage.tokens[position]?.word;
      return word !== undefined && /^\p{Lu}\p{Ll}/u.test(word.written) && !language.functionWords.has(word.key);
    };
    const followsName = index > 1 && isName(index - 1) && getGapBefore(passage, index) === ' ';
    const precedesName = isName(index + 1);
    if (followsName === precedesName || (followsName && getBarrierBefore(passage, index - 1, language))) return forms;
    return forms.filter((form) => titles.has(form) === precedesName);
  }

  return {
    mask,
    appliesTo: (word) => table.hasFirstWord(word) || elidedForms.has(word.key),
    getSpans(passage, start) {
      const spans = (table.find(passage.tokens, start) ?? [])
        .filter(({ end }) => end === start + 1 || !getBarrierBefore(passage, start + 1, language))
        .map(({ end, values }): VerbalizedSpan => {
          return { end, verbalization: createChoice(...selectForms(passage, start, values).map(verbalizeForm)) };
        });
      const longForm = elidedForms.get(passage.tokens[start]!.word.key);
      if (longForm && /['’‘]$/.test(getGapBefore(passage, start)))
        spans.push({ end: start + 1, verbalization: verbalizeForm(longForm) });
      return spans;
    },
  };
}
