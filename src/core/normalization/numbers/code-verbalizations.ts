import { splitWordList } from '../../languages/lists';
import {
  createChoice,
  WORD_BOUNDARY,
  makeOptional,
  type Verbalization,
  type VerbalizedSpan,
} from '../respell/verbalization';
import { verbalizeTemplate } from '../respell/template';
import type { TokenizedPassage } from '../tokens/gaps';
import { verbalizeFraction, verbalizeLetters, joinWithSpaces } from './amount-verbalizations';
import { parseDecimals, type Numeral } from './numeral';
import type { NumberVocabulary } from './vocabulary';
import { parseFraction } from './written-amounts';

// Verbalizations of digits that are not quantities: phone numbers, clock times, dates, versions and names.

/** A clock cue also covers the end of a range: pukul 22.00 hingga 23.00. */
const CUE_DISTANCES = [1, 2, 3];

/** Digit by digit, with "double five"; and, if `allowsGroups`, also in groups of two and three. */
function verbalizeDigitString(
  { data, grammar }: NumberVocabulary,
  digits: string,
  allowsGroups: boolean,
): Verbalization {
  const suffixes: Verbalization[] = [];
  suffixes[digits.length] = '';
  for (let index = digits.length - 1; index >= 0; index--) {
    const digit = digits[index]!;
    const options = [joinWithSpaces(grammar.verbalizeDigit(digit), suffixes[index + 1]!)];
    for (const length of [2, 3]) {
      const [group, suffix, word] = [
        digits.slice(index, index + length),
        suffixes[index + length],
        data.repeats?.[length - 2],
      ];
      if (suffix === undefined) continue;
      if (word && group === digit.repeat(length))
        options.push(joinWithSpaces(verbalizeTemplate(word), grammar.verbalizeDigit(digit), suffix));
      if (allowsGroups && digit !== '0') options.push(joinWithSpaces(grammar.verbalizeCardinal(group), suffix));
    }
    suffixes[index] = createChoice(...options);
  }
  return suffixes[0]!;
}

/** Fewer than three digits are a string only within a longer one: "two three days" is not 23 days. */
export function getDigitStringSpans(
  vocabulary: NumberVocabulary,
  { tokens }: TokenizedPassage,
  start: number,
): VerbalizedSpan[] {
  const { key } = tokens[start]!.word;
  if (!/^(?:0|\d{2,64})$/.test(key) && !Object.hasOwn(vocabulary.data.digits ?? {}, key)) return [];
  const neighborLengths = [-2, -1, 1, 2]
    .map((step) => tokens[start + step]?.word.key ?? '')
    .map((other) => (/^\d+$/.test(other) ? other.length : 0));
  const [farBefore = 0, before = 0, after = 0, farAfter = 0] = neighborLengths;
  const length = key.length + before + after + (before && farBefore) + (after && farAfter);
  if (length < 3 && !/^0./.test(key)) return [];
  const span = { end: start + 1, crossesCommas: length >= 4 };
  const spans: VerbalizedSpan[] = [
    { ...span, verbalization: createChoice(key.split(''), verbalizeDigitString(vocabulary, key, false)) },
  ];
  if (length > 4 || key[0] === '0')
    spans.push({ ...span, verbalization: verbalizeDigitString(vocabulary, key, true), wordsOnly: true });
  return spans;
}

