import type { LanguageData } from '../data';
import { createNumberRules, splitWordList } from '../lists';

const VOWEL_SIGNS = { അ: '', ആ: 'ാ', ഇ: 'ി', ഈ: 'ീ', ഉ: 'ു', ഊ: 'ൂ', എ: 'െ', ഏ: 'േ', ഒ: 'ൊ', ഓ: 'ോ' };
/** A word's last consonant takes the next word's first vowel. */
const FINALS = { '്': '', 'ം': 'മ', ൽ: 'ല', ൾ: 'ള', ർ: 'ര', ൻ: 'ന', ൺ: 'ണ' };

// Every numeral below 100 ends in a virama, which a vowel replaces. These are the stems without it.
const UNIT_STEMS = splitWordList('ഒന്ന രണ്ട മൂന്ന നാല അഞ്ച ആറ ഏഴ എട്ട ഒ(മ്പ|ൻപ)ത');
const TEEN_STEMS = 'പത്ത പതിനൊന്ന പന്ത്രണ്ട പതി(|ൻ)മൂന്ന പതിനാല പതിനഞ്ച പതിനാറ പതിനേഴ പതിനെട്ട പത്തൊ(മ്പ|ൻപ)ത';
const TEN_STEMS = splitWordList('ഇരുപത മുപ്പത നാൽ(പ്പ|പ)ത അ(മ്പ|ൻപ)ത അറുപത എഴുപത എൺപത തൊണ്ണൂറ').flatMap((stem) => {
  const oblique = `${stem}്${stem.at(-1)}`;
  const joinUnit = (unit: string): string => {
    const sign = (VOWEL_SIGNS as Record<string, string | undefined>)[unit[0]!];
    return `(${oblique}ി_${unit}${sign === undefined ? '' : `|${oblique}(|ിയ)${sign}${unit.slice(1)}`})`;
  };
  return [stem, ...UNIT_STEMS.map(joinUnit)];
});
const STEMS = [...UNIT_STEMS, TEEN_STEMS, ...TEN_STEMS].join(' ');
/** From 11,000 on. */
const THOUSAND_STEMS = splitWordList(STEMS)
  .slice(10)
  .map((stem) => `${stem}ാ`)
  .join(' ');

const malayalam: LanguageData = {
  functionWords: `ഒരു ഈ ആ അത് ഇത് അവ ഇവ ഞാൻ നീ അവൻ അവൾ അവർ ഞങ്ങൾ നമ്മൾ നിങ്ങൾ എന്റെ നിന്റെ അവന്റെ അവളുടെ അവരുടെ ആണ് ഉണ്ട്
    ആയി എന്ന എന്ന് എന്നാൽ പക്ഷേ അല്ലെങ്കിൽ കൂടെ വേണ്ടി നിന്ന് വരെ പോലെ കൊണ്ട് തന്നെ മാത്രം കൂടി`,
  negations: 'ഇല്ല അല്ല വേണ്ട അരുത് ഇല്ലാതെ',
  negativeForms: /ില്ല$|.രുത്$/,
  sounds: 'സംഗീതം ചിരി കയ്യടി',
  repeats: true,
  transliteration: {
    script: 'Malayalam',
    nativeWords: `ഇന്ന് അന്ന് ഒന്ന് രണ്ട് ആറ് എട്ട് നൂറ് ഓരോ എന്ത് ആര് പേര് വീട് നാട് കാട് പാൽ കാൽ കൈ കണ്ണ് മണ്ണ് മീൻ പൂ വാ പോ ശരി ഇനി പണി മണി
      പല ചില നല്ല അമ്മ മോൻ മോൾ പാട്ട് മേൽ മുൻ നാൾ ആൾ`,
    endings: 'ൽ ഇൽ യിൽ ന്റെ ഇന്റെ യുടെ ന് ഇന് ക്ക് ലേക്ക് ഇലേക്ക് ലെ ഇലെ കൾ ഉകൾ ഉം ഓട് ആണ്',
  },
  joinsFreely: true,
  sandhi: Object.entries(FINALS).flatMap(([final, consonant]) =>
    Object.entries(VOWEL_SIGNS).map(([vowel, sign]) => [new RegExp(`${final} ${vowel}`), consonant + sign] as const),
  ),
  scriptVariants: {
    folds: [
      [/ൌ/g, 'ൗ'],
      [/ൻ്?റ/g, 'ന്റ'],
      [/ൎ/g, 'ർ'],
      // The older spelling doubles these after r.
      [/ർ([ഗജണദബമയവ])്\1/g, 'ർ$1'],
    ],
  },
  looseVariants: { folds: [[/(?<=..)ു്?$/, '്']] },
  numbers: {
    cardinals: {
      ...createNumberRules(STEMS, 1, 1, (stem) => `${stem}്`),
      0: 'പൂജ്യം',
      1: '(ഒന്ന്|ഒരു)',
      ...createNumberRules('നൂ ഇരുന(്ന|)ൂ മുന്നൂ നാനൂ അഞ്ഞൂ അറുന(്ന|)ൂ എഴുന(്ന|)ൂ എണ്ണൂ', 100, 100, (stem) => `${stem}റ്[റി >]`),
      900: 'തൊള്ളായിര{ം}[ത്തി >]',
      ...createNumberRules(
        `ആ രണ്ടാ മൂവാ നാലാ അയ്യാ ആറാ ഏഴാ എണ്ണാ ഒ(മ്പ|ൻപ)താ പതിനാ ${THOUSAND_STEMS}`,
        1e3,
        1e3,
        (stem) => `${stem}യിര{ം}[ത്തി >]`,
      ),
      1e5: '< ലക്ഷ{ം}[ത്തി >]',
      1e7: '< കോടി[ >]',
    },
    point: '(ദശാംശം|പോയിന്റ്)',
    minus: 'മൈനസ്',
    scales: { 3: 'ആയിരം' },
    units: { '%': '# ശതമാനം', '₹,rs,രൂ': '# രൂപ', $: '# ഡോളർ', km: '# കിലോമീറ്റർ', kg: '# കിലോ(ഗ്രാം|)' },
    ambiguous: 'ആറ്',
  },
};

export default malayalam;
