export interface ErrorKindDescription {
  label: string;
  rule: string;
  /** Arises only in some scripts or under some settings, so it is shown only when it has errors. */
  occasional?: boolean;
}

/** An error is of the first kind whose rule it meets. */
export const ERROR_KINDS = {
  formatting: {
    label: 'Case or marks',
    rule: 'The words differ only in case, accents or punctuation.',
    occasional: true,
  },
  split: { label: 'Split or joined', rule: 'Up to four words have the same letters, or nearly, divided differently.' },
  number: { label: 'Number', rule: 'Either word is a number, in digits or in words.' },
  repetition: {
    label: 'Repetition',
    rule: 'A deleted or inserted word repeats its neighbours, or is a word that was cut off.',
    occasional: true,
  },
  negation: { label: 'Negation', rule: 'Only one side of the error is a negation.', occasional: true },
  name: {
    label: 'Name or keyword',
    rule: 'Either word is part of a keyword, or the reference usually writes its word with a capital inside a sentence.',
  },
  script: { label: 'Other script', rule: 'The two words are written in different scripts.', occasional: true },
  vowelLength: { label: 'Vowel length', rule: 'The words differ only in short and long vowels.', occasional: true },
  aspiration: {
    label: 'Aspiration',
    rule: 'The words differ only in plain and aspirated consonants.',
    occasional: true,
  },
  doubling: { label: 'Doubling', rule: 'The words differ only in single and double consonants.', occasional: true },
  nasal: {
    label: 'Nasal',
    rule: 'The words differ only in a nasal before a consonant, an anusvara, or which nasal they have.',
    occasional: true,
  },
  functionWord: {
    label: 'Function word',
    rule: 'Every word in the error is an article, pronoun, preposition or the like.',
  },
  ending: { label: 'Word ending', rule: 'The words share at least their first half, and end differently.' },
  nearSpelling: { label: 'Near spelling', rule: 'At most one letter in four differs, or a final u faces a virama.' },
  other: { label: 'Other', rule: 'None of the rules above applies.' },
} satisfies Record<string, ErrorKindDescription>;

export type ErrorKind = keyof typeof ERROR_KINDS;

export const ERROR_KIND_IDS = Object.keys(ERROR_KINDS) as ErrorKind[];
