import type { Symbols } from '../alignment/strip';
import type { Vocabulary } from '../alignment/vocabulary';
import type { TextRange, Transcript } from '../model/study';
import type { ListId } from '../model/user-lists';
import type { Word } from './tokens/word';

/**
 * A scored word and its source range. Ranges are non-decreasing. Adjacent tokens may share one range when one written
 * form stands for several words ("50%" respelled as "fifty percent").
 */
export interface Token extends TextRange {
  text: string;
  /** The rules that changed it, as a mask for `getCausesInMask`. */
  rules: bigint;
  word: Word;
}

export interface ScoredText {
  transcript: Transcript;
  tokens: Token[];
  /** Words that a rule removed (fillers, tags, speaker labels), in order. Punctuation is not listed. */
  removed: Token[];
  /** The speaker labels found, without their colons, once for each line that they open. Kept labels are here too. */
  labels: readonly string[];
  /** One item per application of an entry of the user's lists. `equivalents` apply only to aligned hypotheses. */
  appliedEntries: readonly ListEntry[];
}

export interface ListEntry {
  list: ListId;
  /** The entry's index in that list of the settings. */
  index: number;
}

/** Whether any of tokens `start` to `end` (exclusive) has an ASCII or native digit. */
export function containsDigit(tokens: readonly Token[], start: number, end: number): boolean {
  for (let index = start; index < end; index++) if (tokens[index]!.word.hasDigit) return true;
  return false;
}

export function getTokenTexts(words: readonly (Token | Word)[]): string[] {
  return words.map(({ text }) => text);
}

/** Writes the ids of the texts of `tokens` to `symbols`. Each word's cached id saves most of the hash lookups. */
export function encodeTokens(
  tokens: readonly Token[],
  vocabulary: Vocabulary,
  symbols: Symbols = new Int32Array(tokens.length),
): Symbols {
  const { entries } = vocabulary;
  for (let index = 0; index < tokens.length; index++) {
    const { text, word } = tokens[index]!;
    if (word.lastId >= entries.length || entries[word.lastId] !== text) word.lastId = vocabulary.getId(text);
    symbols[index] = word.lastId;
  }
  return symbols;
}

/** The text as scored: tokens joined by single spaces, or by nothing in a script without spaces. */
export function joinScoredTokens(tokens: readonly Token[], language: { spaced: boolean }): string {
  return getTokenTexts(tokens).join(language.spaced ? ' ' : '');
}
