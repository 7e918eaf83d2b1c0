import * as stopword from 'stopword';
import type { LanguageData } from './data';
import { splitWordList } from './lists';

/** The library lists many of these as stop words, but a lost negation must not get a function word's low weight. */
const NEGATIONS: Record<string, string> = {
  af: 'nie geen nooit niks nee',
  be: 'не ні няма ніколі',
  bg: 'не ни няма никога нищо',
  ca: 'no ni mai sense',
  cs: 'ne ani není nikdy nic',
  da: 'ikke ej aldrig ingen intet nej',
  el: 'δεν δε μην μη όχι ποτέ',
  et: 'ei mitte pole ära',
  eu: 'ez',
  fi: 'ei en et emme ette eivät älä',
  fil: 'hindi wala huwag',
  gu: 'નથી નહીં ના',
  hr: 'ne ni nije nikad ništa',
  hu: 'nem ne nincs sem soha',
  lt: 'ne nėra niekada',
  lv: 'ne nav nekad',
  ms: 'tidak bukan tak jangan belum',
  nb: 'ikke aldri ingen nei',
  no: 'ikke aldri ingen nei',
  pa: 'ਨਹੀਂ ਨਾ',
  sk: 'nie ani nikdy nič',
  sl: 'ne ni nikoli nič',
  sv: 'inte ej aldrig ingen inget inga nej',
  sw: 'si hapana hakuna',
  uk: 'не ні немає ніколи нічого',
  ur: 'نہیں نہ مت',
};

const DOTLESS_I: LanguageData = { lowerCaseFolds: [[/I/g, 'ı']], distinctLetters: 'çğöşü' };

/** Data that keeps the general rules safe in languages without a language file. */
const LANGUAGE_OVERRIDES: Record<string, LanguageData> = {
  az: DOTLESS_I,
  ca: { elisions: { fixed: 'aujourd' } },
  da: { distinctLetters: 'å' },
  et: { distinctLetters: 'äöõüšž' },
  fi: { distinctLetters: 'åäö' },
  hu: { distinctLetters: 'öőüű' },
  nb: { distinctLetters: 'å' },
  no: { distinctLetters: 'å' },
  sv: { distinctLetters: 'åäö' },
};

export function createFallbackLanguageData(language: string): LanguageData {
  // The lists are keyed by three-letter codes, which `Intl.Locale` canonicalizes.
  const matchesLanguage = (code: string): boolean => code.length === 3 && new Intl.Locale(code).language === language;
  const [, list] = Object.entries(stopword).find(([code]) => matchesLanguage(code)) ?? [];
  const words: string[] = Array.isArray(list) ? list : [];
  const negations = new Set(splitWordList(NEGATIONS[language]));
  return {
    functionWords: words.filter((word) => !negations.has(word) && !word.includes(' ')).join(' '),
    negations: NEGATIONS[language] ?? '',
    oneLetterWords: words.filter((word) => word.length === 1).join(' '),
    // Without a list of the repeats that are grammar, none is removed.
    repeats: true,
    ...LANGUAGE_OVERRIDES[language],
  };
}
