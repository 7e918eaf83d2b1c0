import { verbalizeTemplate } from '../respell/template';
import { getBarrierBefore, type TokenizedPassage } from '../tokens/gaps';
import { PhraseTable } from '../tokens/phrase-table';
import { tokenizePhrase } from '../tokens/tokenize';
import { listAllWordings } from '../respell/wordings';
import { parseNumeral, shiftDecimal, type Decimal, type Numeral } from './numeral';
import type { SpokenNumber, SpokenNumberParser } from './spoken-numbers';
import type { NumberUnit, NumberVocabulary } from './vocabulary';
import { findWrittenAmounts } from './written-amounts';

/** A number with its scale and unit, however much of it is in digits. */
export interface ParsedQuantity {
  start: number;
  end: number;
  /** Without its scale. */
  value: Decimal;
  /** The 1/2 of "2 1/2". */
  part?: string | undefined;
  kind: SpokenNumber['kind'];
  negative?: boolean | undefined;
  /** Absent when the number is in words. */
  numeral?: Numeral;
  scale?: { exponent: number; key: string } | undefined;
  /** Several when a word names more than one, as pounds does. */
  units: NumberUnit[];
  /** The unit's own tokens, if it has any. */
  unitText?: string;
}

/** Returns the interpretations of the longest quantity that starts at token `start` and ends by token `limit`. */
export type QuantityParser = (passage: TokenizedPassage, start: number, limit?: number) => ParsedQuantity[];

/** Returns the magnitude of `quantity` as a canonical decimal string. */
export function formatValue({ value, scale, part, kind }: ParsedQuantity): string {
  if (kind === 'digits' || (/^0\d/.test(value.whole) && kind === 'cardinal' && !value.fraction)) return value.whole;
  const { whole, fraction } = shiftDecimal(part === '1/2' ? { ...value, fraction: '5' } : value, scale?.exponent ?? 0);
  return whole + (fraction && `.${fraction}`) + (part && part !== '1/2' ? ` ${part}` : '');
}

