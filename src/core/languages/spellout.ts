/** The spell-out rules of one CLDR locale, in Unicode's rule-based number format. */
export interface SpelloutRules {
  locale: string;
  source: string;
}

/** Languages whose rules CLDR lists under another code. */
const CLDR_LANGUAGES: Record<string, string> = { nb: 'no' };
/** `root` has only digits, and the English language file has the Indian scales. */
const UNUSED_LOCALES = new Set(['root', 'en-IN']);

const getLocale = (path: string): string => /(\w+)-SpelloutRules/.exec(path)![1]!.replace('_', '-');

// Only the paths are bundled here, so that the page's thread knows the languages without importing their rules.
const LOCALES = Object.keys(import.meta.glob('/node_modules/cldr-rbnf/rbnf/*-SpelloutRules.txt', { exhaustive: true }))
  .map(getLocale)
  .filter((locale) => !UNUSED_LOCALES.has(locale));

/** The languages that CLDR has spell-out rules for. */
export const SPELLOUT_LANGUAGES: ReadonlySet<string> = new Set([
  ...LOCALES.map((locale) => locale.split('-')[0]!),
  ...Object.keys(CLDR_LANGUAGES),
]);

/** Loads the rules of every region and script of `language`, since a transcript rarely states its own. */
export function loadSpelloutRules(language: string): Promise<SpelloutRules[]> {
  const loaders = import.meta.glob<string>('/node_modules/cldr-rbnf/rbnf/*-SpelloutRules.txt', {
    query: '?raw',
    import: 'default',
    exhaustive: true,
  });
  return Promise.all(
    Object.entries(loaders).flatMap(([path, loadSource]) => {
      const locale = getLocale(path);
      const isRequested = LOCALES.includes(locale) && locale.split('-')[0] === (CLDR_LANGUAGES[language] ?? language);
      return isRequested ? loadSource().then((source) => ({ locale, source })) : [];
    }),
  );
}
