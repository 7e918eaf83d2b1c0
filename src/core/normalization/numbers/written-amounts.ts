import { getBarrierBefore, getGapBefore, type TokenizedPassage } from '../tokens/gaps';
import { parseDecimals, parseNumeral, type Decimal, type Numeral } from './numeral';
import { findCaseSensitiveUnit, findUnit, type NumberUnit, type NumberVocabulary } from './vocabulary';

/** A quantity written with digits, from some start up to token `end`. */
export interface WrittenAmount {
  end: number;
  numeral: Numeral;
  value: Decimal;
  /** The 1/2 of "2 1/2". */
  part?: string;
  scale?: { exponent: number; key: string };
  unit?: NumberUnit | undefined;
  /** Letters after the digits that are neither scale nor unit. */
  ending: string;
}

const VULGAR_FRACTIONS = /^[¼-¾⅐-⅞]$/;

/** "1/2", of ½ or itself. */
export function parseFraction(key: string): string | undefined {
  const plain = VULGAR_FRACTIONS.test(key) ? key.normalize('NFKC').replace('⁄', '/') : key;
  return /^[1-9]\/[1-9]\d?$/.test(plain) ? plain : undefined;
}

/** A currency or number sign written as a word of its own before the digits: USD 5, Rs. 5, No. 5. */
function findLeadingUnit(
  vocabulary: NumberVocabulary,
  passage: TokenizedPassage,
  start: number,
): NumberUnit | undefined {
  const { key } = passage.tokens[start]!.word;
  if (!/^\.?\d/.test(passage.tokens[start + 1]?.word.key ?? '')) return undefined;
  const gap = getGapBefore(passage, start + 1);
  if (!/^\.?\s?$/.test(gap)) return undefined;
  const unit = findUnit(vocabulary, key) ?? (gap[0] === '.' ? vocabulary.dottedUnits.get(key) : undefined);
  return unit && (unit.isCurrency || !unit.template.startsWith('#')) ? unit : undefined;
}

/** Where thousands are grouped by commas, "2 500" is two numbers, and only "2 000" or "2 500 000" is one. */
function isGroupedBySpaces(
  { decimalMarks, language }: NumberVocabulary,
  passage: TokenizedPassage,
  index: number,
): boolean {
  if (decimalMarks.includes(',') || !language.spaced || getGapBefore(passage, index) !== ' ') return true;
  return passage.tokens[index]!.word.key[0] === '0' || /^\d{3}(?!\d)/.test(passage.tokens[index + 1]?.word.key ?? '');
}

/** The numeral at a token, and the same with each further group of "1 000 000". */
function findGroupedNumerals(
  vocabulary: NumberVocabulary,
  passage: TokenizedPassage,
  start: number,
): { numeral: Numeral; end: number }[] {
  const { tokens } = passage;
  let { key } = tokens[start]!.word;
  const candidates: { numeral: Numeral | null; end: number }[] = [{ numeral: parseNumeral(key), end: start + 1 }];
  for (let end = start + 1; end < Math.min(tokens.length, start + 5); end++) {
    const group = tokens[end]!.word.key;
    const precedingGroupPattern = end === start + 1 ? /^\D{0,4}[1-9]\d{0,2}$/ : /\d{3}$/;
    if (
      !precedingGroupPattern.test(key) ||
      !/^\d{3}(?!\d)/.test(group) ||
      !/^[^\S\n]$/.test(getGapBefore(passage, end)) ||
      (end === start + 1 && !isGroupedBySpaces(vocabulary, passage, end))
    )
      break;
    candidates.push({ numeral: parseNumeral((key += group)), end: end + 1 });
  }
  return candidates.filter((candidate): candidate is { numeral: Numeral; end: number } => candidate.numeral !== null);
}

/** Returns the interpretations of the numeral's suffix in `amount`. "5m" has two. */
function interpretSuffix(
  vocabulary: NumberVocabulary,
  passage: TokenizedPassage,
  amount: WrittenAmount,
): WrittenAmount[] {
  const { suffix } = amount.numeral;
  if (!suffix) return [amount];
  const part = parseFraction(suffix);
  if (part) return [{ ...amount, part }];
  const candidates: WrittenAmount[] = [];
  const exponent = vocabulary.scales.get(suffix);
  if (exponent) candidates.push({ ...amount, scale: { exponent, key: suffix } });
  if (amount.unit && candidates.length > 0) return candidates;
  // A case ending may follow the unit: 50%కి, 15m이며.
  const [, sign = suffix, ending = ''] = /^([%\p{Sc}]|[a-z]+(?=[\p{sc=Hangul}\p{sc=Telugu}]))(.+)$/u.exec(suffix) ?? [];
  const unit = findUnit(vocabulary, sign);
  if (unit && !amount.unit) candidates.push({ ...amount, unit, ending });
  const caseSensitiveUnit = findCaseSensitiveUnit(vocabulary, passage.tokens[amount.end - 1]!.word);
  if (caseSensitiveUnit && !amount.unit) candidates.push({ ...amount, unit: caseSensitiveUnit });
  // The slash of "50km/h" ends a token.
  const compoundUnit = vocabulary.units.get(`${suffix} ${passage.tokens[amount.end]?.word.key}`);
  if (compoundUnit) candidates.push({ ...amount, unit: compoundUnit, end: amount.end + 1 });
  return [...candidates, { ...amount, ending: suffix }];
}

/** Every amount that starts at a token, from the bare numeral to the one with its fraction, scale and unit. */
export function findWrittenAmounts(
  vocabulary: NumberVocabulary,
  passage: TokenizedPassage,
  start: number,
): WrittenAmount[] {
  const { tokens } = passage;
  const leading = findLeadingUnit(vocabulary, passage, start);
  const candidates: WrittenAmount[] = [];
  for (const { numeral, end } of findGroupedNumerals(vocabulary, passage, leading ? start + 1 : start)) {
    const unit = leading ?? (numeral.prefix ? findUnit(vocabulary, numeral.prefix) : undefined);
    if (numeral.prefix && !unit) continue;
    for (const value of parseDecimals(numeral.body, vocabulary.decimalMarks)) {
      const baseAmount = { end, numeral, value, part: undefined, scale: undefined, unit, ending: '' };
      candidates.push(...interpretSuffix(vocabulary, passage, baseAmount));
    }
  }
  // Appended amounts are also visited, so each amount is extended one word at a time.
  for (const amount of candidates) {
    const { end, part, scale, unit, ending, value } = amount;
    if (ending || end === tokens.length || getBarrierBefore(passage, end, vocabulary.language)) continue;
    const { key } = tokens[end]!.word;
    const [nextPart, exponent] = [parseFraction(key), vocabulary.scales.get(key)];
    if (nextPart && !part && !scale && !value.fraction) candidates.push({ ...amount, end: end + 1, part: nextPart });
    // "1 lakh crore" and "mil millones" multiply twice, which their literal words already cover.
    if (exponent && !scale) candidates.push({ ...amount, end: end + 1, scale: { exponent, key } });
    if (unit) continue;
    const phrases = vocabulary.unitPhrases.find(tokens, end) ?? [{ end: end + 1, values: [findUnit(vocabulary, key)] }];
    for (const phrase of phrases)
      if (phrase.values[0]) candidates.push({ ...amount, end: phrase.end, unit: phrase.values[0] });
  }
  return candidates;
}
