import type { Rule } from './rule';

export const overlap: Rule<'overlap'> = {
  id: 'overlap',
  label: 'Allow overlapping turns',
  kind: 'graph',
  description: 'Where the reference’s times show that speakers overlap, their words may be interleaved in any way.',
  examples: { en: ['it hurts ‖ okay', 'it okay hurts'] },
};
