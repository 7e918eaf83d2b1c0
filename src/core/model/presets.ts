import type { RuleId } from './rule-ids';

export interface Preset {
  name: string;
  description: string;
  rules: RuleId[];
}

const basic: RuleId[] = ['unicode', 'case', 'punctuation'];
const verbatim: RuleId[] = [
  ...basic,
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
];
const standard: RuleId[] = [...verbatim, 'fillers', 'contractions', 'compounds'];
const lenient: RuleId[] = [...standard, 'diacritics', 'disfluencies', 'looseVariants'];

export const PRESETS = {
  raw: { name: 'Raw', description: 'Every difference counts, as in jiwer.', rules: [] },
  basic: { name: 'Basic', description: 'Case and punctuation do not count.', rules: basic },
  verbatim: {
    name: 'Verbatim',
    description: 'Formatting does not count; fillers and contractions do.',
    rules: verbatim,
  },
  standard: { name: 'Standard', description: 'Only what was misheard counts.', rules: standard },
  lenient: { name: 'Lenient', description: 'Also forgives accents, repeats and loose spellings.', rules: lenient },
} satisfies Record<string, Preset>;

export type PresetId = keyof typeof PRESETS;
export const PRESET_IDS = Object.keys(PRESETS) as PresetId[];

/** "Standard rules", or "Custom rules" if `rules` are not those of a preset. */
export function formatPresetName(rules: readonly RuleId[]): string {
  const presetId = findPresetId(rules);
  return `${presetId ? PRESETS[presetId].name : 'Custom'} rules`;
}

/** The preset with exactly these rules, if there is one. */
export function findPresetId(rules: readonly RuleId[]): PresetId | undefined {
  const enabledRules = new Set(rules);
  return PRESET_IDS.find((id) => {
    const preset: Preset = PRESETS[id];
    return preset.rules.length === enabledRules.size && preset.rules.every((rule) => enabledRules.has(rule));
  });
}
