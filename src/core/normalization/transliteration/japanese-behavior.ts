import { MAX_HEADWORD_LENGTH, toHiragana } from '../../languages/kana';
import type { SortedTable } from '../../languages/sorted-table';
import { memoizeByReference, memoizeByString } from '../../utils/memoize';
import type { RuleBehavior, TokenContext } from '../rules/rule';
import { getBarrierBefore, type TokenizedPassage } from '../tokens/gaps';
import { createJapaneseMatcher, type CharacterSource } from './japanese-matcher';
import { createSpanProposer, type SpanFinder } from './span-proposer';

const JAPANESE_CHARACTER = /^[ぁ-ゖー\p{sc=Han}]$/u;
const KATAKANA_PAIR = /^[ァ-ヴー・]{2}$/;
const KANJI_DIGITS = '〇一二三四五六七八九';

/** A single digit is read as its kanji, so that 2つ is found as 二つ. */
function toDictionaryCharacter(key: string): string {
  const character = /^\d$/.test(key) ? KANJI_DIGITS[Number(key)]! : toHiragana(key);
  return character.length === 1 && JAPANESE_CHARACTER.test(character) ? character : '';
}

/** A run of katakana, with the ・ of a foreign name, is one word, so part of it is no reading: タイマー is not 大麻 (たいま). */
function cutsKatakanaWord({ transcript: { text }, tokens }: TokenizedPassage, start: number, end: number): boolean {
  // The last token's range may include a ー that a rewrite dropped, so the boundary is after its first character.
  return [tokens[start]!.start, tokens[end - 1]!.start + 1].some((offset) =>
    KATAKANA_PAIR.test(text.slice(offset - 1, offset + 1)),
  );
}

/** Matches a word in kanji with its reading in kana, and with the same kanji under other okurigana. */
export function createJapaneseBehavior({ language, mask }: TokenContext, dictionary: SortedTable): RuleBehavior {
  const matcher = createJapaneseMatcher(dictionary);
  const getCharacter = memoizeByString(toDictionaryCharacter);
  const getSource = memoizeByReference(({ tokens }: TokenizedPassage): CharacterSource => {
    const characters = tokens.map(({ word }) => getCharacter(word.key));
    return (index) => characters[index] ?? '';
  });

  function hasBarrier(passage: TokenizedPassage, start: number, end: number): boolean {
    for (let index = start + 1; index < end; index++) if (getBarrierBefore(passage, index, language)) return true;
    return false;
  }

  const findSpans: SpanFinder = (first, second, addMatch) => {
    const [firstSource, secondSource] = [getSource(first.passage), getSource(second.passage)];
    for (let start = first.start; start < first.end; start++) {
      for (const { text, readings } of matcher.findWords(firstSource, start)) {
        const end = start + text.length;
        // A lone digit is for the numbers rule: 5 is not every ご.
        if (hasBarrier(first.passage, start, end) || (text.length === 1 && first.passage.tokens[start]!.word.hasDigit))
          continue;
        for (let otherStart = second.start; otherStart < second.end; otherStart++) {
          const otherCharacter = secondSource(otherStart);
          const isInWord = text.includes(otherCharacter);
          for (const reading of readings) {
            // Most positions hold neither the reading's first kana nor a kanji of the word.
            if (!isInWord && otherCharacter !== reading[0]) continue;
            for (const otherEnd of matcher.matchReading(text, reading, secondSource, otherStart)) {
              const isSameText =
                otherEnd - otherStart === text.length &&
                Array.from(text).every((character, offset) => secondSource(otherStart + offset) === character);
              if (
                !isSameText &&
                !hasBarrier(second.passage, otherStart, otherEnd) &&
                !cutsKatakanaWord(second.passage, otherStart, otherEnd)
              )
                addMatch(start, end, otherStart, otherEnd);
            }
          }
        }
      }
    }
  };

  return {
    proposer: createSpanProposer(findSpans, mask),
    /** Describes the longest word that covers the range. */
    pronounce(text, { start, end }) {
      const source: CharacterSource = (offset) => getCharacter(text[offset] ?? '');
      if (!/\p{sc=Han}/u.test(text.slice(start, end))) return undefined;
      for (let offset = Math.max(0, end - MAX_HEADWORD_LENGTH); offset <= start; offset++) {
        const word = matcher.findWords(source, offset).findLast((found) => offset + found.text.length >= end);
        if (word) return `${text.slice(offset, offset + word.text.length)}: ${word.readings.join(', ')}`;
      }
      return undefined;
    },
  };
}
