import { splitWordList } from '../../languages/lists';
import type { VerbalizedSpan } from '../respell/verbalization';
import { getGapBefore, isHyphen, type TokenizedPassage } from '../tokens/gaps';
import type { NumberVocabulary } from './vocabulary';
import type { WrittenAmount } from './written-amounts';

export interface OrdinalVerbalizer {
  getSpans(passage: TokenizedPassage, start: number, amount: WrittenAmount): VerbalizedSpan[];
  /** Whether `amount` is followed by a dot that cannot end a sentence, so that it is not a cardinal. */
  hasOrdinalDot(passage: TokenizedPassage, start: number, amount: WrittenAmount): boolean;
  /** Whether `key` is written before the digits of an ordinal, as in Indonesian "ke-3". */
  isPrefix(key: string): boolean;
  getPrefixSpans(passage: TokenizedPassage, start: number): VerbalizedSpan[];
}

const getKey = ({ tokens }: TokenizedPassage, index: number): string => tokens[index]?.word.key ?? '';

/** A text with no capital this many characters before a word may be all in lower case. */
const CAPITAL_SEARCH_LENGTH = 200;

export function createOrdinalVerbalizer({
  data,
  grammar,
  language,
  months,
  units,
}: NumberVocabulary): OrdinalVerbalizer {
  const suffixes = data.ordinalSuffixes && new Map(Object.entries(data.ordinalSuffixes));
  const articles = new Set(splitWordList(data.ordinalArticles));
  const prefixes = new Set(splitWordList(data.ordinalPrefixes));

  function isDay(passage: TokenizedPassage, start: number, digits: string): boolean {
    const adjacentKeys = [-1, 1].map((step) => {
      const key = getKey(passage, start + step);
      return language.functionWords.has(key) && !months.has(key) ? getKey(passage, start + 2 * step) : key;
    });
    return Number(digits) <= 31 && adjacentKeys.some((key) => months.has(key));
  }

  function hasOrdinalDot(passage: TokenizedPassage, start: number, amount: WrittenAmount): boolean {
    const next = passage.tokens[amount.end];
    if (!next || suffixes?.has('.') === false || !/^\. ?$/.test(getGapBefore(passage, amount.end))) return false;
    if (!isPlainInteger(amount) || amount.ending || isDay(passage, start, amount.value.whole)) return false;
    if (!grammar.verbalizeOrdinal(amount.value.whole)) return false;
    if (articles.has(getKey(passage, start - 1))) return !language.functionWords.has(next.word.key);
    const precedingText = passage.transcript.text.slice(Math.max(0, next.start - CAPITAL_SEARCH_LENGTH), next.start);
    return /^\p{Ll}/u.test(next.word.written) && /\p{Lu}/u.test(precedingText);
  }

  /** Rejects a match whose last word has another gender or case than `ending`, a regular expression, allows. */
  function createEndingCheck(ending: string): VerbalizedSpan['rejectsMatch'] {
    if (!ending) return undefined;
    return (passage, _, end) => {
      const key = getKey(passage, end - 1);
      const suffix = /^(?:\d+|[ivxl]+(?=e?r?$))(.*)/.exec(key)?.[1];
      const otherEnding = suffix === undefined ? key : (suffixes?.get(suffix) ?? suffix);
      const endsWith = (text: string, pattern: string): boolean => new RegExp(`(?:${pattern})$`).test(text);
      if (otherEnding === ending || otherEnding === '' || endsWith(otherEnding, ending)) return false;
      return !(suffix && suffixes?.has(suffix) && endsWith(ending, otherEnding));
    };
  }

  /** Without a list of suffixes, any letters after the digits are the end of the ordinal: 5-го, 3:e, 3ος. */
  function findSuffix(
    passage: TokenizedPassage,
    { end, ending }: WrittenAmount,
  ): { end: number; ending: string } | null {
    if (suffixes) return suffixes.has(ending) ? { end, ending: suffixes.get(ending)! } : null;
    const isSeparate = !ending && /^[-‐‑:]$/.test(getGapBefore(passage, end));
    const letters = isSeparate ? getKey(passage, end) : ending;
    if (!/^[\p{L}\p{M}]{1,4}$/u.test(letters) || (!isSeparate && units.has(letters))) return null;
    return { end: end + Number(isSeparate), ending: letters.at(-1)! };
  }

  function getSpans(passage: TokenizedPassage, start: number, amount: WrittenAmount): VerbalizedSpan[] {
    if (!isPlainInteger(amount)) return [];
    const { end, ending, value } = amount;
    const suffix = findSuffix(passage, amount);
    if (ending && !suffix) return [];
    const isDate = isDay(passage, start, value.whole);
    const hasDot = suffixes?.has('.') ? getGapBefore(passage, end)[0] === '.' : hasOrdinalDot(passage, start, amount);
    if (!suffix && !isDate && !hasDot && !data.ordinalNouns?.test(getKey(passage, end))) return [];
    const spans: VerbalizedSpan[] = [];
    const verbalization = grammar.verbalizeOrdinal(value.whole);
    const span = { end: suffix?.end ?? end, isOneNumber: true, rejectsMatch: createEndingCheck(suffix?.ending ?? '') };
    if (verbalization) spans.push({ ...span, verbalization });
    // A hyphen also attaches the case ending of a cardinal: 5-ти.
    if (span.end > end) spans.push({ ...span, verbalization: grammar.verbalizeCardinal(value.whole) });
    if (isDate && ending) spans.push({ end, isOneNumber: true, verbalization: grammar.verbalizeCardinal(value.whole) });
    return spans;
  }

  function getPrefixSpans(passage: TokenizedPassage, start: number): VerbalizedSpan[] {
    if (prefixes.size === 0) return [];
    const [, prefix = '', attachedDigits] = /^(\D*)(\d+)?$/.exec(getKey(passage, start)) ?? [];
    if (!prefixes.has(prefix)) return [];
    const gap = getGapBefore(passage, start + 1);
    const digits = attachedDigits ?? (gap === ' ' || isHyphen(gap) ? getKey(passage, start + 1) : '');
    const verbalization = /^\d+$/.test(digits) && grammar.verbalizeOrdinal(digits);
    return verbalization ? [{ end: start + (attachedDigits ? 1 : 2), verbalization }] : [];
  }

  return { getSpans, hasOrdinalDot, getPrefixSpans, isPrefix: (key) => prefixes.has(key) };
}

function isPlainInteger({ value, unit, scale, part, numeral }: WrittenAmount): boolean {
  return !value.fraction && !unit && !scale && !part && !numeral.negative;
}
