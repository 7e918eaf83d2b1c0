import type { Language } from '../../languages/language';
import { applyFolds } from '../../languages/lists';
import { LARGE_VALUE_BOUNDS, memoizeByString } from '../../utils/memoize';
import { verbalizeTemplate } from '../respell/template';
import { createChoice, OPTIONAL_SPACE, type Verbalization } from '../respell/verbalization';
import { compileLanguageRules, type LanguageRules, type NumberKind } from './rules/language-rules';
import { MAX_EXACT_DIGITS } from './rules/rule-set';
import { spellNumber } from './rules/speller';

/** Spells out strings of ASCII digits. In a language without rules, digits are verbalized as themselves. */
export interface NumberGrammar {
  /** Compiles the rules on the first call. */
  getRules(): LanguageRules;
  /** Applies the language's safe letter variants, whether or not `scriptVariants` is enabled. */
  foldLetters: (key: string) => string;
  verbalizeCardinal: (digits: string) => Verbalization;
  verbalizeOrdinal(digits: string): Verbalization | null;
  /** As a year is read: nineteen oh five. */
  verbalizeInHundreds(digits: string): Verbalization | null;
  verbalizeDigit(digit: string): Verbalization;
  verbalizeDigitByDigit(digits: string): Verbalization;
  /** Any of the above but the ordinal, for digits within a name or a code. */
  verbalizeInteger(digits: string): Verbalization;
  verbalizeTime(hour: number, minutes: number): Verbalization | null;
}

export function createGrammar(language: Language): NumberGrammar {
  const { numbers: data, scriptVariants } = language.data;
  let rules: LanguageRules | undefined;
  const getRules = (): LanguageRules => (rules ??= compileLanguageRules(language));

  const createSpeller = (kind: NumberKind): ((digits: string) => Verbalization | null) =>
    memoizeByString(
      (digits) => (digits.length > MAX_EXACT_DIGITS ? null : spellNumber(getRules().ruleSets[kind], Number(digits))),
      LARGE_VALUE_BOUNDS,
    );
  const spellCardinal = createSpeller('cardinal');
  const spellOrdinal = createSpeller('ordinal');
  const spellYear = createSpeller('year');

  const verbalizeCardinal = (digits: string): Verbalization =>
    digits.length > MAX_EXACT_DIGITS ? verbalizeDigitByDigit(digits) : (spellCardinal(digits) ?? digits);
  const digitTemplates: Record<string, string | undefined> = { ...data?.digits, 0: data?.zero };
  const verbalizeDigit = (digit: string): Verbalization =>
    digitTemplates[digit] ? verbalizeTemplate(digitTemplates[digit]) : verbalizeCardinal(digit);
  const verbalizeDigitByDigit = (digits: string): Verbalization =>
    digits.split('').map((digit) => [verbalizeDigit(digit), OPTIONAL_SPACE]);

  function verbalizeInHundreds(digits: string): Verbalization | null {
    // "Twenty hundred" is not used.
    return digits.length < 3 || digits.length > 4 || digits.endsWith('000') ? null : spellYear(digits);
  }

  return {
    getRules,
    foldLetters: scriptVariants?.folds ? memoizeByString((key) => applyFolds(key, scriptVariants.folds)) : (key) => key,
    verbalizeCardinal,
    verbalizeInHundreds,
    verbalizeDigit,
    verbalizeDigitByDigit,
    verbalizeOrdinal: (digits) => (Number(digits) > 0 ? spellOrdinal(digits) : null),
    verbalizeInteger: (digits) =>
      digits[0] === '0'
        ? verbalizeDigitByDigit(digits)
        : createChoice(
            verbalizeCardinal(digits),
            verbalizeInHundreds(digits),
            digits.length > 1 && verbalizeDigitByDigit(digits),
          ),
    verbalizeTime: (hour, minutes) => spellNumber(getRules().ruleSets.time, hour * 100 + minutes),
  };
}
