import { createListVerbalizer } from '../respell/list-verbalizer';
import { createContractionRestyler } from '../restyle/contractions';
import type { Rule } from './rule';

export const contractions: Rule<'contractions'> = {
  id: 'contractions',
  label: 'Match contractions',
  kind: 'equivalence',
  description: 'A short form matches its long form. A possessive is never “is”.',
  examples: {
    en: ["we don't", 'we do not'],
  },
  requiredData: 'optional contractions',
  prepare(context) {
    const { contractions: shortForms } = context.language.data;
    if (!shortForms) return {};
    return { verbalizer: createListVerbalizer(context, { shortForms }), restyler: createContractionRestyler(context) };
  },
};
