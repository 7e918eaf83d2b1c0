import type { MatchedRange } from '../respell/verbalization';
import { containsDigit } from '../token';
import { getGapBefore } from '../tokens/gaps';
import type { NumberAnalyzer } from './analyzer';
import { formatValue } from './quantity-parser';
import { areUnitsCompatible } from './vocabulary';

const CODE = /[a-z]\D?\d/;
const CLOCK_TIME = /^\d+h\d\d/;

/** The numbers of a token range, in order. */
interface RangeNumbers {
  values: string[];
  /** The same, with each numeral split at its separators: 10 and 30 for "10:30". */
  groups: string[];
  /** The range has Latin letters before digits within one token. */
  hasCode: boolean;
  /** The range has a numeral that `values` does not represent, such as a fraction. */
  isIncomplete: boolean;
}

/** The minutes of a whole hour may be left out. */
const toSortedKey = (numbers: readonly string[]): string =>
  numbers
    .filter((digits) => digits !== '00')
    .map(Number)
    .toSorted((a, b) => a - b)
    .join();

/**
 * Returns the test that two ranges with a shared verbalization also have the same written quantities. Words cannot show
 * whether "twenty thirty" is one number or "five pounds" a weight, but digits and symbols on both sides do.
 */
export function createQuantityCheck(analyzer: NumberAnalyzer): (first: MatchedRange, second: MatchedRange) => boolean {
  const { vocabulary, parseQuantities, digitRuns, spokenParser } = analyzer;
  const { language } = vocabulary;

  function haveCompatibleUnits(first: MatchedRange, second: MatchedRange): boolean {
    const [units, otherUnits] = [first, second].map(({ consumedSpans }) =>
      consumedSpans.flatMap(({ unit }) => unit ?? []),
    );
    if (units!.length === 0 || otherUnits!.length === 0) return true;
    // An amount of a currency is also written in its hundredths.
    const isCompatible = (unit: string, other: string): boolean =>
      areUnitsCompatible(unit, other) || [unit, other].some((sign) => sign === '¢' || sign === 'p');
    return units!.some((unit) => otherUnits!.some((other) => isCompatible(unit, other)));
  }

  /** Whether `range` has one number and no code, so that a shared verbalization already proves its value. */
  function hasOneNumber({ cache: { passage }, start, end }: MatchedRange): boolean {
    let numberCount = 0;
    for (let index = start; index < end; index++) {
      const { key, hasDigit, parts } = passage.tokens[index]!.word;
      if (parts || (hasDigit && CODE.test(key))) return false;
      if (hasDigit || (spokenParser.isNumber(key) && !vocabulary.scales.has(key))) numberCount++;
    }
    return numberCount === 1;
  }

  function parseRange({ cache: { passage }, start, end }: MatchedRange): RangeNumbers {
    const numbers: RangeNumbers = { values: [], groups: [], hasCode: false, isIncomplete: false };
    for (let index = start; index < end; index++) {
      const { key, hasDigit, parts } = passage.tokens[index]!.word;
      const [quantity] = parts || CLOCK_TIME.test(key) ? [] : parseQuantities(passage, index, end);
      if (quantity && (quantity.end > index + 1 || !language.functionWords.has(key))) {
        const value = formatValue(quantity);
        numbers.values.push(value);
        const isSeparated = quantity.numeral && (quantity.kind === 'time' || quantity.value.fraction);
        numbers.groups.push(...(isSeparated ? quantity.numeral!.body.match(/\d+/g)! : [value]));
        index = quantity.end - 1;
      } else if (hasDigit) {
        const groups = key.match(/\d+/g)!;
        numbers.values.push(...groups);
        numbers.groups.push(...groups);
        if (CODE.test(key) && !CLOCK_TIME.test(key)) numbers.hasCode = true;
        else if (!/^[\d ]+$/.test(key)) numbers.isIncomplete = true;
      } else if (/\p{N}/u.test(key)) numbers.isIncomplete = true;
    }
    return numbers;
  }

  /** Whether the boundaries between the numbers of `range` carry no meaning. */
  function hasArbitraryGrouping({ cache: { passage }, start, end }: MatchedRange): boolean {
    const { word } = passage.tokens[start]!;
    const runs = word.parts
      ? digitRuns.findRuns({ transcript: { text: word.written }, tokens: word.parts }, 0, word.parts.length)
      : digitRuns.findRuns(passage, start, end);
    // In a script without spaces, engines put them anywhere.
    return runs.some(
      ({ groups, isDigitString }) =>
        isDigitString ||
        (!language.spaced &&
          groups.length > 1 &&
          groups.slice(1).every((group) => getGapBefore(passage, group.start) === ' ')),
    );
  }

  return (first, second) => {
    const ranges = [first, second];
    if (ranges.some(({ consumedSpans }) => consumedSpans.some(({ entry }) => entry))) return true;
    if (!haveCompatibleUnits(first, second)) return false;
    if (!ranges.every(({ cache, start, end }) => containsDigit(cache.passage.tokens, start, end))) return true;
    if (ranges.every(hasOneNumber)) return true;
    const [one, other] = [parseRange(first), parseRange(second)];
    // The letter O is read like a zero, but BA1O7 is not BA107.
    if (one.hasCode && other.hasCode) return one.groups.join('') === other.groups.join('');
    if (one.hasCode || other.hasCode || one.isIncomplete || other.isIncomplete) return true;
    if (one.values.length <= 1 && other.values.length <= 1) return true;
    const keys = [one.values, one.groups].map(toSortedKey);
    if ([other.values, other.groups].some((numbers) => keys.includes(toSortedKey(numbers)))) return true;
    return (
      (one.values.length > 1 && hasArbitraryGrouping(first)) ||
      (other.values.length > 1 && hasArbitraryGrouping(second))
    );
  };
}
