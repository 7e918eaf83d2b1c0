import type { ListId } from '../../core/model/user-lists';

interface ListKind {
  name: string;
  description: string;
  /** A label and an example for each cell of a new entry. */
  cells: { label: string; example: string }[];
}

export const LIST_KINDS: Record<ListId, ListKind> = {
  replacements: {
    name: 'Replace',
    description: 'Rewrites a word or phrase in the reference and in every engine’s transcript before scoring.',
    cells: [
      { label: 'Find', example: 'Q and A' },
      { label: 'Replace with', example: 'questions and answers' },
    ],
  },
  equivalents: {
    name: 'Treat as equal',
    description: 'Any of these forms matches any other where they face each other. This can never add an error.',
    cells: [
      { label: 'One form', example: 'Jon' },
      { label: 'Another form', example: 'John' },
    ],
  },
  ignored: {
    name: 'Ignore',
    description: 'Removes a word or phrase from the reference and from every engine’s transcript before scoring.',
    cells: [{ label: 'Word or phrase', example: 'you know' }],
  },
  letters: {
    name: 'Letters',
    description:
      'Replaces a letter or a sequence of letters inside every word, on both sides. Leave the second cell empty to delete it.',
    cells: [
      { label: 'Letters', example: 'ƙ' },
      { label: 'Replace with', example: 'k' },
    ],
  },
  counted: {
    name: 'Count again',
    description:
      'These two forms are an error even where a rule would forgive them. With one form, a word that a rule removes is scored.',
    cells: [
      { label: 'One form', example: 'gonna' },
      { label: 'Another form', example: 'going to' },
    ],
  },
  loanwords: {
    name: 'Telugu loanwords',
    description:
      'Adds to the built-in loanwords, whose final ీ and ి match, also before endings. It needs the rule for script variants.',
    cells: [{ label: 'Loanword', example: 'పార్టీ' }],
  },
};