export function createQuantityParser(vocabulary: NumberVocabulary, spokenParser: SpokenNumberParser): QuantityParser {
  const { data, language, lexicon } = vocabulary;
  const [prefixUnits, suffixUnits] = [new PhraseTable<NumberUnit>(), new PhraseTable<NumberUnit>()];
  for (const unit of new Set(vocabulary.units.values())) {
    for (const wording of listAllWordings(verbalizeTemplate(unit.template, { '#': '#' }))) {
      const [prefix = '', suffix = ''] = wording.split('#').map((half) => half.trim());
      (prefix ? prefixUnits : suffixUnits).add(tokenizePhrase(lexicon, prefix || suffix), unit);
    }
  }
  const createWordSet = (templates: (string | undefined)[]): Set<string> =>
    new Set(
      templates.flatMap((template) => listAllWordings(verbalizeTemplate(template ?? ''))).map((word) => word.trim()),
    );
  const [links, centWords] = [createWordSet([data.centsLink]), createWordSet(Object.values(data.cents ?? {}))];

  const getText = ({ tokens }: TokenizedPassage, start: number, end: number): string =>
    tokens
      .slice(start, end)
      .map(({ word }) => word.written)
      .join(language.spaced ? ' ' : '');

  function findNumbers(passage: TokenizedPassage, start: number): ParsedQuantity[] {
    const { key, hasDigit } = passage.tokens[start]!.word;
    const numeral = hasDigit ? parseNumeral(key) : null;
    if (numeral && /^\d\d?:\d\d$/.test(numeral.body))
      return [
        {
          start,
          end: start + 1,
          numeral,
          kind: 'time',
          value: { whole: numeral.body.replace(':', ''), fraction: '' },
          units: [],
        },
      ];
    const mayBeWritten = numeral !== null || passage.tokens[start + 1]?.word.hasDigit;
    const written = (mayBeWritten ? findWrittenAmounts(vocabulary, passage, start) : []).map(
      (amount): ParsedQuantity => {
        const { end, value, part, scale, unit, ending } = amount;
        const kind = Object.hasOwn(data.ordinalSuffixes ?? {}, ending) ? 'ordinal' : 'cardinal';
        const last = passage.tokens[end - 1]!.word;
        const unitText = unit && !/\d/.test(last.key) && last.key !== scale?.key ? last.written : undefined;
        return {
          start,
          end,
          value,
          part,
          kind,
          scale,
          unitText,
          numeral: amount.numeral,
          negative: amount.numeral.negative,
          units: unit ? [unit] : [],
        };
      },
    );
    return written.length > 0
      ? written
      : spokenParser
          .findNumbers(passage, start)
          .map(({ end, value, kind, negative }) => ({ start, end, value, kind, negative, units: [] }));
  }

  /** "… dollars and thirty-four cents". */
  function extendWithCents(passage: TokenizedPassage, quantity: ParsedQuantity): ParsedQuantity[] {
    const getKey = (index: number): string => passage.tokens[index]?.word.key ?? '';
    const start = quantity.end + Number(links.has(getKey(quantity.end)));
    if (start >= passage.tokens.length) return [];
    return findNumbers(passage, start)
      .filter(({ value, kind }) => kind === 'cardinal' && value.whole.length <= 2 && !value.fraction)
      .map(({ value, end }) => ({
        ...quantity,
        end: end + Number(centWords.has(getKey(end))),
        value: { ...quantity.value, fraction: value.whole.padStart(2, '0') },
      }));
  }

  /** "3万5千" and "1 million 500 thousand". */
  function extendWithRemainder(passage: TokenizedPassage, quantity: ParsedQuantity): ParsedQuantity[] {
    const total = formatValue(quantity);
    const zeroCount = /^\d+$/.test(total) ? /0*$/.exec(total)![0].length : 0;
    return findNumbers(passage, quantity.end).flatMap((remainder) => {
      const digits = formatValue(remainder);
      if (!remainder.numeral || remainder.negative || !/^[1-9]\d*$/.test(digits) || digits.length > zeroCount)
        return [];
      // In "5 million 3 years ago", the 3 is another number.
      if (!remainder.scale && language.spaced && digits.length < zeroCount) return [];
      const value = { whole: total.slice(0, -digits.length) + digits, fraction: '' };
      const units = quantity.units.length > 0 ? quantity.units : remainder.units;
      return { ...quantity, end: remainder.end, value, scale: undefined, units };
    });
  }

  return (passage, start, limit = passage.tokens.length) => {
    const { tokens } = passage;
    const prefix = prefixUnits.find(tokens, start)?.[0];
    const candidates =
      prefix && prefix.end < tokens.length
        ? findNumbers(passage, prefix.end).map((number): ParsedQuantity => ({
            ...number,
            start,
            units: prefix.values,
            unitText: getText(passage, start, prefix.end),
          }))
        : [];
    for (const number of findNumbers(passage, start)) candidates.push(number);
    for (const quantity of candidates) {
      const { end, scale, units, kind, value } = quantity;
      if (end >= limit || kind === 'ordinal' || kind === 'time' || getBarrierBefore(passage, end, language)) continue;
      const { key } = tokens[end]!.word;
      const exponent = vocabulary.scales.get(key);
      if (exponent && !scale && !quantity.numeral && units.length === 0)
        candidates.push({ ...quantity, end: end + 1, scale: { exponent, key } });
      if (tokens[end]!.word.hasDigit && vocabulary.scales.has(tokens[end - 1]!.word.key))
        candidates.push(...extendWithRemainder(passage, quantity));
      // A symbol may follow a number in words too: "five mg".
      const symbolUnit = quantity.numeral || key.length < 2 ? undefined : vocabulary.units.get(key);
      const unitMatch =
        units.length === 0 &&
        (suffixUnits.find(tokens, end)?.[0] ?? (symbolUnit && { end: end + 1, values: [symbolUnit] }));
      if (unitMatch)
        candidates.push({
          ...quantity,
          end: unitMatch.end,
          units: unitMatch.values,
          unitText: getText(passage, end, unitMatch.end),
        });
      if (quantity.unitText && units[0]!.isCurrency && !scale && !value.fraction)
        candidates.push(...extendWithCents(passage, quantity));
    }
    let end = 0;
    for (const quantity of candidates) if (quantity.end <= limit) end = Math.max(end, quantity.end);
    return candidates.filter((quantity) => quantity.end === end);
  };
}
