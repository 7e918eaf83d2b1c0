import type { LanguageData } from './data';
import type { SpelloutRules } from './spellout';

export interface LanguageChoice {
  /** BCP 47. */
  tag: string;
  /** False when the tag is only the detector's likeliest guess. */
  sure: boolean;
}

export interface Language {
  tag: string;
  /** Whether the script puts spaces between words. */
  spaced: boolean;
  /** In lower case. Negations and numbers are content words, and are not listed. */
  functionWords: ReadonlySet<string>;
  /** Words whose final dot ends no sentence, in lower case and without that dot. */
  abbreviations: ReadonlySet<string>;
  /** Endings that may follow a keyword within a word. */
  caseEndings: readonly string[];
  data: LanguageData;
  /** Empty if CLDR has none. */
  spelloutRules: readonly SpelloutRules[];
}

/** What a scored token is called in the language `tag`. */
export function getTokenUnit(tag: string): 'word' | 'character' {
  return isSpacedLanguage(tag) ? 'word' : 'character';
}

export function isSpacedLanguage(tag: string): boolean {
  return !['ja', 'zh', 'yue', 'th', 'lo', 'km', 'my'].includes(new Intl.Locale(tag).language);
}
