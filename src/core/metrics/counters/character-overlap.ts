import type { Counter } from '../metric';
import { encodeCharacters } from '../units/characters';
import { countCommonSymbols } from '../units/common-symbols';

const fields = ['characterBagSize', 'characterBagErrors'] as const;
export type CharacterOverlapField = (typeof fields)[number];

export const characterOverlapCounter: Counter<CharacterOverlapField> = {
  id: 'characterOverlap',
  fields,
  count(comparison, { characterUnit }) {
    const [{ symbols: reference }, { symbols: hypothesis }] = encodeCharacters(comparison, characterUnit);
    return {
      characterBagSize: reference.length,
      characterBagErrors: Math.max(reference.length, hypothesis.length) - countCommonSymbols(reference, hypothesis),
    };
  },
};
