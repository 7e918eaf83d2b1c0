import type { Language } from '../../languages/language';
import { areQuantitiesEqual, type Quantity } from '../../normalization/numbers/quantities';
import { verbalizeTemplate } from '../../normalization/respell/template';
import { listAllWordings } from '../../normalization/respell/wordings';
import type { ScoredText, Token } from '../../normalization/token';
import { memoizeByString } from '../../utils/memoize';
import type { Comparison } from '../comparison';
import { areHomophones } from '../error-classes/homophones';
import type { MentionFilter } from './mentions';

/** One side's tokens and unmatched quantities in a run of errors. */
interface RunSide {
  tokens: readonly Token[];
  quantities: Quantity[];
}

/** In a longer run, equal digits may be a coincidence. */
const MAX_RUN_STEPS = 24;

const MAX_RESTART_GAP = 2;
const MIN_UNIT_STEM_LENGTH = 4;
const MAX_UNIT_WORDS = 3;
const MIN_DIGIT_STRING_LENGTH = 5;
const SCALES = [1, 1e3, 1e6, 1e9];

const NUMERIC_DATE = /^\d{1,4}([/.-])\d\d?\1\d{1,4}$/;

const getMonthNames = memoizeByString((languageTag): string[] => {
  const format = new Intl.DateTimeFormat(languageTag, {
    day: 'numeric',
    month: 'long',
    calendar: 'gregory',
    timeZone: 'UTC',
  });
  return Array.from({ length: 12 }, (_, month) =>
    format
      .formatToParts(Date.UTC(2000, month))
      .find(({ type }) => type === 'month')!
      .value.toLowerCase(),
  );
});

const isBare = ({ units, sign }: Quantity): boolean => units.length === 0 && sign === 1;

/**
 * Whether `quantity` is the start of the number that follows it ("twenty, twenty three"), or that follows its run of
 * errors, which ends at `runEnd` ("first, you know, first").
 */
function isFalseStart(tokens: readonly Token[], { start, end }: Quantity, runEnd: number): boolean {
  const isRepeatedAt = (index: number): boolean =>
    tokens.slice(start, end).every(({ text }, offset) => text === tokens[index + offset]?.text);
  return isRepeatedAt(end) || (runEnd > end && runEnd - end <= MAX_RESTART_GAP && isRepeatedAt(runEnd));
}

/**
 * Returns the bare `quantity` with the one of `others` whose unit follows it in another inflection ("four time") or
 * after a fragment ("three we- weeks"), or none.
 */
function matchUnitWord(
  quantity: Quantity,
  tokens: readonly Token[],
  others: Quantity[],
  otherTokens: readonly Token[],
): Quantity[] {
  const [nextKey, followingKey] = tokens.slice(quantity.end, quantity.end + 2).map(({ word }) => word.key);
  const match = others.find((other) => {
    const unitKey = otherTokens[other.end - 1]!.word.key;
    return (
      other.units.length > 0 &&
      areQuantitiesEqual(quantity, { ...other, units: [] }) &&
      nextKey !== undefined &&
      unitKey.startsWith(nextKey) &&
      (followingKey === unitKey || (nextKey.length >= MIN_UNIT_STEM_LENGTH && unitKey.length === nextKey.length + 1))
    );
  });
  return match ? [quantity, match] : [];
}

const listUnitNames = memoizeByString((template): string[] =>
  listAllWordings(verbalizeTemplate(template, { '#': '#' })).map((wording) => wording.replace('#', '').trim()),
);

/** Returns the bare `quantity` with the one of `others` whose unit follows it misspelled ("per sent"), or none. */
function matchUnitSound(
  quantity: Quantity,
  tokens: readonly Token[],
  others: Quantity[],
  { data }: Language,
): Quantity[] {
  const keys = tokens.slice(quantity.end, quantity.end + MAX_UNIT_WORDS).map(({ word }) => word.key);
  const phrases = keys.map((_, index) => keys.slice(0, index + 1).join(' '));
  const match = others.find(
    (other) =>
      areQuantitiesEqual(quantity, { ...other, units: [] }) &&
      Object.entries(data.numbers?.units ?? {})
        .flatMap(([forms, template]) => (other.units.includes(forms.split(',')[0]!) ? listUnitNames(template) : []))
        .some((name) => phrases.some((phrase) => areHomophones(phrase, name))),
  );
  return match ? [quantity, match] : [];
}

/** Whether `other` has the number inside a code: "AFM 24" against "AFM24". */
function isInCode(quantity: Quantity, other: RunSide): boolean {
  return (
    isBare(quantity) &&
    other.tokens.some(
      ({ word }) => /^\p{L}/u.test(word.key) && word.key.match(/\d+/g)?.some((digits) => digits === quantity.value),
    )
  );
}

