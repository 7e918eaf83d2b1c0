import { formatQuantity, formatCount } from '../utils/format';
import { definePooledRate, type Metric } from './metric';
import { getCharacterNote, getTokenNote } from './notes';
import { characterOverlapCounter, type CharacterOverlapField } from './counters/character-overlap';
import { wordOverlapCounter, type WordOverlapField } from './counters/word-overlap';

export const piwer: Metric<'piwer', WordOverlapField> = {
  id: 'piwer',
  name: 'Position-independent word error rate',
  shortName: 'PI-WER',
  group: 'Words in any order',
  meaning: 'The word error rate if order did not matter; far below it when words are right but misplaced.',
  better: 'lower',
  unbounded: true,
  getCounters: () => [wordOverlapCounter],
  ...definePooledRate<WordOverlapField>((counts) => [counts.wordBagErrors, counts.wordBagSize], 'errors', 'words'),
  formatFormula: ({ wordBagErrors, commonWords, wordBagSize }) =>
    `(${formatCount(wordBagErrors + commonWords)} in the longer text − ${formatCount(commonWords)} in common) ÷ ${formatCount(wordBagSize)} in the reference`,
  getNote: getTokenNote,
};

export const picer: Metric<'picer', CharacterOverlapField> = {
  id: 'picer',
  name: 'Position-independent character error rate',
  shortName: 'PI-CER',
  group: 'Characters',
  meaning: 'The character error rate if order did not matter; telling on short texts only.',
  better: 'lower',
  unbounded: true,
  getCounters: () => [characterOverlapCounter],
  ...definePooledRate<CharacterOverlapField>(
    (counts) => [counts.characterBagErrors, counts.characterBagSize],
    'errors',
    'characters',
  ),
  formatFormula: ({ characterBagErrors, characterBagSize }) =>
    `${formatQuantity(characterBagErrors, 'character')} of the longer text without a match ÷ ${formatCount(characterBagSize)} in the reference`,
  getNote: getCharacterNote,
};
