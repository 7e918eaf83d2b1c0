import type { WordJoiner, Verbalizer } from '../respell/verbalization';
import type { Rule } from './rule';

/** STRASSE may be Straße, and in Switzerland any ss may be; but Massen is not Maßen. */
function createSharpSJoiner(mask: bigint, isSwiss: boolean): WordJoiner {
  return {
    mask,
    join(joinedWord, { tokens }, start) {
      if (!joinedWord.key.includes('ß')) return -1;
      const { key, written } = tokens[start]!.word;
      return key === joinedWord.key.replaceAll('ß', 'ss') && (isSwiss || written === written.toUpperCase())
        ? start + 1
        : -1;
    },
  };
}

/** In Turkish text, the I of IBM is not a dotless ı. */
function createForeignIVerbalizer(mask: bigint, foreignWord: RegExp): Verbalizer {
  return {
    mask,
    appliesTo: ({ key, written }) => written.includes('I') && foreignWord.test(key),
    getSpans: ({ tokens }, start) => [{ end: start + 1, verbalization: tokens[start]!.word.key.replaceAll('ı', 'i') }],
  };
}

export const letterCase: Rule<'case'> = {
  id: 'case',
  label: 'Ignore case',
  kind: 'rewrite',
  description: 'Capital and small letters are the same, by the rules of the text’s language.',
  examples: {
    en: ['New York', 'new york'],
    tr: ['İSTANBUL', 'istanbul'],
  },
  prepare({ language: { tag, data }, mask }) {
    if (data.foreignWord) return { verbalizer: createForeignIVerbalizer(mask, data.foreignWord) };
    return data.hasSharpS
      ? { joiner: createSharpSJoiner(mask, ['CH', 'LI'].includes(new Intl.Locale(tag).region ?? '')) }
      : {};
  },
};
