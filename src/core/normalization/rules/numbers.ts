import type { Rule } from './rule';

export const numbers: Rule<'numbers'> = {
  id: 'numbers',
  label: 'Match numbers',
  kind: 'equivalence',
  description: 'Digits match the words that say them: years, money, percentages, times and phone numbers.',
  examples: {
    en: ['$2.5 million', 'two point five million dollars'],
    es: ['25 %', 'veinticinco por ciento'],
    pt: ['250', 'duzentos e cinquenta'],
    fr: ['97', 'quatre-vingt-dix-sept'],
    de: ['21', 'einundzwanzig'],
    it: ['23', 'ventitré'],
    ja: ['2024年', '二千二十四年'],
    zh: ['50%', '百分之五十'],
    te: ['2,00,000', 'రెండు లక్షలు'],
    hi: ['25', 'पच्चीस'],
    tr: ['%50', 'yüzde elli'],
  },
  requiredData: 'number readings',
  prepare: async (context) => (await import('../numbers/behavior')).createNumberBehavior(context),
};
