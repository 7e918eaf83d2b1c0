import { memoizeByString } from '../../utils/memoize';

/** A key such as -$1,250.5m, in its parts. */
export interface Numeral {
  negative: boolean;
  prefix: string;
  /** Digits and the marks between them. */
  body: string;
  suffix: string;
}

/** A number as digits, since floating point would lose some. */
export interface Decimal {
  whole: string;
  fraction: string;
}

const NUMERAL = /^(-?)((?:[a-z]{0,2}\p{Sc}|rp|[#%])?)(\.?\d(?:[\d.,:/']*\d)?)(\D*|h\d\d|[ck]?m[23])$/u;
const MAX_NUMERAL_LENGTH = 64;

export const parseNumeral = memoizeByString((key): Readonly<Numeral> | null => {
  if (key.length > MAX_NUMERAL_LENGTH || !/\d/.test(key)) return null;
  const match = NUMERAL.exec(/[٫٬⁄]/.test(key) ? key.replaceAll('٫', '.').replaceAll('٬', "'").replace('⁄', '/') : key);
  return match ? { negative: match[1] === '-', prefix: match[2]!, body: match[3]!, suffix: match[4]! } : null;
});

/** Which marks a language's writers use for the decimal point. Spanish without a country has both. */
export function getDecimalMarks(tag: string): string {
  const { language, region } = new Intl.Locale(tag);
  // Loading `Intl.NumberFormat` takes longer than scoring a short text.
  if (language === 'en' && !region) return '.';
  if (language === 'es' && !region) return ',.';
  if (language === 'de' && region === 'CH') return ',.';
  const parts = new Intl.NumberFormat([tag, 'en'], { numberingSystem: 'latn' }).formatToParts(1.5);
  return parts.find((part) => part.type === 'decimal')!.value;
}

/** In threes, or in twos before the last three as India writes. */
const GROUPED_DIGITS = /^[1-9]\d{0,2}(?:([.,'])\d{3})(?:\1\d{3})*$|^[1-9]\d?(?:,\d\d)+,\d{3}$/;

/** The values that a body can have. Only the shape 1,500 depends on the language. */
export function parseDecimals(body: string, marks: string): Decimal[] {
  if (/^\d+$/.test(body)) return [{ whole: body, fraction: '' }];
  const values: Decimal[] = [];
  const isAmbiguous = /^[1-9]\d{0,2}[.,]\d{3}$/.test(body);
  const [, whole = '', mark = '', fraction = ''] = /^(.*)([.,])(\d+)$/.exec(body) ?? [];
  if (GROUPED_DIGITS.test(body) && !(isAmbiguous && marks === mark))
    values.push({ whole: body.replace(/\D/g, ''), fraction: '' });
  const isPoint = marks.includes(mark) || (mark === '.' && !isAmbiguous) || whole.includes('.');
  if (mark && isPoint && !whole.includes(mark) && (/^\d*$/.test(whole) || GROUPED_DIGITS.test(whole)))
    values.push({ whole: whole.replace(/\D/g, '') || '0', fraction });
  return values;
}

/** Multiplies by a power of ten, which may be negative. */
export function shiftDecimal({ whole, fraction }: Decimal, exponent: number): Decimal {
  const digits = '0'.repeat(Math.max(0, -exponent)) + whole + fraction.padEnd(exponent, '0');
  const point = whole.length + Math.max(0, exponent);
  return { whole: digits.slice(0, point).replace(/^0+(?=\d)/, ''), fraction: digits.slice(point).replace(/0+$/, '') };
}

const ROMAN = /^(x{0,3}|xl|lx{0,3})(ix|iv|v?i{0,3})$/;
const ROMAN_ONES = ['', 'i', 'ii', 'iii', 'iv', 'v', 'vi', 'vii', 'viii', 'ix'];
const ROMAN_TENS = ['', 'x', 'xx', 'xxx', 'xl', 'l', 'lx', 'lxx', 'lxxx'];

/** The value of a Roman numeral below 90, or 0. */
export function parseRomanNumeral(key: string): number {
  const match = ROMAN.exec(key);
  return match && key !== 'l' ? 10 * ROMAN_TENS.indexOf(match[1]!) + ROMAN_ONES.indexOf(match[2]!) : 0;
}
