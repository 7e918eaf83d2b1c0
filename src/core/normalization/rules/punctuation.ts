import { attachGradeSigns } from '../tokens/grades';
import type { Rule } from './rule';

// This rule affects tokenization, so tokens/lexicon.ts implements most of it.

export const punctuation: Rule<'punctuation'> = {
  id: 'punctuation',
  label: 'Ignore punctuation',
  kind: 'rewrite',
  description: 'Silent marks do not count. Spoken ones stay, as in 3.5, -5, C++ and we’re.',
  examples: {
    en: ['Well, yes!', 'Well yes'],
    es: ['¿Cómo estás?', 'Cómo estás'],
    ja: ['はい、そうです。', 'はいそうです'],
    hi: ['वह घर गया।', 'वह घर गया'],
    te: ['ఎలా ఉన్నారు?', 'ఎలా ఉన్నారు'],
  },
  prepare: ({ language }) => ({ edit: (text) => attachGradeSigns(text, language.data.gradeCue) }),
};
