import { attachDetachedMarks } from '../tokens/detached-marks';
import type { Rule } from './rule';

// This rule affects tokenization, so tokens/lexicon.ts implements most of it.

export const unicode: Rule<'unicode'> = {
  id: 'unicode',
  label: 'Unify Unicode forms',
  kind: 'rewrite',
  description: 'Curly apostrophes, full-width letters, ligatures and invisible characters do not count.',
  examples: {
    en: ['we don’t know', "we don't know"],
    ja: ['ＡＩとﾊﾟｿｺﾝ', 'AIとパソコン'],
    fr: ['aujourd’hui', "aujourd'hui"],
  },
  prepare: ({ lexicon, mask }) => ({ edit: (text) => attachDetachedMarks(text, lexicon, mask) }),
};
