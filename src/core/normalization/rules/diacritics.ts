import type { Rule } from './rule';

const LATIN_WITH_MARKS = /\p{sc=Latin}\p{M}*/gu;
const ARABIC_AND_HEBREW_VOWELS = /[\u064b-\u0652\u0670\u05b0-\u05bc]/g;

export const diacritics: Rule<'diacritics'> = {
  id: 'diacritics',
  label: 'Ignore accents',
  kind: 'rewrite',
  description: 'Accents on Latin letters do not count, which merges words such as sí and si.',
  examples: {
    en: ['café', 'cafe'],
    es: ['está', 'esta'],
    fr: ['élève', 'eleve'],
  },
  fold({ language }) {
    const distinctLetters = (language.data.distinctLetters ?? '').split('');
    const preservedLetters = new Set([
      ...distinctLetters,
      ...distinctLetters.map((letter) => letter.toUpperCase()),
      'İ',
    ]);
    const stripMarks = (letter: string): string =>
      preservedLetters.has(letter.normalize('NFC')) ? letter : letter.normalize('NFD').replace(/\p{M}/gu, '');
    return (text) =>
      /[^ -~]/.test(text) ? text.replace(LATIN_WITH_MARKS, stripMarks).replace(ARABIC_AND_HEBREW_VOWELS, '') : text;
  },
};
