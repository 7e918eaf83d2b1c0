import { loadDictionary } from '../../languages/dictionaries';
import { getBaseLanguage } from '../../languages/registry';
import type { Rule } from './rule';

export const transliteration: Rule<'transliteration'> = {
  id: 'transliteration',
  label: 'Match words across scripts',
  kind: 'equivalence',
  description: 'An English word matches its spelling in an Indic script, and a word in kana matches its kanji.',
  examples: {
    te: ['పార్టీ', 'party'],
    hi: ['सॉफ़्टवेयर', 'software'],
    mr: ['बँक', 'bank'],
    bn: ['কম্পিউটার', 'computer'],
    ta: ['டிக்கெட்', 'ticket'],
    kn: ['ಕಂಪ್ಯೂಟರ್', 'computer'],
    ml: ['കമ്പ്യൂട്ടർ', 'computer'],
    ja: ['様々', 'さまざま'],
  },
  requiredData: 'second script',
  async prepare(context) {
    const { tag, data } = context.language;
    if (getBaseLanguage(tag) === 'ja') {
      const [module, dictionary] = await Promise.all([
        import('../transliteration/japanese-behavior'),
        loadDictionary('Japanese'),
      ]);
      return module.createJapaneseBehavior(context, dictionary);
    }
    if (!data.transliteration || !context.hasLatinLetters) return {};
    const [module, dictionary] = await Promise.all([
      import('../transliteration/indic-behavior'),
      loadDictionary('English'),
    ]);
    return module.createIndicBehavior(context, data.transliteration, dictionary);
  },
};
