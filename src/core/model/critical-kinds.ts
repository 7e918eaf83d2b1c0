export const CRITICAL_KIND_IDS = ['negation', 'number', 'name', 'dropped', 'invented', 'loop'] as const;
export type CriticalKind = (typeof CRITICAL_KIND_IDS)[number];

/** The minimum token count of a dropped, invented or repeated passage. */
export const MIN_PASSAGE_LENGTH = { spaced: 5, unspaced: 10 };

export const CRITICAL_KINDS: Record<CriticalKind, { label: string; pluralLabel: string; rule: string }> = {
  negation: {
    label: 'Negation',
    pluralLabel: 'Negations',
    rule: 'A run of errors loses or adds a negation. One negation for another, or a lost repetition, does not count.',
  },
  number: {
    label: 'Number',
    pluralLabel: 'Numbers',
    rule: 'A quantity is lost, added, or changed in value, sign, unit or currency.',
  },
  name: {
    label: 'Name',
    pluralLabel: 'Names',
    rule: 'A name has a wrong word. Names come from entity tags, or else from capitals inside a sentence.',
  },
  dropped: {
    label: 'Dropped passage',
    pluralLabel: 'Dropped passages',
    rule: 'A run of errors deletes five words or more, or ten characters in a script without spaces.',
  },
  invented: {
    label: 'Invented passage',
    pluralLabel: 'Invented passages',
    rule: 'A run of errors inserts five words or more, or ten characters in a script without spaces.',
  },
  loop: {
    label: 'Loop',
    pluralLabel: 'Loops',
    rule: 'Five wrong words or more, or ten characters, are one phrase repeated.',
  },
};

export function isPassageKind(kind: CriticalKind): boolean {
  return kind === 'dropped' || kind === 'invented' || kind === 'loop';
}