/** Returns the quantities of `other` that state `date` with it, or none: "10/01/1999" and "first of October, ninety-nine". */
function matchDate(date: Quantity, other: RunSide, languageTag: string): Quantity[] {
  if (!NUMERIC_DATE.test(date.value)) return [];
  const parts = date.value.split(/\D/).map(Number);
  const spoken = other.quantities.filter((quantity) => isBare(quantity) && /^\d+$/.test(quantity.value));
  const months = other.tokens.map(({ word }) => getMonthNames(languageTag).indexOf(word.key) + 1).filter(Boolean);
  const values = [...months, ...spoken.map(({ value }) => Number(value))];
  const isEqual = (part: number, value: number): boolean =>
    part === value || (Math.max(part, value) > 999 && Math.max(part, value) % 100 === Math.min(part, value));
  // Without a month's name, the order says which part is the month.
  const isMatch =
    values.length === parts.length &&
    values.every((value) => {
      const index = parts.findIndex((part) => isEqual(part, value));
      return (index === 0 || (index > 0 && months.length > 0)) && parts.splice(index, 1);
    });
  return isMatch ? [date, ...spoken] : [];
}

/** Whether `other` has the ordinal's adverb: "first" against "firstly". */
function isAdverbIn({ isOrdinal, start }: Quantity, tokens: readonly Token[], other: RunSide): boolean {
  const { key } = tokens[start]!.word;
  return (
    isOrdinal &&
    other.quantities.length === 0 &&
    other.tokens.some(({ word }) => word.key !== key && word.key.startsWith(key))
  );
}

/** Whether the token before `index` is written in capitals, as the letters of a code are. */
function followsCapitals({ tokens, transcript }: ScoredText, index: number): boolean {
  const token = tokens[index - 1];
  return token !== undefined && /^\p{Lu}{2,4}$/u.test(transcript.text.slice(token.start, token.end));
}

/** Whether `parts` are the digits of a year, a long digit string or a code: "SW sixteen six" for "SW 166". */
function hasSameDigits(whole: Quantity, parts: Quantity[], isCode: boolean): boolean {
  const getDigits = ({ value }: Quantity): string => value.replace(/[/-]/g, '');
  const digits = getDigits(whole);
  const isYear = /^(?:19|20)\d\d$/.test(digits) && parts[0]!.value.length === 2;
  return (
    (isYear || isCode || digits.length >= MIN_DIGIT_STRING_LENGTH) &&
    [whole, ...parts].every(isBare) &&
    parts.map(getDigits).join('') === digits
  );
}

/** Whether `parts` are one amount that is partly in digits: "100 and $50 million" for $150 million. */
function hasSameSum(whole: Quantity, [first, second, ...others]: Quantity[]): boolean {
  if (others.length > 0 || !isBare(first!) || !areQuantitiesEqual(whole, { ...second!, value: whole.value }))
    return false;
  const [leading, trailing] = [Number(first!.value), Number(second!.value)];
  // "Twenty, three" may be two numbers.
  if (Number(whole.value) < 1000) return false;
  const limit = 10 ** /0*$/.exec(first!.value)![0].length;
  return SCALES.some(
    (scale) => trailing >= scale && trailing < limit * scale && leading * scale + trailing === Number(whole.value),
  );
}

/** Returns `whole` with the quantities of `other` that it is split into, or none. */
function matchParts(whole: Quantity, { quantities }: RunSide, isCode: boolean): Quantity[] {
  const isMatch = quantities.length > 1 && (hasSameDigits(whole, quantities, isCode) || hasSameSum(whole, quantities));
  return isMatch ? [whole, ...quantities] : [];
}

/** Exempts the quantities that are word errors but keep their value. */
export function createQuantityExemptions({ reference, hypothesis, normalizer }: Comparison): MentionFilter<Quantity> {
  return (unmatched, range) => {
    const falseStarts = [
      ...unmatched.reference.filter((quantity) => isFalseStart(reference.tokens, quantity, range.referenceEnd)),
      ...unmatched.hypothesis.filter((quantity) => isFalseStart(hypothesis.tokens, quantity, range.hypothesisEnd)),
    ];
    if (range.stepEnd - range.stepStart > MAX_RUN_STEPS) return falseStarts;
    const sides: RunSide[] = [
      { tokens: reference.tokens.slice(range.referenceStart, range.referenceEnd), quantities: unmatched.reference },
      { tokens: hypothesis.tokens.slice(range.hypothesisStart, range.hypothesisEnd), quantities: unmatched.hypothesis },
    ];
    const isCode =
      followsCapitals(reference, range.referenceStart) && followsCapitals(hypothesis, range.hypothesisStart);
    const reformatted = sides.flatMap(({ quantities }, index) => {
      const other = sides[1 - index]!;
      const [{ tokens }, { tokens: otherTokens }] = index === 0 ? [reference, hypothesis] : [hypothesis, reference];
      return quantities.flatMap((quantity) =>
        isInCode(quantity, other) || isAdverbIn(quantity, tokens, other)
          ? quantity
          : [
              ...matchDate(quantity, other, normalizer.language.tag),
              ...matchParts(quantity, other, isCode),
              ...matchUnitWord(quantity, tokens, other.quantities, otherTokens),
              ...matchUnitSound(quantity, tokens, other.quantities, normalizer.language),
            ],
      );
    });
    return [...falseStarts, ...reformatted];
  };
}
