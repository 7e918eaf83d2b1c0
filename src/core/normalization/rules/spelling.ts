import { applyFolds } from '../../languages/lists';
import { createListVerbalizer } from '../respell/list-verbalizer';
import { verbalizeWords, type VerbalizedSpan, type Verbalizer } from '../respell/verbalization';
import { getGapBefore, type TokenizedPassage } from '../tokens/gaps';
import type { Word } from '../tokens/word';
import type { Rule, TokenContext } from './rule';

const DRAWN_OUT_LETTER = /(\p{Ll})\1{2,}/gu;

/** "Sooo" is so, and "goood" is good. Acronyms and Roman numerals repeat letters without being drawn out. */
function shortenDrawnOutWord({ key, written }: Word): string[] {
  if (key.search(DRAWN_OUT_LETTER) < 0 || !/\p{Ll}/u.test(written) || /^[ivxlcm]+$|^(.)\1+$|[\d.@]/.test(key))
    return [];
  return [key.replace(DRAWN_OUT_LETTER, '$1'), key.replace(DRAWN_OUT_LETTER, '$1$1')];
}

function createSpellingVerbalizer(context: TokenContext): Verbalizer {
  const { spellings, shortForms, spellingFolds, markFolds } = context.language.data;
  const lists = createListVerbalizer(context, { groups: spellings, shortForms });

  function listSpellings(word: Word): string[] {
    const folded = applyFolds(word.key, spellingFolds);
    return folded === word.key ? shortenDrawnOutWord(word) : [folded, ...shortenDrawnOutWord(word)];
  }

  /** Returns token `start` with the mark after it read as a letter or an accent, or null if it is punctuation. */
  function foldMark({ tokens }: TokenizedPassage, start: number, mark: string): string | null {
    if (!markFolds || (mark !== "'" && mark !== '’' && mark !== ':')) return null;
    const text = tokens[start]!.word.key + mark.replace('’', "'");
    const folded = applyFolds(text, markFolds);
    return folded === text ? null : folded;
  }

  function getMarkSpans(passage: TokenizedPassage, start: number): VerbalizedSpan[] {
    const gap = getGapBefore(passage, start + 1);
    const folded = foldMark(passage, start, gap[0] ?? '');
    if (!folded) return [];
    const rest = gap === ':' && passage.tokens[start + 1]?.word.key;
    return [
      { end: start + 1, verbalization: folded },
      ...(rest ? [{ end: start + 2, verbalization: folded + rest }] : []),
    ];
  }

  return {
    mask: context.mask,
    appliesTo: (word) => lists.appliesTo(word) || listSpellings(word).length > 0,
    appliesBeforeMark: (...position) => foldMark(...position) !== null,
    getSpans(passage, start) {
      const spans = lists.getSpans(passage, start);
      if (spans.length > 0) return spans;
      const keys = listSpellings(passage.tokens[start]!.word);
      return [
        ...keys.map((key) => ({ end: start + 1, verbalization: verbalizeWords([key]) })),
        ...getMarkSpans(passage, start),
      ];
    },
  };
}

export const spelling: Rule<'spelling'> = {
  id: 'spelling',
  label: 'Match spelling variants',
  kind: 'equivalence',
  description: 'Listed spellings and abbreviations of one word match.',
  examples: {
    en: ['colour', 'color'],
    es: ['Sr. Ruiz', 'Señor Ruiz'],
    pt: ['idéia', 'ideia'],
    fr: ['cœur', 'coeur'],
    de: ['daß', 'dass'],
    it: ['dott. Rossi', 'dottor Rossi'],
    te: ['డా. రావు', 'డాక్టర్ రావు'],
    hi: ['डॉ. राव', 'डॉक्टर राव'],
    ja: ['3ヶ月', '3か月'],
  },
  requiredData: 'list of spellings',
  prepare: (context) => ({ verbalizer: createSpellingVerbalizer(context) }),
};
