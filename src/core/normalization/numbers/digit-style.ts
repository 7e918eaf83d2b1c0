import { verbalizeTemplate } from '../respell/template';
import { findClosestWordings } from '../respell/wordings';
import { shiftDecimal, type Decimal } from './numeral';
import type { ParsedQuantity } from './quantity-parser';
import type { NumberUnit, NumberVocabulary } from './vocabulary';

function getEnglishOrdinalSuffix(digits: string): string {
  return /1\d$/.test(digits) ? 'th' : (['th', 'st', 'nd', 'rd'][Number(digits.at(-1))] ?? 'th');
}

/** Formats digits with the grouping and the decimal mark of `referenceQuantity`. */
function formatDigits({ whole, fraction }: Decimal, referenceQuantity: ParsedQuantity, marks: string): string {
  const { body } = referenceQuantity.numeral!;
  if (referenceQuantity.kind === 'time' && !fraction) return whole.replace(/(?<=\d)(?=\d\d$)/, ':');
  const mark = (referenceQuantity.value.fraction && body.at(-referenceQuantity.value.fraction.length - 1)) || marks[0]!;
  const group = /\d([.,'])\d/.exec(
    referenceQuantity.value.fraction ? body.slice(0, -referenceQuantity.value.fraction.length - 1) : body,
  )?.[1];
  const groupedDigits = group
    ? whole.replace(/,\d\d,/.test(body) ? /\B(?=(?:\d\d)*\d{3}$)/g : /\B(?=(?:\d{3})+$)/g, group)
    : whole;
  return fraction ? groupedDigits + mark + fraction : groupedDigits;
}

function getOrdinalSuffix({ data }: NumberVocabulary, digits: string, referenceQuantity: ParsedQuantity): string {
  return data.ordinalSuffixes?.th === undefined ? referenceQuantity.numeral!.suffix : getEnglishOrdinalSuffix(digits);
}

/** Formats the number and its scale. The scale is a word or a letter only if it is one in `referenceQuantity`. */
function formatAmount(
  vocabulary: NumberVocabulary,
  hypothesisQuantity: ParsedQuantity,
  referenceQuantity: ParsedQuantity,
  exponent: number,
): string {
  const isRound =
    referenceQuantity.scale &&
    hypothesisQuantity.value.whole.length > referenceQuantity.scale.exponent &&
    shiftDecimal(hypothesisQuantity.value, -referenceQuantity.scale.exponent).fraction.length <= 3;
  const scale = hypothesisQuantity.scale ?? (isRound ? referenceQuantity.scale : undefined);
  const total =
    exponent + (hypothesisQuantity.scale?.exponent ?? 0) - (scale && referenceQuantity.scale ? scale.exponent : 0);
  const digits = formatDigits(
    total ? shiftDecimal(hypothesisQuantity.value, total) : hypothesisQuantity.value,
    referenceQuantity,
    vocabulary.decimalMarks,
  );
  if (hypothesisQuantity.kind === 'ordinal') return digits + getOrdinalSuffix(vocabulary, digits, referenceQuantity);
  if (!scale || !referenceQuantity.scale) return digits;
  const { key } = scale.exponent === referenceQuantity.scale.exponent ? referenceQuantity.scale : scale;
  return digits + (key === referenceQuantity.numeral!.suffix || !vocabulary.language.spaced ? '' : ' ') + key;
}

function appendUnit(
  { language }: NumberVocabulary,
  amount: string,
  unit: NumberUnit,
  hypothesisQuantity: ParsedQuantity,
  referenceQuantity: ParsedQuantity,
): string {
  const { prefix, suffix } = referenceQuantity.numeral!;
  const isReferenceUnit = unit.sign === referenceQuantity.units[0]?.sign;
  const referenceHasSign = referenceQuantity.units.length > 0 && referenceQuantity.unitText === undefined;
  if (referenceHasSign && isReferenceUnit)
    return prefix || !suffix ? (prefix || `${unit.sign} `) + amount : amount + suffix;
  if (referenceHasSign && !/\p{L}/u.test(unit.sign))
    return unit.isCurrency && !suffix ? unit.sign + amount : amount + unit.sign;
  const unitText = isReferenceUnit ? referenceQuantity.unitText : hypothesisQuantity.unitText;
  if (unitText && unit.template.startsWith('#')) return amount + (language.spaced ? ' ' : '') + unitText;
  const [wording = '#'] = findClosestWordings(verbalizeTemplate(unit.template, { '#': '#' }), unitText ?? '');
  return wording.replace('#', () => amount);
}

/** Formats `hypothesisQuantity` in the digit style of `referenceQuantity`. Returns null if it has no such form. */
export function formatInReferenceStyle(
  vocabulary: NumberVocabulary,
  hypothesisQuantity: ParsedQuantity,
  referenceQuantity: ParsedQuantity,
): string | null {
  if (hypothesisQuantity.kind === 'time' && referenceQuantity.kind !== 'time') return null;
  // A suffix (4G, 1990లో) is part of the spoken content.
  if (hypothesisQuantity.numeral?.suffix && !hypothesisQuantity.scale && hypothesisQuantity.units.length === 0)
    return null;
  const [referenceUnit] = referenceQuantity.units;
  const hypothesisUnit =
    hypothesisQuantity.units.find(({ sign }) => sign === referenceUnit?.sign) ?? hypothesisQuantity.units[0];
  const inCents =
    hypothesisUnit?.sign === '¢' &&
    referenceUnit?.isCurrency &&
    referenceUnit.sign !== '¢' &&
    referenceQuantity.value.fraction !== '';
  const unit = inCents ? referenceUnit : hypothesisUnit;
  const amount = formatAmount(vocabulary, hypothesisQuantity, referenceQuantity, inCents ? -2 : 0);
  return (
    (hypothesisQuantity.negative ? '-' : '') +
    (unit ? appendUnit(vocabulary, amount, unit, hypothesisQuantity, referenceQuantity) : amount)
  );
}
