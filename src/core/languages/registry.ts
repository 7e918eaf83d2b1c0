import { memoizeOnce } from '../utils/memoize';
import { SPELLOUT_LANGUAGES } from './spellout';

export interface SupportedLanguage {
  tag: string;
  name: string;
  /** The ids of the data-dependent rules that this language has data for. */
  supportedRules: string[];
}

const WORD_RULES = ['numbers', 'urls', 'spelling'];
const VARIANT_RULES = ['scriptVariants', 'looseVariants'];

/** Each has its data in files/TAG.ts. */
export const LANGUAGES: readonly SupportedLanguage[] = [
  { tag: 'en', name: 'English', supportedRules: [...WORD_RULES, 'fillers', 'contractions'] },
  { tag: 'es', name: 'Spanish', supportedRules: [...WORD_RULES, 'fillers'] },
  { tag: 'pt', name: 'Portuguese', supportedRules: [...WORD_RULES, 'fillers'] },
  { tag: 'fr', name: 'French', supportedRules: [...WORD_RULES, 'fillers'] },
  { tag: 'de', name: 'German', supportedRules: [...WORD_RULES, 'fillers'] },
  { tag: 'it', name: 'Italian', supportedRules: [...WORD_RULES, 'fillers'] },
  { tag: 'ja', name: 'Japanese', supportedRules: [...WORD_RULES, ...VARIANT_RULES, 'fillers', 'transliteration'] },
  { tag: 'te', name: 'Telugu', supportedRules: [...WORD_RULES, ...VARIANT_RULES, 'transliteration'] },
  { tag: 'hi', name: 'Hindi', supportedRules: [...WORD_RULES, ...VARIANT_RULES, 'transliteration'] },
  { tag: 'zh', name: 'Chinese', supportedRules: [...WORD_RULES, 'fillers', 'looseVariants'] },
  { tag: 'yue', name: 'Cantonese', supportedRules: [...WORD_RULES, 'fillers', 'looseVariants'] },
  { tag: 'ko', name: 'Korean', supportedRules: [...WORD_RULES, 'fillers'] },
  { tag: 'ru', name: 'Russian', supportedRules: [...WORD_RULES, 'fillers', 'scriptVariants'] },
  { tag: 'vi', name: 'Vietnamese', supportedRules: [...WORD_RULES, 'fillers', 'scriptVariants'] },
  { tag: 'id', name: 'Indonesian', supportedRules: [...WORD_RULES, 'fillers'] },
  { tag: 'nl', name: 'Dutch', supportedRules: [...WORD_RULES, 'fillers'] },
  { tag: 'pl', name: 'Polish', supportedRules: [...WORD_RULES, 'fillers'] },
  { tag: 'fa', name: 'Persian', supportedRules: [...WORD_RULES, 'fillers', ...VARIANT_RULES] },
  { tag: 'he', name: 'Hebrew', supportedRules: ['numbers', 'scriptVariants'] },
  { tag: 'ro', name: 'Romanian', supportedRules: ['numbers', 'scriptVariants'] },
  { tag: 'th', name: 'Thai', supportedRules: ['numbers', 'scriptVariants'] },
  { tag: 'ar', name: 'Arabic', supportedRules: [...WORD_RULES, 'fillers', ...VARIANT_RULES] },
  { tag: 'tr', name: 'Turkish', supportedRules: [...WORD_RULES, 'fillers'] },
  { tag: 'ml', name: 'Malayalam', supportedRules: ['numbers', ...VARIANT_RULES, 'transliteration'] },
  { tag: 'ta', name: 'Tamil', supportedRules: ['numbers', 'transliteration'] },
  { tag: 'kn', name: 'Kannada', supportedRules: ['numbers', 'scriptVariants', 'transliteration'] },
  { tag: 'bn', name: 'Bengali', supportedRules: ['transliteration'] },
  { tag: 'mr', name: 'Marathi', supportedRules: ['transliteration'] },
];

/** "pt" of "pt-BR". */
export function getBaseLanguage(tag: string): string {
  return new Intl.Locale(tag).language;
}

export function findSupportedLanguage(tag: string): SupportedLanguage | undefined {
  const base = getBaseLanguage(tag);
  return LANGUAGES.find((language) => language.tag === base);
}

/** Whether there is data for the rule `ruleId` in the language of `tag`, in its file or in CLDR. */
export function supportsRule(tag: string, ruleId: string): boolean {
  if (ruleId === 'numbers' && SPELLOUT_LANGUAGES.has(getBaseLanguage(tag))) return true;
  return findSupportedLanguage(tag)?.supportedRules.includes(ruleId) ?? false;
}

const getDisplayNames = memoizeOnce(
  () => new Intl.DisplayNames('en', { type: 'language', languageDisplay: 'standard' }),
);

/** The English name of any language, with its region if the tag has one. */
export function getLanguageName(tag: string): string {
  // A short English run needs no other `Intl` service, and the first one takes 10 ms to load.
  return tag === 'en' ? 'English' : (getDisplayNames().of(tag) ?? tag);
}
