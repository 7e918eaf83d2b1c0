/** In the panel's order, which is also the order in which the rules run. */
export const RULE_IDS = [
  'unicode',
  'case',
  'punctuation',
  'speakers',
  'annotations',
  'scriptVariants',
  'overlap',
  'unintelligible',
  'numbers',
  'acronyms',
  'urls',
  'spelling',
  'transliteration',
  'fillers',
  'contractions',
  'compounds',
  'diacritics',
  'disfluencies',
  'looseVariants',
] as const;

export type RuleId = (typeof RULE_IDS)[number];

/** Incremented whenever a rule or a word list changes which texts match, so that links can report the change. */
export const RULES_VERSION = 2;
