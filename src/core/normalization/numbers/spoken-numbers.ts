import { getBarrierBefore, type TokenizedPassage } from '../tokens/gaps';
import { LARGE_VALUE_BOUNDS, memoizeByString } from '../../utils/memoize';
import type { Decimal } from './numeral';
import type { NumberKind } from './rules/language-rules';
import { createParserFactory, type NumberParser } from './rules/parser';
import { listFragments } from './rules/rule-set';
import type { NumberVocabulary } from './vocabulary';

export interface SpokenNumber {
  end: number;
  value: Decimal;
  kind: NumberKind | 'digits';
  negative?: boolean;
}

export interface SpokenNumberParser {
  /** Whether a key can be part of a number in words. */
  canBeNumberPart: (key: string) => boolean;
  /** Whether a key is a number on its own, in digits or in words. */
  isNumber: (key: string) => boolean;
  /** The numbers in words that start at a token. */
  findNumbers(passage: TokenizedPassage, start: number): SpokenNumber[];
}

const MAX_TOKENS = 20;
const MAX_WORD_LENGTH = 100;
const KINDS: NumberKind[] = ['cardinal', 'year', 'ordinal', 'time'];

/** Returns a test for whether a key is a concatenation of words of `templates`, or without spaces, of their letters. */
function createFragmentPredicate(templates: string, spaced: boolean): (key: string) => boolean {
  const fragments = new Set(templates.match(spaced ? /[\p{L}\p{M}'\u200c]+/gu : /[\p{L}\p{Nl}]\p{M}*/gu));
  const fragmentsByInitial = Map.groupBy(fragments, (fragment) => fragment.charCodeAt(0));
  return (key) => {
    const reachableOffsets = [0];
    for (const start of reachableOffsets) {
      if (start === key.length) return start > 0;
      for (const fragment of fragmentsByInitial.get(key.charCodeAt(start)) ?? [])
        if (key.startsWith(fragment, start) && !reachableOffsets.includes(start + fragment.length))
          reachableOffsets.push(start + fragment.length);
    }
    return false;
  };
}

export function createSpokenNumberParser({ data, language, grammar, scales }: NumberVocabulary): SpokenNumberParser {
  const { point, minus, zero, andHalf, repeats = [] } = data;
  const { foldLetters } = grammar;
  const rules = grammar.getRules();
  const createParser = createParserFactory(rules, foldLetters);
  const fragments = listFragments(Object.values(rules.ruleSets));
  const consistsOfFragments = createFragmentPredicate(
    [
      ...fragments,
      ...fragments.map(foldLetters),
      point,
      minus,
      zero,
      andHalf,
      ...repeats,
      ...Object.values(data.digits ?? {}),
    ].join(' '),
    language.spaced,
  );
  const canBeNumberPart = memoizeByString(
    (key) => key.length <= MAX_WORD_LENGTH && key.split(' ').every((part) => consistsOfFragments(foldLetters(part))),
  );
  const separator = language.spaced ? ' ' : '';

  /** Returns each prefix of the longest run of single digits. */
  function parseDigitRuns(parser: NumberParser, start: number): { digits: string; end: number }[] {
    const parseDigit = (offset: number): { value: number; end: number } | undefined =>
      [
        ...parser.parseNumbers('cardinal', offset),
        ...parser.findTemplateEnds(zero, offset).map((end) => ({ value: 0, end })),
      ]
        .filter(({ value }) => value < 10)
        .sort((first, second) => second.end - first.end)[0];
    const runs = [];
    for (let digits = '', end = start; ;) {
      const repeat = repeats.findIndex((word) => parser.findTemplateEnds(word, end).length > 0);
      const digit = parseDigit(repeat < 0 ? end : parser.findTemplateEnds(repeats[repeat], end)[0]!);
      if (!digit) return runs;
      digits += String(digit.value).repeat(repeat + 2);
      runs.push({ digits, end: (end = digit.end) });
    }
  }

  function parseDecimalsAfter(parser: NumberParser, whole: string, start: number): SpokenNumber[] {
    const createDecimal = (fraction: string, end: number): SpokenNumber => ({
      end,
      kind: 'cardinal',
      value: { whole, fraction },
    });
    const halves = parser
      .findTemplateEnds(andHalf?.startsWith('#') ? andHalf : undefined, start)
      .map((end) => createDecimal('5', end));
    const decimals = parser
      .findTemplateEnds(point, start)
      .flatMap((offset) => [
        ...parseDigitRuns(parser, offset).map(({ digits, end }) => createDecimal(digits, end)),
        ...parser
          .parseNumbers('cardinal', offset)
          .flatMap(({ value, end }) => (value > 9 && value < 1000 ? createDecimal(String(value), end) : [])),
      ]);
    // In "a million and a half" the half is of a million.
    return start > 0 && !whole.endsWith('000') ? [...halves, ...decimals] : decimals;
  }

  function parseNumbersFrom(parser: NumberParser, start: number): SpokenNumber[] {
    const integers = KINDS.flatMap((kind) =>
      parser
        .parseNumbers(kind, start)
        .map(({ value, end }) => ({ end, kind, value: { whole: String(value), fraction: '' } })),
    );
    const integerParts = [...integers.filter(({ kind }) => kind === 'cardinal'), { end: start, value: { whole: '0' } }];
    const digitStrings = parseDigitRuns(parser, start).filter(({ digits }) => digits.length > 2 || /^0./.test(digits));
    return [
      ...integers,
      ...integerParts.flatMap(({ value, end }) => parseDecimalsAfter(parser, value.whole, end)),
      ...digitStrings.map(({ digits, end }): SpokenNumber => ({
        end,
        kind: 'digits',
        value: { whole: digits, fraction: '' },
      })),
    ];
  }

  /** Here `end` is an offset in the text. */
  const parseText = memoizeByString((text) => {
    const parser = createParser(text);
    const negatives = parser
      .findTemplateEnds(minus, 0)
      .flatMap((offset) => parseNumbersFrom(parser, offset).map((number) => ({ ...number, negative: true })));
    return [...parseNumbersFrom(parser, 0), ...negatives];
  }, LARGE_VALUE_BOUNDS);

  function findNumbers(passage: TokenizedPassage, start: number): SpokenNumber[] {
    const endOffsets: number[] = [];
    let text = '';
    for (let index = start; index < Math.min(passage.tokens.length, start + MAX_TOKENS); index++) {
      const { key } = passage.tokens[index]!.word;
      if (!canBeNumberPart(key) || (index > start && getBarrierBefore(passage, index, language))) break;
      text += (index > start ? separator : '') + foldLetters(key);
      endOffsets.push(text.length);
    }
    if (!text) return [];
    const numbers: SpokenNumber[] = [];
    for (const { end, value, kind, negative } of parseText(text)) {
      const tokenCount = endOffsets.lastIndexOf(end) + 1;
      if (tokenCount > 0) numbers.push({ end: start + tokenCount, value, kind, negative });
    }
    return numbers;
  }

  /** Un, una and ein are articles far more often than they are numbers. */
  function isNumberWord(key: string): boolean {
    if (language.functionWords.has(key) || !canBeNumberPart(key)) return false;
    const text = foldLetters(key);
    const isWhole = ({ kind, end }: SpokenNumber): boolean => kind !== 'time' && end === text.length;
    return (scales.has(key) && (key.length > 3 || !language.spaced)) || parseText(text).some(isWhole);
  }

  const isNumber = memoizeByString((key) => /\p{N}/u.test(key) || key.split(' ').every(isNumberWord));

  return { canBeNumberPart, isNumber, findNumbers };
}
