import type { TransliterationData } from '../../languages/data';
import { splitWordList } from '../../languages/lists';
import { formatIpa } from '../../languages/phonemes';
import type { SortedTable } from '../../languages/sorted-table';
import { memoizeByReference, memoizeByString } from '../../utils/memoize';
import type { RuleBehavior, TokenContext } from '../rules/rule';
import { getBarrierBefore, type TokenizedPassage } from '../tokens/gaps';
import type { Word } from '../tokens/word';
import { createEnglishMatcher, type SoundMatcher } from './english-matcher';
import { findPronunciations } from './english-words';
import { convertToSounds, SCRIPT_CONVENTIONS, type ScriptConventions } from './indic-sounds';
import { matchPattern } from './sound-patterns';
import { createSpanProposer, type SpanFinder } from './span-proposer';

/** Enough for an acronym that is written letter by letter. */
const MAX_SPAN_TOKENS = 6;
/** A text of this many tokens can be one borrowed phrase ("OK, thank you") rather than an answer in another script. */
const MAX_PHRASE_TOKENS = 4;

const LATIN_START = /^[a-z]/;
const SCRIPT_RUN = /[a-z][a-z']*|[^a-z ]+/g;

/** The sounds of consecutive tokens in the language's script. */
interface NativeSpan {
  start: number;
  sounds: string;
  words: Word[];
  /** For each word, the offset in `sounds` at which it ends. */
  endOffsets: number[];
}

/** Matches English words in Latin letters with their spelling in the language's script. */
export function createIndicBehavior(
  { language, lexicon, mask }: TokenContext,
  { script, nativeWords, endings }: TransliterationData,
  dictionary: SortedTable,
): RuleBehavior {
  const conventions: ScriptConventions = SCRIPT_CONVENTIONS[script];
  const { matchWord, matchLetters } = createEnglishMatcher(dictionary, conventions);
  const createWordSet = (words: Iterable<string>): Set<string> =>
    new Set(Array.from(words, (word) => lexicon.fold(word.normalize())));
  const nativeSet = createWordSet([
    ...splitWordList(`${nativeWords} ${language.data.negations ?? ''}`),
    ...language.functionWords,
  ]);
  const endingSet = createWordSet([...splitWordList(endings), ...language.caseEndings]);
  const scriptStart = new RegExp(`^\\p{sc=${script}}`, 'u');
  const getSounds = memoizeByString((key) =>
    key
      .split(' ')
      .map((part) => convertToSounds(part, conventions))
      .join(''),
  );
  const getRuns = memoizeByString((key): string[] => key.match(SCRIPT_RUN) ?? []);
  const hasScript = memoizeByReference(({ tokens }: TokenizedPassage) =>
    tokens.some(({ word }) => scriptStart.test(word.key)),
  );
  /** The sounds that join a stem to its ending. */
  const endingLink = conventions.hasSilentVowel ? ['', 'y'] : ['', 'y', 'i', 'u', 'v'];

  function isAnswerInLatin(latin: TokenizedPassage, { tokens }: TokenizedPassage): boolean {
    return (
      !hasScript(latin) && (tokens.length > MAX_PHRASE_TOKENS || tokens.some(({ word }) => nativeSet.has(word.folded)))
    );
  }

  function canExtend(passage: TokenizedPassage, start: number, index: number): boolean {
    if (index === passage.tokens.length || index === start + MAX_SPAN_TOKENS) return false;
    return index === start || !getBarrierBefore(passage, index, language);
  }

  function readNativeSpan(passage: TokenizedPassage, start: number): NativeSpan {
    const span: NativeSpan = { start, sounds: '', words: [], endOffsets: [] };
    for (let index = start; canExtend(passage, start, index); index++) {
      const { word } = passage.tokens[index]!;
      if (!scriptStart.test(word.key)) break;
      span.sounds += getSounds(word.key);
      span.words.push(word);
      span.endOffsets.push(span.sounds.length);
    }
    return span;
  }

  /** Matches a token's Latin letters by `matchEnglish`, and an ending by its own sounds. */
  function matchToken(
    word: Word,
    sounds: string,
    offsets: readonly number[],
    matchEnglish: SoundMatcher,
  ): readonly number[] {
    for (const run of getRuns(word.key))
      offsets = LATIN_START.test(run)
        ? matchEnglish(run, sounds, offsets)
        : matchPattern([endingLink, [getSounds(run)]], sounds, offsets);
    return offsets;
  }

  /** A frequent native word is no loanword (कम is not "come"), although it can be a letter's name or an ending. */
  function isBorrowed(words: Word[], latinWord: Word, matchEnglish: SoundMatcher): boolean {
    if (matchEnglish === matchLetters && (words.length > 1 || /^[A-Z]/.test(latinWord.written))) return true;
    return words.every(({ folded }, index) => !nativeSet.has(folded) || (index > 0 && endingSet.has(folded)));
  }

  const findSpans: SpanFinder = (latin, native, addMatch) => {
    const { passage } = latin;
    let nativeSpans: NativeSpan[] | undefined;
    for (let start = latin.start; start < latin.end; start++) {
      const firstWord = passage.tokens[start]!.word;
      if (!LATIN_START.test(firstWord.key)) continue;
      if (isAnswerInLatin(passage, native.passage)) return;
      nativeSpans ??= Array.from({ length: native.end - native.start }, (_, index) =>
        readNativeSpan(native.passage, native.start + index),
      ).filter(({ words }) => words.length > 0);
      for (const { start: nativeStart, sounds, words, endOffsets } of nativeSpans) {
        for (const matchEnglish of [matchWord, matchLetters]) {
          let offsets: readonly number[] = [0];
          for (let index = start; offsets.length > 0 && canExtend(passage, start, index); index++) {
            const { word } = passage.tokens[index]!;
            if (!LATIN_START.test(word.key) && !endingSet.has(word.folded)) break;
            offsets = matchToken(word, sounds, offsets, matchEnglish);
            const wordCount = endOffsets.findIndex((offset) => offsets.includes(offset)) + 1;
            if (wordCount > 0 && isBorrowed(words.slice(0, wordCount), firstWord, matchEnglish))
              addMatch(start, index + 1, nativeStart, nativeStart + wordCount);
          }
        }
      }
    }
  };

  return {
    proposer: createSpanProposer(findSpans, mask),
    pronounce(text, { start, end }) {
      const words =
        text
          .slice(start, end)
          .toLowerCase()
          .match(/[a-z][a-z']*/g) ?? [];
      const pronunciations = words.map((word) => findPronunciations(dictionary, word)[0]);
      if (words.length === 0 || pronunciations.includes(undefined)) return undefined;
      return `/${pronunciations.map((phonemes) => formatIpa(phonemes!)).join(' ')}/`;
    },
  };
}