export function getTimeSpans(
  { data, grammar }: NumberVocabulary,
  { tokens }: TokenizedPassage,
  start: number,
): VerbalizedSpan[] {
  const getKey = (index: number): string => tokens[index]?.word.key ?? '';
  // French spaces it out: 22 h 00.
  const end = start + (getKey(start + 1) === 'h' && /^\d\d$/.test(getKey(start + 2)) ? 3 : 1);
  const written = end === start + 1 ? getKey(start) : `${getKey(start)}h${getKey(start + 2)}`;
  const time = /^([01]?\d|2[0-4])(?:([:.h])([0-5]\d)|h)(h|hs|min|[ap]m?)?$/.exec(written);
  if (!time || !data.time) return [];
  const [hour, mark, minutes = '00', suffix = ''] = [Number(time[1]), time[2], time[3], time[4]];
  const hasClockWord = splitWordList(data.clockWords).includes(getKey(end));
  const hasCue =
    hasClockWord ||
    splitWordList(data.clockCues).some((cue) => CUE_DISTANCES.some((distance) => getKey(start - distance) === cue));
  // 10.30 is a decimal unless a clock word or a suffix marks it as a time.
  if (mark === '.' && !hasCue && !suffix && !/^[ap]m?$/.test(getKey(end))) return [];
  const spoken = grammar.verbalizeTime(hour, Number(minutes));
  if (!spoken) return [];
  const verbalization = createChoice(
    spoken,
    written[0] === '0' && joinWithSpaces(grammar.verbalizeDigit('0'), spoken),
    minutes === '30' &&
      data.halfBefore &&
      verbalizeTemplate(data.halfBefore, { '#': grammar.verbalizeCardinal(String((hour % 12) + 1)) }),
    `${hour}.${minutes}`,
  );
  const span = {
    end,
    verbalization: /^[ap]/.test(suffix) ? joinWithSpaces(verbalization, verbalizeLetters(suffix)) : verbalization,
  };
  // The Uhr of "10:30 Uhr" is said between the numbers.
  return hasClockWord && minutes !== '00' ? [{ end: end + 1, verbalization }, span] : [span];
}

/** 1/2, 24/7, 3:1, 6'2", 2.0.1 and 555.123.4567, in the order written. */
export function verbalizeSeparatedDigits(
  vocabulary: NumberVocabulary,
  { body, suffix, prefix }: Numeral,
): Verbalization | null {
  const { data, grammar } = vocabulary;
  if (prefix || parseDecimals(body, vocabulary.decimalMarks).length > 0) return null;
  const isLong = body.length >= 8;
  const marks: Record<string, Verbalization> = {
    '.': createChoice(verbalizeTemplate(data.point), isLong && ''),
    // Without its slash, the 1/2 of a dose would be "1-2".
    '/': createChoice(
      body.length > 3 && '',
      'slash',
      ...[vocabulary.language.data.address?.['/'], data.slash].map(
        (template) => template && verbalizeTemplate(template),
      ),
    ),
    ':': makeOptional(verbalizeTemplate(data.range ?? '')),
  };
  const parts = body.match(/\d+|\D/g)!.map((part) => {
    if (!/\d/.test(part)) return marks[part] ?? '';
    // The day and the month of a date may lose their zero, or be ordinals.
    const inDate = isLong && part.length <= 2;
    return [
      createChoice(
        grammar.verbalizeInteger(part),
        inDate && grammar.verbalizeCardinal(part),
        inDate && grammar.verbalizeOrdinal(part),
      ),
      WORD_BOUNDARY,
    ];
  });
  const fraction = parseFraction(body);
  const [, feet, inches] = /^(\d)'(\d\d?)$/.exec(body) ?? [];
  if (feet && data.height)
    return verbalizeTemplate(data.height, {
      '<': grammar.verbalizeCardinal(feet),
      '>': grammar.verbalizeCardinal(inches!),
    });
  return [
    createChoice(joinWithSpaces(...parts), fraction && verbalizeFraction(vocabulary, fraction)),
    verbalizeLetters(suffix),
  ];
}

/** Q3, H1N1, A380. */
export function verbalizeAlphanumericCode({ grammar }: NumberVocabulary, key: string): Verbalization | null {
  if (key.length > 32 || !/^[\p{L}\p{M}\d.]+$/u.test(key)) return null;
  return key
    .match(/\d+|\.|[^\d.]+/g)!
    .map((part) => [
      /\d/.test(part)
        ? createChoice(grammar.verbalizeInteger(part), part)
        : part === '.'
          ? 'point'
          : verbalizeLetters(part),
      WORD_BOUNDARY,
    ]);
}

/** "nineties", "nineteen nineties" and "eighteen hundreds". */
export function verbalizeDecade({ data, grammar }: NumberVocabulary, { body, suffix }: Numeral): Verbalization | null {
  const word = /^(?:[12]\d)?\d0$/.test(body) && /^'?s$/.test(suffix) && data.decades?.[Number(body.slice(-2))];
  return word ? joinWithSpaces(body.length === 4 ? grammar.verbalizeCardinal(body.slice(0, 2)) : '', word) : null;
}
