import type { Rule } from './rule';

export const scriptVariants: Rule<'scriptVariants'> = {
  id: 'scriptVariants',
  label: 'Unify script variants',
  kind: 'rewrite',
  description: 'Two ways in which a script writes the same sounds are the same.',
  examples: {
    te: ['పార్టీ', 'పార్టి'],
    hi: ['हिन्दी', 'हिंदी'],
    ja: ['コンピューター', 'コンピュータ'],
    ml: ['പൂർണ്ണം', 'പൂർണം'],
    th: ['เเมว', 'แมว'],
    ru: ['ещё', 'еще'],
    vi: ['hoá', 'hóa'],
    fa: ['کتاب', 'كتاب'],
    ar: ['أحمد', 'احمد'],
  },
  requiredData: 'script variants',
  fold: async (context) => (await import('../variants')).createVariantFold(context, 'scriptVariants'),
  prepare: async (context) => (await import('../variants')).createVariantPhraseBehavior(context, 'scriptVariants'),
};
