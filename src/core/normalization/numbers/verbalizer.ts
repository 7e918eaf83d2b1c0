import { splitWordList } from '../../languages/lists';
import {
  createChoice,
  makeOptional,
  type Verbalizer,
  type Verbalization,
  type VerbalizedSpan,
} from '../respell/verbalization';
import { verbalizeTemplate } from '../respell/template';
import { getBarrierBefore, getGapBefore, isHyphen, type TokenizedPassage } from '../tokens/gaps';
import { LARGE_VALUE_BOUNDS, memoizeByString } from '../../utils/memoize';
import {
  verbalizeAmount,
  verbalizeFraction,
  verbalizeDecimalWithoutSeparator,
  joinWithSpaces,
  type AmountContext,
} from './amount-verbalizations';
import type { NumberAnalyzer } from './analyzer';
import {
  verbalizeDecade,
  getDigitStringSpans,
  verbalizeAlphanumericCode,
  verbalizeSeparatedDigits,
  getTimeSpans,
} from './code-verbalizations';
import { parseNumeral, parseRomanNumeral } from './numeral';
import { isSignedGrade } from '../tokens/grades';
import { createOrdinalVerbalizer } from './ordinal-verbalizations';
import { findCaseSensitiveUnit, findUnit, isIdiom, verbalizeWithUnit } from './vocabulary';
import { parseFraction, findWrittenAmounts, type WrittenAmount } from './written-amounts';

const VERSION_WORDS = new Set(
  splitWordList('v version versión versão versione release section sección seção sezione chapter abschnitt'),
);
/** How the hyphen of a code such as XR-75 is read in every language. */
const DASH = '(dash|hyphen)';

