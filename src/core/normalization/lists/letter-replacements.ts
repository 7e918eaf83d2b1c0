import type { Settings } from '../../model/settings';
import { getCauseMask } from '../rules/registry';
import type { ListEntry, ScoredText } from '../token';
import { foldUnicode } from '../tokens/unicode-forms';
import type { Fold } from '../tokens/word';

export interface LetterReplacer {
  fold: Fold;
  /** Adds an item to `appliedEntries` for each replaced occurrence. */
  edit: (text: ScoredText) => ScoredText;
}

/** Replaces letters inside words in one pass, the longest entry first, so that no entry sees another's output. */
export function createLetterReplacer(entries: Settings['letters'], tag: string): LetterReplacer {
  const replacementsByLetters = new Map<string, { to: string; index: number }>();
  // An entry also applies as the `unicode` and `case` rules leave it.
  for (const convert of [
    (text: string): string => foldUnicode(text).toLocaleLowerCase(tag),
    foldUnicode,
    (text: string): string => text,
  ])
    for (const [index, { from, to }] of entries.entries())
      if (from !== '') replacementsByLetters.set(convert(from.normalize()), { to: convert(to.normalize()), index });
  const alternatives = [...replacementsByLetters.keys()].sort((first, second) => second.length - first.length);
  const pattern = new RegExp(alternatives.map((letters) => RegExp.escape(letters)).join('|') || '[]', 'gu');
  const mask = getCauseMask('letters');

  return {
    fold: (text) => text.replace(pattern, (letters) => replacementsByLetters.get(letters)!.to),
    edit(text) {
      const appliedEntries = text.tokens
        .flatMap(({ rules, word }) => (rules & mask ? (word.key.match(pattern) ?? []) : []))
        .map((letters): ListEntry => ({ list: 'letters', index: replacementsByLetters.get(letters)!.index }));
      return { ...text, appliedEntries: [...text.appliedEntries, ...appliedEntries] };
    },
  };
}
