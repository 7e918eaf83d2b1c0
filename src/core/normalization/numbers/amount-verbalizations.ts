import { createChoice, makeOptional, OPTIONAL_SPACE, type Verbalization } from '../respell/verbalization';
import { verbalizeTemplate } from '../respell/template';
import { shiftDecimal, type Decimal } from './numeral';
import { verbalizeWithUnit, type NumberVocabulary } from './vocabulary';
import type { WrittenAmount } from './written-amounts';

/** Properties of an amount that depend on the adjacent words. */
export interface AmountContext {
  /** It is a quantity, not a version, so its trailing zeros may be omitted in speech. */
  isQuantity: boolean;
  /** The other end of a range may carry the unit for both. */
  sharesUnit: boolean;
}

export function joinWithSpaces(...parts: Verbalization[]): Verbalization {
  const sequence: Verbalization[] = [];
  for (const part of parts) sequence.push(OPTIONAL_SPACE, part);
  return sequence.slice(1);
}

/** Letters after digits, which may be said one by one: 10am, 1990s, 4G. Korean may have a space between any two. */
export function verbalizeLetters(letters: string): Verbalization {
  const bare = letters.replace(/^['.]/, '');
  if (/^\p{sc=Hangul}+$/u.test(bare)) return bare.split('');
  if (bare === 's') return createChoice('s', "'s");
  return /^[a-z]{2,3}$/.test(bare) ? bare.split('') : bare;
}

export function verbalizeFraction({ data, grammar }: NumberVocabulary, fraction: string): Verbalization {
  const [numerator, denominator] = fraction.split('/') as [string, string];
  const [common, general] = [data.fractions?.[fraction], data.fractions?.['/']];
  const slots = {
    '<': grammar.verbalizeCardinal(numerator),
    '>': grammar.verbalizeOrdinal(denominator) ?? denominator,
    '#': grammar.verbalizeCardinal(denominator),
  };
  return createChoice(common && verbalizeTemplate(common), general && verbalizeTemplate(general, slots), fraction);
}

function verbalizeDecimal({ data, grammar }: NumberVocabulary, { whole, fraction }: Decimal): Verbalization {
  if (/^0\d/.test(whole) && !fraction) return grammar.verbalizeDigitByDigit(whole);
  const cardinal = grammar.verbalizeCardinal(whole);
  if (!fraction) return createChoice(cardinal, grammar.verbalizeInHundreds(whole));
  const zeros = /^0*/.exec(fraction)![0];
  const asNumber = fraction.length - zeros.length > 1 && fraction.length <= 4;
  const decimals = createChoice(
    grammar.verbalizeDigitByDigit(fraction),
    asNumber && [grammar.verbalizeDigitByDigit(zeros), grammar.verbalizeCardinal(fraction.slice(zeros.length))],
  );
  const units =
    whole === '0'
      ? createChoice(grammar.verbalizeDigit('0'), '')
      : createChoice(
          cardinal,
          grammar.verbalizeInHundreds(whole),
          whole.length === 3 && grammar.verbalizeDigitByDigit(whole),
        );
  const irregular = data.irregular?.[`${whole}.${fraction}`];
  return createChoice(
    joinWithSpaces(units, verbalizeTemplate(data.point), decimals),
    fraction === '5' && whole !== '0' && data.andHalf && verbalizeTemplate(data.andHalf, { '#': cardinal }),
    data.decimalFractions?.[fraction.length - 1] &&
      verbalizeTemplate(data.decimalFractions[fraction.length - 1]!, {
        '#': cardinal,
        '>': grammar.verbalizeCardinal(String(Number(fraction))),
      }),
    irregular && verbalizeTemplate(irregular),
  );
}

function verbalizeMixedNumber(vocabulary: NumberVocabulary, whole: string, part: string): Verbalization {
  const { data, grammar } = vocabulary;
  const slots = { '#': grammar.verbalizeCardinal(whole), '>': verbalizeFraction(vocabulary, part) };
  return createChoice(
    verbalizeTemplate(data.andFraction ?? '# >', slots),
    part === '1/2' && verbalizeDecimal(vocabulary, { whole, fraction: '5' }),
  );
}

/** 1.5 million as "a million and a half". */
function verbalizeHalfScale(
  { data, grammar }: NumberVocabulary,
  count: Decimal,
  exponent: number,
): Verbalization | null {
  if (count.fraction !== '5' || count.whole === '0' || exponent < 3 || !data.andHalf) return null;
  return verbalizeTemplate(data.andHalf, { '#': grammar.verbalizeCardinal(count.whole + '0'.repeat(exponent)) });
}

const INDIAN_SCALES = [7, 5];

/** 2,500,000 as "two point five million", and in English also as "twenty-five lakh". */
function verbalizeWithScales(vocabulary: NumberVocabulary, value: Decimal): Verbalization[] {
  if (value.fraction || value.whole.length < 3) return [];
  return [...vocabulary.scaleWords].flatMap(([exponent, words]) => {
    // "One point five hundred" is said only where the language file lists the word.
    if (exponent === 2 && !vocabulary.data.scales?.[2]) return [];
    const part = shiftDecimal(value, -exponent);
    if (part.whole === '0') return [];
    const word = createChoice(...words);
    const isRound = part.fraction.length <= Math.min(3, Math.max(1, exponent - 2));
    const verbalizations = isRound
      ? [
          createChoice(
            joinWithSpaces(verbalizeDecimal(vocabulary, part), word),
            verbalizeHalfScale(vocabulary, part, exponent),
          ),
        ]
      : [];
    if (!part.fraction || !INDIAN_SCALES.includes(exponent)) return verbalizations;
    const remainder = { whole: String(Number(value.whole.slice(-exponent))), fraction: '' };
    const { verbalizeCardinal } = vocabulary.grammar;
    return [
      ...verbalizations,
      joinWithSpaces(
        verbalizeCardinal(part.whole),
        word,
        createChoice(verbalizeCardinal(remainder.whole), ...verbalizeWithScales(vocabulary, remainder)),
      ),
    ];
  });
}

function verbalizeNumber(vocabulary: NumberVocabulary, amount: WrittenAmount, isQuantity: boolean): Verbalization {
  const { value, part, scale, unit } = amount;
  const trimmed = shiftDecimal(value, 0);
  // "2.0" keeps its point unless it is plainly an amount.
  const canTrimZeros =
    trimmed.fraction !== value.fraction &&
    (unit || scale || (isQuantity && (trimmed.fraction || value.whole.length > 2)));
  const number = part
    ? verbalizeMixedNumber(vocabulary, value.whole, part)
    : createChoice(verbalizeDecimal(vocabulary, value), canTrimZeros ? verbalizeDecimal(vocabulary, trimmed) : null);
  if (!scale) return part ? number : createChoice(number, ...verbalizeWithScales(vocabulary, value));
  // An abbreviation is read as any word for its scale; a word is read as itself.
  const words = vocabulary.scaleWords.get(scale.exponent)!;
  const isAbbreviation = /^\p{Ll}{1,4}$/u.test(scale.key);
  const total = shiftDecimal(part === '1/2' ? { ...value, fraction: '5' } : value, scale.exponent);
  return createChoice(
    joinWithSpaces(number, createChoice(...(isAbbreviation ? words : [scale.key]))),
    !total.fraction && (!part || part === '1/2') && vocabulary.grammar.verbalizeCardinal(total.whole),
    verbalizeHalfScale(vocabulary, value, scale.exponent),
  );
}

/** "three dollars and thirty-four cents", "drei Euro fünfzig", "five cents". */
function verbalizeCents(vocabulary: NumberVocabulary, { value, unit, scale }: WrittenAmount): Verbalization | null {
  const { data, grammar } = vocabulary;
  if (!unit?.isCurrency || scale || !/^(?!0+$)\d\d?$/.test(value.fraction)) return null;
  const count = String(Number(value.fraction.padEnd(2, '0')));
  const cents = createChoice(
    grammar.verbalizeCardinal(count),
    count === '1' && data.article,
    count.length === 1 && grammar.verbalizeDigitByDigit(`0${count}`),
  );
  const word = data.cents?.[unit.sign];
  const name = word === undefined ? undefined : verbalizeTemplate(word);
  if (value.whole === '0') return name ? joinWithSpaces(cents, name) : null;
  const whole = createChoice(
    verbalizeDecimal(vocabulary, { ...value, fraction: '' }),
    value.whole === '1' && data.article,
  );
  return joinWithSpaces(
    verbalizeWithUnit(unit, whole),
    verbalizeTemplate(data.centsLink ?? ''),
    cents,
    name ? createChoice(name, '') : '',
  );
}

export function verbalizeAmount(
  vocabulary: NumberVocabulary,
  amount: WrittenAmount,
  context: AmountContext,
): Verbalization {
  const { data } = vocabulary;
  const { numeral, value, unit, scale, ending } = amount;
  let verbalization = verbalizeNumber(vocabulary, amount, context.isQuantity);
  if (unit) {
    const isOne = value.whole === '1' && !Number(value.fraction) && !scale;
    const quantity = createChoice(verbalization, isOne && data.article);
    verbalization = createChoice(
      verbalizeWithUnit(unit, quantity),
      verbalizeCents(vocabulary, amount),
      context.sharesUnit && verbalization,
    );
  }
  if (ending) verbalization = [verbalization, verbalizeLetters(ending)];
  return numeral.negative ? joinWithSpaces(verbalizeTemplate(data.minus), verbalization) : verbalization;
}

/** 3.34 as "three thirty-four", the way prices and times are said. */
export function verbalizeDecimalWithoutSeparator(
  vocabulary: NumberVocabulary,
  { value, unit, scale, numeral }: WrittenAmount,
): Verbalization | null {
  const { grammar, data } = vocabulary;
  if (value.fraction.length !== 2 || value.whole === '0' || scale || numeral.negative || (unit && !unit.isCurrency))
    return null;
  const decimals =
    value.fraction[0] === '0'
      ? grammar.verbalizeDigitByDigit(value.fraction)
      : grammar.verbalizeCardinal(value.fraction);
  const verbalization = joinWithSpaces(
    grammar.verbalizeCardinal(value.whole),
    data.centsLink && unit ? makeOptional(verbalizeTemplate(data.centsLink)) : '',
    decimals,
  );
  return unit ? verbalizeWithUnit(unit, verbalization) : verbalization;
}