/** Creates the verbalizer for digits, signs, units and Roman numerals. */
export function createNumberVerbalizer({ vocabulary, spokenParser }: NumberAnalyzer, mask: bigint): Verbalizer {
  const { data, grammar, language, months } = vocabulary;
  const { isNumber } = spokenParser;
  const ordinals = createOrdinalVerbalizer(vocabulary);
  const attachedWords = new Set([...language.caseEndings, ...splitWordList(data.attachedWords)]);
  const optionalDash = verbalizeTemplate(`(|${DASH}|${language.data.address?.['-'] ?? DASH})`);
  const romanCues = new Set(splitWordList(data.romanCues));
  const rangeWords = new Set([
    ...(data.range?.match(/[\p{L}\p{M}]+/gu) ?? []),
    ...splitWordList(language.data.conjunctions),
  ]);
  const suffixes = new Map(Object.entries(data.ordinalSuffixes ?? {}));
  const symbols = new Map(Object.entries(data.symbols ?? {}));
  const getKey = ({ tokens }: TokenizedPassage, index: number): string => tokens[index]?.word.key ?? '';
  const isDash = (passage: TokenizedPassage, index: number): boolean =>
    /^\s?[-–−~〜～]\s?$/.test(getGapBefore(passage, index));

  /** The index of the numeral that a range joins to the token beside `edge`, looking in one direction. */
  function findRangePartner(passage: TokenizedPassage, edge: number, step: 1 | -1): number {
    const next = edge + step;
    if (next < 0 || next >= passage.tokens.length) return -1;
    const partner = isDash(passage, Math.max(edge, next))
      ? next
      : rangeWords.has(getKey(passage, next))
        ? next + step
        : -1;
    return /\d/.test(getKey(passage, partner)) ? partner : -1;
  }

  function isQuantity(passage: TokenizedPassage, start: number, { value }: WrittenAmount): boolean {
    const previous = passage.tokens[start - 1]?.word;
    const afterName =
      previous &&
      previous.written !== previous.key &&
      !language.data.capitalNouns &&
      !language.functionWords.has(previous.key);
    return value.fraction !== '10' && !afterName && !VERSION_WORDS.has(previous?.key ?? '');
  }

  const getCacheEntry = memoizeByString((): { verbalization?: Verbalization } => ({}), LARGE_VALUE_BOUNDS);

  /** Cached, because the same few amounts recur. */
  function getCachedVerbalization(amount: WrittenAmount, context: AmountContext): Verbalization {
    const { numeral, value, part, scale, unit, ending } = amount;
    const keyParts = [numeral.negative, value.whole, value.fraction, part, scale?.key, unit?.sign, ending];
    const cacheEntry = getCacheEntry([...keyParts, context.isQuantity, context.sharesUnit].join('|'));
    return (cacheEntry.verbalization ??= verbalizeAmount(vocabulary, amount, context));
  }

  /** Extends `numerator`, which ends before token `index`, over a slash and the next word: 10 mg/kg, $5/day. */
  function getRateSpans(passage: TokenizedPassage, index: number, numerator: Verbalization): VerbalizedSpan[] {
    const key = getKey(passage, index);
    if (!data.per || !/^\p{L}+$/u.test(key) || getGapBefore(passage, index) !== '/') return [];
    const unit = vocabulary.units.get(key);
    const denominator = createChoice(key, unit && verbalizeWithUnit(unit, ''));
    return [{ end: index + 1, verbalization: joinWithSpaces(numerator, verbalizeTemplate(data.per), denominator) }];
  }

  function getAmountSpans(passage: TokenizedPassage, start: number): VerbalizedSpan[] {
    const spans: VerbalizedSpan[] = [];
    for (const amount of findWrittenAmounts(vocabulary, passage, start)) {
      const { end, unit } = amount;
      const nextPartnerIndex = findRangePartner(passage, end - 1, 1);
      const sharesUnit =
        nextPartnerIndex >= 0 &&
        unit !== undefined &&
        findWrittenAmounts(vocabulary, passage, nextPartnerIndex).some(
          (otherVerbalization) => (otherVerbalization.unit?.sign ?? (unit.isCurrency && unit.sign)) === unit.sign,
        );
      // In "$10-15 million" the sign is said last.
      const previousPartnerIndex = unit ? -1 : findRangePartner(passage, start, -1);
      const inheritedUnit =
        previousPartnerIndex >= 0
          ? findUnit(vocabulary, parseNumeral(getKey(passage, previousPartnerIndex))?.prefix ?? '')
          : undefined;
      const context = { isQuantity: isQuantity(passage, start, amount), sharesUnit };
      const verbalization = createChoice(
        getCachedVerbalization(amount, context),
        inheritedUnit && verbalizeAmount(vocabulary, { ...amount, unit: inheritedUnit }, context),
        verbalizeDecade(vocabulary, amount.numeral),
      );
      spans.push(...ordinals.getSpans(passage, start, amount));
      if (ordinals.hasOrdinalDot(passage, start, amount)) continue;
      spans.push({ end, verbalization, unit: unit?.sign });
      if (unit) spans.push(...getRateSpans(passage, end, verbalization));
      const withoutSeparator = verbalizeDecimalWithoutSeparator(vocabulary, amount);
      if (withoutSeparator) spans.push({ end, verbalization: withoutSeparator, wordsOnly: true });
      // In words, 20-jährig and "20er Jahre" are written without a space, as is a Telugu case ending.
      const gap = getGapBefore(passage, end);
      const isAttached = isHyphen(gap) || gap === '' || (gap === ' ' && amount.ending !== '');
      const isEnding = (gap === ' ' || isAttached) && attachedWords.has(getKey(passage, end));
      if (isEnding || (isAttached && language.spaced && /^\p{L}{3}/u.test(getKey(passage, end))))
        spans.push({ end: end + 1, verbalization: [verbalization, getKey(passage, end)] });
    }
    return spans;
  }

  function getDigitSpans(passage: TokenizedPassage, start: number): VerbalizedSpan[] {
    const key = getKey(passage, start);
    const [numeral, fraction] = [parseNumeral(key), parseFraction(key)];
    const spans = [
      ...getAmountSpans(passage, start),
      ...ordinals.getPrefixSpans(passage, start),
      ...getTimeSpans(vocabulary, passage, start),
      ...getDigitStringSpans(vocabulary, passage, start),
    ];
    const otherVerbalization = numeral
      ? verbalizeSeparatedDigits(vocabulary, numeral)
      : fraction
        ? verbalizeFraction(vocabulary, fraction)
        : verbalizeAlphanumericCode(vocabulary, key);
    if (otherVerbalization) spans.push({ end: start + 1, verbalization: otherVerbalization });
    const isRangeEnd = data.range && start > 0 && isDash(passage, start) && /\d/.test(getKey(passage, start - 1));
    const before = isRangeEnd
      ? makeOptional(verbalizeTemplate(data.range!))
      : isCodeHyphen(passage, start, -1) && optionalDash;
    if (isCodeHyphen(passage, start, 1))
      spans.push(
        ...spans.map((span) => ({
          ...span,
          verbalization: joinWithSpaces(span.verbalization, optionalDash),
          wordsOnly: true,
        })),
      );
    return before
      ? spans.map((span) => ({ ...span, verbalization: joinWithSpaces(before, span.verbalization) }))
      : spans;
  }

  /** Whether a hyphen joins token `index` to a few letters at `index + step`: XR-75, 10-K. */
  function isCodeHyphen(passage: TokenizedPassage, index: number, step: 1 | -1): boolean {
    const written = passage.tokens[index + step]?.word.written ?? '';
    return /^(?:[a-z]{1,2}|[A-Z]+)$/.test(written) && isHyphen(getGapBefore(passage, Math.max(index, index + step)));
  }

  /** An abbreviated month is read only beside a number, since Jan and Mar are also names. */
  function getMonthSpans(passage: TokenizedPassage, start: number): VerbalizedSpan[] {
    const names = months.get(getKey(passage, start));
    const isDate = names?.length && [-2, -1, 1, 2].some((step) => isNumber(getKey(passage, start + step)));
    return isDate ? [{ end: start + 1, verbalization: createChoice(...names) }] : [];
  }

  /** A sign is read anywhere, but a unit's letters only after a number. */
  function getUnitSpans(passage: TokenizedPassage, start: number): VerbalizedSpan[] {
    const key = getKey(passage, start);
    if (!vocabulary.unitPhrases.hasPrefix(key) && !symbols.has(key) && !isSignedGrade(key)) return [];
    const previous = getKey(passage, start - 1);
    const isVerbalized = /\P{L}/u.test(key) || isNumber(previous) || vocabulary.scales.has(previous);
    const phrases = (isVerbalized && vocabulary.unitPhrases.find(passage.tokens, start)) || [];
    const caseSensitiveUnit = isVerbalized && findCaseSensitiveUnit(vocabulary, passage.tokens[start]!.word);
    const spans = [...phrases, ...(caseSensitiveUnit ? [{ end: start + 1, values: [caseSensitiveUnit] }] : [])].map(
      ({ end, values: [unit] }): VerbalizedSpan => ({
        end,
        verbalization: verbalizeWithUnit(unit!, ''),
        unit: unit!.sign,
      }),
    );
    if (spans.length > 0)
      spans.push(...getRateSpans(passage, start + 1, createChoice(key, spans.at(-1)!.verbalization)));
    if (isSignedGrade(key))
      return [{ end: start + 1, verbalization: [key.slice(0, -1).split(''), verbalizeTemplate(data.minus)] }];
    return symbols.has(key)
      ? [...spans, { end: start + 1, verbalization: verbalizeTemplate(symbols.get(key)!) }]
      : spans;
  }

  /** "xix" and "e" of XIXe. */
  function parseRomanParts(key: string): { value: number; suffix: string } | null {
    const letters = /^[ivxl]+/.exec(key)?.[0];
    if (!letters) return null;
    const suffix = key.slice(letters.length);
    const value = !suffix || suffixes.has(suffix) ? parseRomanNumeral(letters) : 0;
    return value ? { value, suffix } : null;
  }

  function getRomanSpans(passage: TokenizedPassage, start: number): VerbalizedSpan[] {
    const { key, written } = passage.tokens[start]!.word;
    const numeral = parseRomanParts(key);
    if (!numeral) return [];
    const { value, suffix } = numeral;
    const previous =
      start > 0 && !getBarrierBefore(passage, start, language) ? passage.tokens[start - 1]!.word : undefined;
    const hasCue = romanCues.has(previous?.key ?? '') || romanCues.has(getKey(passage, start + 1));
    if (!hasCue && key.length === 1) return [];
    const isListed =
      /^[IVXL]{2}/.test(written) && [2, 3, 4].some((distance) => romanCues.has(getKey(passage, start - distance)));
    // Henry VIII; but "Then I" and "Malcolm X" are no numbers.
    const afterName = /^[IVXL]{2}/.test(written) && (suffix !== '' || /^\p{Lu}\p{Ll}/u.test(previous?.written ?? ''));
    if (!hasCue && !isListed && !afterName) return [];
    const ordinal = grammar.verbalizeOrdinal(String(value));
    const article = data.regnalArticle;
    const verbalization = createChoice(
      !suffix && grammar.verbalizeCardinal(String(value)),
      ordinal && joinWithSpaces(verbalizeTemplate(article ?? ''), ordinal),
    );
    return [{ end: start + 1, verbalization }];
  }

  /** 二〇二四 is a string of digits. */
  function getPlaceValueSpans(passage: TokenizedPassage, start: number): VerbalizedSpan[] {
    const getDigit = (index: number): number =>
      getKey(passage, index) ? data.placeDigits!.indexOf(getKey(passage, index)) : -1;
    if (getDigit(start - 1) >= 0) return [];
    let digits = '';
    while (digits.length < 20 && getDigit(start + digits.length) >= 0) digits += getDigit(start + digits.length) % 10;
    // 二三 is "two or three".
    return digits.length > 2 || digits.includes('0')
      ? [{ end: start + digits.length, verbalization: grammar.verbalizeInteger(digits) }]
      : [];
  }

  function getSpans(passage: TokenizedPassage, start: number): VerbalizedSpan[] {
    const key = getKey(passage, start);
    if (data.placeDigits?.includes(key)) return getPlaceValueSpans(passage, start);
    if (/\p{N}/u.test(key) && !vocabulary.units.has(key)) return getDigitSpans(passage, start);
    const amounts = passage.tokens[start + 1]?.word.hasDigit
      ? [...getAmountSpans(passage, start), ...ordinals.getPrefixSpans(passage, start)]
      : [];
    return [
      ...amounts,
      ...getUnitSpans(passage, start),
      ...getRomanSpans(passage, start),
      ...getMonthSpans(passage, start),
    ];
  }

  return {
    mask,
    appliesTo: (word) =>
      !word.parts &&
      (/[\p{N}\p{Sc}%]/u.test(word.key) ||
        vocabulary.unitPhrases.hasFirstWord(word) ||
        vocabulary.dottedUnits.has(word.key) ||
        symbols.has(word.key) ||
        isSignedGrade(word.key) ||
        ordinals.isPrefix(word.key) ||
        Boolean(months.get(word.key)?.length) ||
        parseRomanParts(word.key) !== null ||
        data.placeDigits?.includes(word.key) === true),
    getSpans: (passage, start) =>
      data.idioms
        ? getSpans(passage, start).map((span) => ({
            ...span,
            rejectsMatch: (...range) => isIdiom(vocabulary, ...range),
          }))
        : getSpans(passage, start),
  };
}
