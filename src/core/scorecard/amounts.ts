import { memoizeOnce } from '../utils/memoize';

const getPriceFormat = memoizeOnce(
  () => new Intl.NumberFormat('en-US', { minimumFractionDigits: 2, maximumFractionDigits: 4 }),
);
const getCostFormat = memoizeOnce(
  () => new Intl.NumberFormat('en-US', { minimumFractionDigits: 2, maximumFractionDigits: 2 }),
);

function prefixCurrency(amountText: string, currency: string): string {
  const label = currency.trim();
  return `${label}${/\p{L}$/u.test(label) ? '\u00A0' : ''}${amountText}`;
}

/** Hourly prices keep their fractions of a cent. */
export function formatPrice(price: number, currency: string): string {
  return prefixCurrency(getPriceFormat().format(price), currency);
}

export function formatCost(cost: number, currency: string): string {
  return prefixCurrency(getCostFormat().format(cost), currency);
}

/** The parsed value, which is null for blank input, or an error message. */
export type ParsedAmount = { value: number | null; problem?: undefined } | { value: null; problem: string };

const MAX_AMOUNT = 1e12;

/** "1,200" or "1.200", whose separator may be a decimal or a thousands separator. */
const AMBIGUOUS_AMOUNT = /^([1-9]\d{0,2})([.,])(\d{3})$/;

/** Suggests both values in spellings that are read the same way in every field and locale. */
function describeAmbiguity(integer: string, fraction: string): string {
  const decimal = fraction.endsWith('0') ? Number(`${integer}.${fraction}`) : `${integer}.${fraction}0`;
  return `Write ${integer}${fraction} or ${decimal}`;
}

/** Decimals, such as prices and rates, often have three fraction digits. Durations often have thousands instead. */
export type AmountKind = 'decimal' | 'duration';

/** Reads a number as people type or paste it: "1.44", "1,44", "$1,200.50", "1 200", "15%". */
export function parseAmount(input: string, kind: AmountKind = 'decimal'): ParsedAmount {
  if (input.trim() === '') return { value: null };
  const text = input
    .normalize('NFKC')
    // A cent sign stays and is refused: without it, the amount would be 100 times too large.
    .replace(/^\s*[\p{Sc}--¢]|[[\p{Sc}%]--¢]\s*$/gv, '')
    .replace(/(?<=\d)[ '’](?=\d{3}(?!\d))/g, '')
    .trim();
  const [, integer, separator, fraction] = AMBIGUOUS_AMOUNT.exec(text) ?? [];
  // The page itself writes "1,200" and "1.200" in the English way, so that reading is accepted where it is plausible.
  if (separator === (kind === 'duration' ? '.' : ','))
    return { value: null, problem: describeAmbiguity(integer!, fraction!) };
  let decimalText = text.replace(',', '.');
  if (/^[1-9]\d{0,2}(,\d{2,3})*,\d{3}(\.\d*)?$/.test(text)) decimalText = text.replaceAll(',', '');
  else if (!separator && /^[1-9]\d{0,2}(\.\d{3})+(,\d*)?$/.test(text))
    decimalText = text.replaceAll('.', '').replace(',', '.');
  if (!/^(\d+\.?\d*|\.\d+)$/.test(decimalText)) return { value: null, problem: 'Write a number, zero or more' };
  return Number(decimalText) > MAX_AMOUNT ? { value: null, problem: 'Too large' } : { value: Number(decimalText) };
}
