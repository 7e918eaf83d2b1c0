import type { Verbalization } from '../respell/verbalization';
import { listAllWordings } from '../respell/wordings';
import type { Token } from '../token';
import { getBarrierBefore, getGapBefore, type TokenizedPassage } from '../tokens/gaps';
import { PhraseTable } from '../tokens/phrase-table';
import { tokenizePhrase } from '../tokens/tokenize';
import type { Word } from '../tokens/word';
import type { NumberVocabulary } from './vocabulary';

/** Tokens `start` to `end` (exclusive) stand for `digits`: 555, "seven", "double five" or "thirty-four". */
export interface DigitGroup {
  start: number;
  end: number;
  digits: string;
}

export interface DigitRun {
  groups: DigitGroup[];
  /** The groups are read digit by digit or laid out as a phone or account number, so their boundaries are arbitrary. */
  isDigitString: boolean;
}

export interface DigitRunFinder {
  /** Returns the runs of adjacent groups, each limited to its groups within tokens `start` to `end` (exclusive). */
  findRuns(passage: TokenizedPassage, start: number, end: number): DigitRun[];
  getDigitWords(digit: string): Word[];
}

/** The layout of a run is judged with this many tokens of context on each side. */
const CONTEXT_TOKENS = 4;

/** 1000-2000 and 2019-2020 are ranges, whereas 555-0123 is a phone number. */
function isRange(passage: TokenizedPassage, first: DigitGroup, second: DigitGroup): boolean {
  if (/[–~〜～]/.test(getGapBefore(passage, second.start))) return true;
  const difference = Number(second.digits) - Number(first.digits);
  const areRound = first.digits.endsWith('0') && second.digits.endsWith('0');
  return difference > 0 && (areRound || (first.digits.length === 4 && difference < 100));
}

function hasDigitStringLayout(passage: TokenizedPassage, groups: readonly DigitGroup[]): boolean {
  const [first, second] = groups;
  if (!first || !second) return false;
  if (groups.some(({ digits }) => /^0\d/.test(digits)) || first.digits === '0') return true;
  const digitCount = groups.reduce((count, { digits }) => count + digits.length, 0);
  if (groups.length > 2) return groups.length > 3 || digitCount >= 6 || digitCount === 3;
  const shorterLength = Math.min(first.digits.length, second.digits.length);
  return digitCount >= 7 && shorterLength >= 3 && !isRange(passage, first, second);
}

export function createDigitRunFinder(vocabulary: NumberVocabulary): DigitRunFinder {
  const { data, grammar, language, lexicon } = vocabulary;
  const listPhrases = (verbalization: Verbalization): Token[][] =>
    listAllWordings(verbalization).map((wording) => tokenizePhrase(lexicon, wording));
  let groupPhrases: PhraseTable<string> | undefined;

  /** Indexes the words for 0 to 99. */
  function createGroupPhrases(): PhraseTable<string> {
    const table = new PhraseTable<string>('folded');
    for (let value = 0; value < 100; value++) {
      const digits = String(value);
      const verbalization = value < 10 ? grammar.verbalizeDigit(digits) : grammar.verbalizeCardinal(digits);
      for (const phrase of listPhrases(verbalization)) table.add(phrase, digits);
    }
    return table;
  }

  function findGroup({ tokens }: TokenizedPassage, start: number): DigitGroup | null {
    const { key, hasDigit } = tokens[start]!.word;
    if (hasDigit) return /^\d+$/.test(key) ? { start, end: start + 1, digits: key } : null;
    const repeatIndex = start + 1 < tokens.length ? (data.repeats?.indexOf(key) ?? -1) : -1;
    const match = (groupPhrases ??= createGroupPhrases()).find(tokens, repeatIndex < 0 ? start : start + 1)?.[0];
    return match ? { start, end: match.end, digits: match.values[0]!.repeat(repeatIndex + 2) } : null;
  }

  function findRuns(passage: TokenizedPassage, start: number, end: number): DigitRun[] {
    const runs: DigitGroup[][] = [];
    const limit = Math.min(passage.tokens.length, end + CONTEXT_TOKENS);
    for (let index = Math.max(0, start - CONTEXT_TOKENS); index < limit; index++) {
      const group = findGroup(passage, index);
      if (!group) continue;
      const continuesRun = runs.at(-1)?.at(-1)!.end === index && getBarrierBefore(passage, index, language) !== 'stop';
      if (continuesRun) runs.at(-1)!.push(group);
      else runs.push([group]);
      index = group.end - 1;
    }
    return runs.flatMap((run) => {
      const groups = run.filter((group) => group.start >= start && group.end <= end);
      return groups.length > 0 ? { groups, isDigitString: hasDigitStringLayout(passage, run) } : [];
    });
  }

  return { findRuns, getDigitWords: (digit) => listPhrases(grammar.verbalizeDigit(digit))[0]!.map(({ word }) => word) };
}
