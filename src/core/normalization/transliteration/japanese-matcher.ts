import { MAX_HEADWORD_LENGTH } from '../../languages/kana';
import { findValues, hasKeyPrefix, type SortedTable } from '../../languages/sorted-table';
import { memoizeByString } from '../../utils/memoize';

/** Returns the character at `index` of a text with kana in hiragana, or '' past an edge or a non-Japanese token. */
export type CharacterSource = (index: number) => string;

export interface JapaneseWord {
  text: string;
  readings: string[];
}

export interface JapaneseMatcher {
  /** Returns the dictionary words that start at `start` and do not cut a kanji compound at either end. */
  findWords(source: CharacterSource, start: number): JapaneseWord[];
  /** Returns each end of a span from `start` that spells `reading` of `word` in kana and in `word`'s own kanji. */
  matchReading(word: string, reading: string, source: CharacterSource, start: number): number[];
}

const KANJI = /\p{sc=Han}/u;
/** Facing a lone kanji, these are particles that were misheard or that were mistaken for a word: 歯 and は. */
const PARTICLES = /^[はがをにへとでのもやかねよわ]$/;

export function createJapaneseMatcher(dictionary: SortedTable): JapaneseMatcher {
  const findReadings = memoizeByString((headword) => findValues(dictionary, headword));
  const isHeadwordPrefix = memoizeByString((prefix) => hasKeyPrefix(dictionary, prefix));

  function findPrefixes(source: CharacterSource, start: number): JapaneseWord[] {
    const words: JapaneseWord[] = [];
    let text = '';
    for (let index = start; text.length < MAX_HEADWORD_LENGTH && source(index) !== ''; index++) {
      text += source(index);
      if (!isHeadwordPrefix(text)) break;
      const readings = KANJI.test(text.slice(-2)) ? findReadings(text) : [];
      if (readings.length > 0) words.push({ text, readings });
    }
    return words;
  }

  function cutsCompound(source: CharacterSource, index: number): boolean {
    const pair = source(index - 1) + source(index);
    return /^\p{sc=Han}{2}$/u.test(pair) && findReadings(pair).length > 0;
  }

  function findWords(source: CharacterSource, start: number): JapaneseWord[] {
    if (cutsCompound(source, start)) return [];
    return findPrefixes(source, start).filter(({ text }) => !cutsCompound(source, start + text.length));
  }

  function matchReading(word: string, reading: string, source: CharacterSource, start: number): number[] {
    if (word.length === 1 && PARTICLES.test(reading)) return [];
    const ends = new Set<number>();
    /** `wordOffset` is the offset in `word` after the last kanji that the span has used. */
    function advance(index: number, readingOffset: number, wordOffset: number): void {
      if (readingOffset === reading.length) return void ends.add(index);
      const character = source(index);
      if (character === reading[readingOffset]) return advance(index + 1, readingOffset + 1, wordOffset);
      if (!KANJI.test(character) || !word.includes(character, wordOffset)) return;
      for (const { text, readings } of findPrefixes(source, index)) {
        const nextWordOffset = findSubsequenceEnd(word, text, wordOffset);
        if (nextWordOffset < 0) continue;
        for (const part of readings)
          if (reading.startsWith(part, readingOffset))
            advance(index + text.length, readingOffset + part.length, nextWordOffset);
      }
    }
    advance(start, 0, 0);
    return [...ends];
  }

  return { findWords, matchReading };
}

/** Returns the offset in `word` after the kanji of `part`, found in order from `offset`, or -1. */
function findSubsequenceEnd(word: string, part: string, offset: number): number {
  for (const character of part) {
    if (!KANJI.test(character)) continue;
    offset = word.indexOf(character, offset) + 1;
    if (offset === 0) return -1;
  }
  return offset;
}
