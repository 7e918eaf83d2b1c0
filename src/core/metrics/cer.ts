import { formatQuantity, formatCount } from '../utils/format';
import { definePooledRate, type Metric } from './metric';
import { getCharacterNote } from './notes';
import { characterEditCounter, type CharacterEditField } from './counters/character-edits';

export const cer: Metric<'cer', CharacterEditField> = {
  id: 'cer',
  name: 'Character error rate',
  shortName: 'CER',
  group: 'Characters',
  meaning: 'How many characters must be changed, removed or added, for each character of the reference.',
  better: 'lower',
  unbounded: true,
  getCounters: () => [characterEditCounter],
  ...definePooledRate<CharacterEditField>(
    ({ characterErrors, referenceCharacters }) => [characterErrors, referenceCharacters],
    'errors',
    'characters',
  ),
  formatFormula: ({ characterErrors, referenceCharacters }) =>
    `${formatQuantity(characterErrors, 'character edit')} ÷ ${formatCount(referenceCharacters)} in the reference`,
  getDetails: ({ characterErrors, referenceCharacters }) => [
    `${formatQuantity(characterErrors, 'edit')} in ${formatQuantity(referenceCharacters, 'character')}`,
  ],
  getNote: getCharacterNote,
};
