import type { Rule } from './rule';

export const looseVariants: Rule<'looseVariants'> = {
  id: 'looseVariants',
  label: 'Unify loose variants',
  kind: 'rewrite',
  description: 'Also merges spellings that can differ in sound or meaning.',
  examples: {
    te: ['పుస్తకము', 'పుస్తకం'],
    hi: ['डॉलर', 'डालर'],
    ja: ['行なう', '行う'],
    ml: ['അവർക്കു', 'അവർക്ക്'],
    ar: ['مدرسة', 'مدرسه'],
    zh: ['學習', '学习'],
  },
  requiredData: 'loose variants',
  fold: async (context) => (await import('../variants')).createVariantFold(context, 'looseVariants'),
  prepare: async (context) => (await import('../variants')).createVariantPhraseBehavior(context, 'looseVariants'),
};
