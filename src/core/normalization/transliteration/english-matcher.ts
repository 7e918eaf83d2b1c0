import type { SortedTable } from '../../languages/sorted-table';
import { memoizeByString } from '../../utils/memoize';
import { findLetterNames, findPronunciations } from './english-words';
import type { ScriptConventions } from './indic-sounds';
import { createSoundPattern, matchPattern, type SoundPattern } from './sound-patterns';

/** Returns every offset in `sounds` at which a lower-case English `word` can end, if it starts at one of `offsets`. */
export type SoundMatcher = (word: string, sounds: string, offsets: readonly number[]) => readonly number[];

export interface EnglishMatcher {
  matchWord: SoundMatcher;
  /** Reads the word letter by letter. */
  matchLetters: SoundMatcher;
}

/** A glide may link two letter names: బిఎ and బియే. */
const LETTER_LINK: SoundPattern = [['', 'y']];

function matchAny(patterns: SoundPattern[], sounds: string, offsets: readonly number[]): number[] {
  return [...new Set(patterns.flatMap((pattern) => matchPattern(pattern, sounds, offsets)))];
}

export function createEnglishMatcher(dictionary: SortedTable, conventions: ScriptConventions): EnglishMatcher {
  const getWordPatterns = memoizeByString((word) =>
    findPronunciations(dictionary, word).map((phonemes) => createSoundPattern(phonemes, conventions)),
  );
  const getLetterPatterns = memoizeByString((letter) =>
    findLetterNames(dictionary, letter).map((phonemes) => createSoundPattern(phonemes, conventions)),
  );
  return {
    matchWord: (word, sounds, offsets) => matchAny(getWordPatterns(word), sounds, offsets),
    matchLetters(word, sounds, offsets) {
      for (let index = 0; index < word.length && offsets.length > 0; index++) {
        const starts = index > 0 ? matchPattern(LETTER_LINK, sounds, offsets) : offsets;
        offsets = matchAny(getLetterPatterns(word[index]!), sounds, starts);
      }
      return offsets;
    },
  };
}
