import type { Language } from '../../languages/language';
import type { NumberData } from '../../languages/data';
import { splitWordList } from '../../languages/lists';
import { createChoice, OPTIONAL_SPACE, type Verbalization } from '../respell/verbalization';
import { verbalizeTemplate } from '../respell/template';
import type { TokenizedPassage } from '../tokens/gaps';
import type { Lexicon } from '../tokens/lexicon';
import { PhraseTable } from '../tokens/phrase-table';
import { tokenizePhrase } from '../tokens/tokenize';
import type { Word } from '../tokens/word';
import type { NumberGrammar } from './grammar';
import { getDecimalMarks } from './numeral';
import { findScales } from './scales';

export interface NumberUnit {
  /** The first of its written forms. */
  sign: string;
  template: string;
  isCurrency: boolean;
}

/** A language's number data, indexed. */
export interface NumberVocabulary {
  language: Language;
  lexicon: Lexicon;
  /** With the words of the CLDR rules where the language file has none. */
  data: NumberData & { minus: string; point: string };
  grammar: NumberGrammar;
  decimalMarks: string;
  /** By each written form, as keys joined by spaces. */
  units: Map<string, NumberUnit>;
  /** The units that need a final dot, by their form without it. */
  dottedUnits: Map<string, NumberUnit>;
  unitPhrases: PhraseTable<NumberUnit>;
  /** Powers of ten by their words and abbreviations. */
  scales: Map<string, number>;
  scaleWords: Map<number, string[]>;
  /** Names and their abbreviations. */
  months: Map<string, string[]>;
  /** Whether a number word is also an article or another word. */
  isAmbiguous: (key: string) => boolean;
  /** Whether `key` may start a unit or sign that is written before its number. */
  canPrecedeNumber: (key: string) => boolean;
}

/** An idiom's numeral is at most this far from its ends. */
const IDIOM_MARGIN = 3;
const CURRENCY_CODES = new Set(['chf', 'zł', 'rp', 'ron']);

/** Maps each abbreviation to the names that it starts, and each name to none. */
function indexMonths(names: readonly string[], abbreviations: readonly string[]): Map<string, string[]> {
  return new Map([
    ...abbreviations.map((key): [string, string[]] => [key, names.filter((name) => name.startsWith(key))]),
    ...names.map((name): [string, string[]] => [name, []]),
  ]);
}

export function createNumberVocabulary(language: Language, lexicon: Lexicon, grammar: NumberGrammar): NumberVocabulary {
  const { minus, point } = grammar.getRules();
  const data = { ...language.data.numbers, minus, point };
  const units = new Map<string, NumberUnit>();
  const dottedUnits = new Map<string, NumberUnit>();
  const unitPhrases = new PhraseTable<NumberUnit>();
  for (const [list, template] of Object.entries(data.units ?? {})) {
    const forms = list.split(',');
    const unit = { sign: forms[0]!, template, isCurrency: /\p{Sc}/u.test(forms[0]!) || CURRENCY_CODES.has(forms[0]!) };
    for (const form of forms) {
      units.set(form, unit);
      if (form.endsWith('.')) dottedUnits.set(form.slice(0, -1), unit);
      else unitPhrases.add(tokenizePhrase(lexicon, form), unit);
    }
  }
  const scales = findScales(language, grammar);
  const scaleWords = new Map<number, string[]>();
  for (const [word, exponent] of scales) scaleWords.getOrInsert(exponent, []).push(word);
  const ambiguousWords = new Set(splitWordList(data.ambiguous));
  const prefixTemplates = Object.values(data.units ?? {})
    .filter((template) => !/^#[^#]*$/.test(template))
    .join(' ');
  return {
    language,
    lexicon,
    data,
    grammar,
    decimalMarks: getDecimalMarks(language.tag),
    units,
    dottedUnits,
    unitPhrases,
    scales,
    scaleWords,
    months: indexMonths(splitWordList(data.months), splitWordList(data.monthAbbreviations)),
    isAmbiguous: (key) => ambiguousWords.has(key) || language.functionWords.has(key),
    canPrecedeNumber: (key) =>
      units.has(key) || dottedUnits.has(key) || /\p{Sc}/u.test(key) || prefixTemplates.includes(key),
  };
}

/** A sign that the language has no word for still matches itself on either side of the amount. */
export function findUnit({ units }: NumberVocabulary, form: string): NumberUnit | undefined {
  const isCurrency = /^[a-z]{0,2}\p{Sc}$/u.test(form);
  return (
    units.get(form) ??
    (isCurrency || /^[%‰°]$/.test(form) ? { sign: form, template: `# ${form}`, isCurrency } : undefined)
  );
}

/** In a text without capitals, "mw" may be mW as well as MW, and "mb" Mb as well as MB. */
export function findCaseSensitiveUnit({ units }: NumberVocabulary, { written }: Word): NumberUnit | undefined {
  const [, prefix, initial, rest] = /(?:^|\d)([kmg])([a-z])([a-z]?)$/.exec(written) ?? [];
  if (!initial) return undefined;
  return units.get(initial === 'b' ? `${prefix!.toUpperCase()}b${rest}` : `${prefix}${initial.toUpperCase()}${rest}`);
}

/** Whether two unit symbols can denote one unit: $ may be US$, and ° may be °C. */
export function areUnitsCompatible(first: string, second: string): boolean {
  const isGeneralForm = (general: string, specific: string): boolean =>
    /^[$°]$/.test(general) && specific.includes(general);
  return first === second || isGeneralForm(first, second) || isGeneralForm(second, first);
}

/** Whether tokens `start` to `end` (exclusive) are numerals within a word that is not a number, such as 一緒. */
export function isIdiom({ data }: NumberVocabulary, passage: TokenizedPassage, start: number, end: number): boolean {
  if (!data.idioms) return false;
  const from = Math.max(0, start - IDIOM_MARGIN);
  const keys = passage.tokens
    .slice(from, end + IDIOM_MARGIN)
    .map(({ word }) => (word.key.length === 1 ? word.key : '_'));
  return keys
    .join('')
    .matchAll(data.idioms)
    .some(({ 0: idiom, index }) => index <= start - from && end - from <= index + idiom.length);
}

export function verbalizeWithUnit({ template, sign }: NumberUnit, amount: Verbalization): Verbalization {
  return createChoice(
    verbalizeTemplate(template, { '#': amount }),
    amount !== '' && /\P{L}/u.test(sign) && [amount, OPTIONAL_SPACE, sign],
  );
}
