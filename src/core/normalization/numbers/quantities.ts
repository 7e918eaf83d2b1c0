import type { TokenizedPassage } from '../tokens/gaps';
import type { NumberAnalyzer } from './analyzer';
import { parseNumeral } from './numeral';
import { formatValue, type ParsedQuantity } from './quantity-parser';
import { areUnitsCompatible, isIdiom } from './vocabulary';
import { parseFraction } from './written-amounts';

/** A number in a scored text, with its sign and unit, however much of it is written in digits. */
export interface Quantity {
  /** Token indexes; `end` is exclusive. */
  start: number;
  end: number;
  /**
   * The magnitude in ASCII digits, with its scale applied and without grouping: "2500000" for "2.5 million", and "1030"
   * for 10:30. A fraction, date or version keeps its separators: "140/90".
   */
  value: string;
  sign: 1 | -1;
  /** The symbol of an inequality before the number, or the empty string. */
  comparator: string;
  /** The symbols of the units that it may have: none, one ("mg"), or several for a word such as "pounds". */
  units: string[];
  isOrdinal: boolean;
}

const COMPARATORS = new Set('<>≤≥');

/** Whether two quantities can be the same in value, sign and unit. */
export function areQuantitiesEqual(first: Quantity, second: Quantity): boolean {
  if (first.value !== second.value || first.sign !== second.sign || first.isOrdinal !== second.isOrdinal) return false;
  // "Under 5" has no symbol, and is not another quantity than "<5".
  if (first.comparator && second.comparator && first.comparator !== second.comparator) return false;
  if (first.units.length === 0) return second.units.length === 0;
  return first.units.some((unit) => second.units.some((other) => areUnitsCompatible(unit, other)));
}

/** Returns the quantities of `passage`, in order. A lone word that is also a pronoun or an article is not one. */
export function findQuantities(analyzer: NumberAnalyzer, passage: TokenizedPassage): Quantity[] {
  const { vocabulary, parseQuantities, canStartQuantity } = analyzer;
  const { tokens } = passage;
  const quantities: Quantity[] = [];

  function isPlainWord({ start, end, numeral }: ParsedQuantity): boolean {
    if (numeral) return false;
    return (
      (end === start + 1 && vocabulary.isAmbiguous(tokens[start]!.word.key)) || isIdiom(vocabulary, passage, start, end)
    );
  }

  function parseAt(start: number): Omit<Quantity, 'start' | 'comparator'> | null {
    const { key, hasDigit } = tokens[start]!.word;
    const parsed = parseQuantities(passage, start)[0];
    if (parsed && !isPlainWord(parsed)) {
      const units = parsed.units.map(({ sign }) => sign);
      const sign = parsed.negative ? -1 : 1;
      return { end: parsed.end, value: formatValue(parsed), sign, units, isOrdinal: parsed.kind === 'ordinal' };
    }
    const numeral = hasDigit ? parseNumeral(key) : null;
    const value = numeral?.body ?? (key.length === 1 ? parseFraction(key) : undefined);
    return value ? { end: start + 1, value, sign: numeral?.negative ? -1 : 1, units: [], isOrdinal: false } : null;
  }

  for (let start = 0; start < tokens.length; start++) {
    const parsed = canStartQuantity(tokens[start]!.word) && parseAt(start);
    if (!parsed) continue;
    const previousKey = start > 0 ? tokens[start - 1]!.word.key : '';
    const comparator = COMPARATORS.has(previousKey) ? previousKey : '';
    const { end, value, sign, units, isOrdinal } = parsed;
    quantities.push({ start: comparator ? start - 1 : start, end, value, sign, comparator, units, isOrdinal });
    start = end - 1;
  }
  return quantities;
}
