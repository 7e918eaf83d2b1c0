import type { LanguageData, NumberRules } from '../data';
import { createNumberRules, splitWordList } from '../lists';

const VOWEL_SIGNS: Record<string, string> = { ಒ: 'ೊ', ಎ: 'ೆ', ಐ: 'ೈ', ಆ: 'ಾ', ಏ: 'ೇ' };

// Every numeral below 1,000 ends in a short u, which is dropped before a vowel. These are the stems without it.
const UNIT_STEMS = splitWordList('ಒಂದ ಎರಡ ಮೂರ ನಾಲ್ಕ ಐದ ಆರ ಏಳ ಎಂಟ ಒಂ(ಬ|ಭ)ತ್ತ');
const TEEN_STEMS = 'ಹತ್ತ ಹನ್ನೊಂದ ಹನ್ನೆರಡ ಹದಿಮೂರ ಹದಿನಾಲ್ಕ ಹದಿನೈದ ಹದಿನಾರ ಹದಿನೇಳ ಹದಿನೆಂಟ ಹತ್ತೊಂ(ಬ|ಭ)ತ್ತ';
const TEN_STEMS = splitWordList('ಇಪ್ಪತ ಮೂವತ ನಲ(|್)ವತ ಐವತ ಅರ(|ು)ವತ ಎಪ್ಪತ ಎಂ(ಬ|ಭ)ತ ತೊಂ(ಬ|ಭ)ತ').flatMap((stem) => {
  const joinUnit = (unit: string): string => {
    const sign = VOWEL_SIGNS[unit[0]!];
    return `${stem}(್ತ(|ು)_${unit}|${sign ? `್ತ${sign}${unit.slice(1)}` : `(|್ತ)್${unit}`})`;
  };
  return [`${stem}್ತ`, ...UNIT_STEMS.map(joinUnit)];
});
const STEMS = [...UNIT_STEMS, TEEN_STEMS, ...TEN_STEMS].join(' ');
const HUNDRED_PREFIXES =
  '(|ಒಂದು_) (ಇನ್|ಎರಡು_) (ಮುನ್|ಮೂರು_) (ನಾ|ನಾನ್|ನಾಲ್ಕು_) (ಐ|ಐದು_) ಆರ(ು|್) ಏಳ(ು|್) ಎಂಟ(ು|್) (ಒಂಬೈ|ಒಂಭೈ|ಒಂಬತ್ತು_)';

/** `ending` follows a stem that ends the number, and `scaleEnding` follows ಸಾವಿರ or ಲಕ್ಷ. */
function createRules(ending: string, scaleEnding: string): NumberRules {
  return {
    ...createNumberRules(STEMS, 1, 1, (stem) => stem + ending),
    ...createNumberRules(HUNDRED_PREFIXES, 100, 100, (prefix) => `${prefix}ನೂರ{${ending}}[(|ಾ|ು) >]`),
    1e3: `(ಒಂದು|) ಸಾವಿರ{${scaleEnding}}[(ದ|) >]`,
    2e3: `< ಸಾವಿರ{${scaleEnding}}[(ದ|) >]`,
    1e5: `(ಒಂದು|) ಲಕ್ಷ{${scaleEnding}}[(ದ|) >]`,
    2e5: `< ಲಕ್ಷ{${scaleEnding}}[(ದ|) >]`,
    1e7: '< ಕೋಟಿ[(|ಯ) >]',
  };
}

const kannada: LanguageData = {
  functionWords: `ಈ ಆ ಇದು ಅದು ಇವು ಅವು ನಾನು ನೀನು ಅವನು ಅವಳು ಅವರು ನಾವು ನೀವು ನನ್ನ ನಿನ್ನ ಅವರ ಮತ್ತು ಅಥವಾ ಆದರೆ ಹಾಗೂ ಎಂದು ಎಂಬ ಬಗ್ಗೆ
    ಜೊತೆ ಕೂಡ ಇದೆ`,
  negations: 'ಇಲ್ಲ ಅಲ್ಲ ಬೇಡ ಇಲ್ಲದೆ',
  negativeForms: /ಿಲ್ಲ$|.(?:ಬೇಡ|ಬೇಡಿ|ಬಾರದು)$/,
  sounds: 'ಸಂಗೀತ ನಗು ಚಪ್ಪಾಳೆ',
  repeats: true,
  joinsFreely: true,
  // The digit zero is typed for the anusvara, which it resembles.
  scriptVariants: { folds: [[/(?<=[\u0c85-\u0ccc])[೦0](?![\d೦-೯])/g, 'ಂ']] },
  transliteration: {
    script: 'Kannada',
    nativeWords: `ಒಂದು ಮೂರು ಆರು ಏಳು ಎಂಟು ನೂರು ಮನೆ ಊರು ನೀರು ಹಾಲು ಕಾಲು ಕೈ ಕಣ್ಣು ಬಾ ಹೋಗು ನೋಡು ಮಾಡು ಹೇಳು ಕೇಳು ಕೊಡು ಬಿಡು ಯಾರು ಏನು ಸರಿ ಬೇಕು
      ಬೇಡ ಮೇಲೆ ನಾಳೆ ಇಂದು ಅಂದು ಇನ್ನು ಹಣ ಜನ ಅಮ್ಮ ಅಪ್ಪ ಅಣ್ಣ ಹೂ ಮೀನು ಹಾಡು ಕಾಡು ನಾಡು ಸಾಕು ಬಾರಿ`,
    endings: 'ಗೆ ಕ್ಕೆ ಇಗೆ ಅಲ್ಲಿ ನಲ್ಲಿ ಯಲ್ಲಿ ದಲ್ಲಿ ಅನ್ನು ನ್ನು ಯನ್ನು ಇಂದ ನಿಂದ ಯಿಂದ ನ ಯ ಗಳು ಗಳ ಗಳನ್ನು ಗಳಲ್ಲಿ ಗಳಿಗೆ',
  },
  numbers: {
    cardinals: { 0: '(ಸೊನ್ನೆ|ಶೂನ್ಯ)', ...createRules('ು', '') },
    ordinals: { ...createRules('(ನೇ|ನೆಯ)', '(ನೇ|ನೆಯ|ದ)'), 1: '(ಮೊದಲ|(ಮೊದಲ|ಒಂದ)(ನೇ|ನೆಯ))' },
    ordinalSuffixes: { ನೇ: '', ನೆಯ: '' },
    point: '(ದಶಮಾಂಶ|ಪಾಯಿಂಟ್|ಬಿಂದು)',
    minus: 'ಮೈನಸ್',
    scales: { 3: 'ಸಾವಿರ', 5: 'ಲಕ್ಷ', 7: 'ಕೋಟಿ' },
    units: {
      '%': '(ಶೇಕಡಾ #|# (ಪ್ರತಿಶತ|ಶೇಕಡಾ))',
      '₹,rs,ರೂ': '# ರೂಪಾಯಿ(|ಗಳು)',
      $: '# ಡಾಲರ್',
      'km,ಕಿ ಮೀ': '# ಕಿಲೋ·ಮೀಟರ್',
      kg: '# (ಕೆಜಿ|ಕಿಲೋ(ಗ್ರಾಂ|))',
    },
    ambiguous: 'ಒಂದು ಏಳು ಹತ್ತು ಮೊದಲ',
  },
};

export default kannada;
