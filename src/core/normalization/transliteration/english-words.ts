import { decodePhonemes, type Phoneme, type PhonemeName } from '../../languages/phonemes';
import { findValues, type SortedTable } from '../../languages/sorted-table';

export interface SpelledPhoneme extends Phoneme {
  /** The letter that spells it, and the silent letters that follow: `ea` in team. Empty for the vowel of -ble. */
  letters: string;
}

export type Pronunciation = SpelledPhoneme[];

const MAX_WORD_LENGTH = 30;
const MIN_COMPOUND_PART_LENGTH = 3;

/** The letters that can begin a consonant's spelling, where they are not just the first letter of its name. */
const CONSONANT_LETTERS: Partial<Record<PhonemeName, string>> = {
  CH: 'ct',
  DH: 't',
  F: 'fpg',
  G: 'gx',
  JH: 'jgd',
  K: 'kcqx',
  S: 'scz',
  SH: 'stc',
  T: 'td',
  V: 'vfw',
  W: 'wu',
  Y: 'y',
  Z: 'zs',
  ZH: 'szg',
};

function canSpell(letter: string, { name, isVowel }: Phoneme): boolean {
  return (isVowel ? 'aeiouy' : (CONSONANT_LETTERS[name] ?? name[0]!.toLowerCase())).includes(letter);
}

/** Assigns the letters of `word` to its phonemes, by their longest common subsequence under `canSpell`. */
function alignSpelling(word: string, phonemes: Phoneme[]): Pronunciation {
  const lengths = Array.from({ length: phonemes.length + 1 }, () => new Uint8Array(word.length + 1));
  // Consonants weigh double, so that the l of "table" is matched rather than its final e.
  const getMatchLength = (index: number, offset: number): number =>
    canSpell(word[offset]!, phonemes[index]!)
      ? lengths[index + 1]![offset + 1]! + (phonemes[index]!.isVowel ? 1 : 2)
      : -1;
  for (let index = phonemes.length - 1; index >= 0; index--)
    for (let offset = word.length - 1; offset >= 0; offset--)
      lengths[index]![offset] = Math.max(
        getMatchLength(index, offset),
        lengths[index + 1]![offset]!,
        lengths[index]![offset + 1]!,
      );

  const spelled = phonemes.map((phoneme) => ({ ...phoneme, letters: '' }));
  let previous: SpelledPhoneme | undefined;
  for (let index = 0, offset = 0; offset < word.length;) {
    const length = lengths[index]![offset]!;
    if (index < phonemes.length && getMatchLength(index, offset) === length) previous = spelled[index++]!;
    else if (index < phonemes.length && lengths[index]![offset + 1]! < length) {
      index++;
      continue;
    }
    if (previous) previous.letters += word[offset];
    offset++;
  }
  return spelled;
}

function findEntries(dictionary: SortedTable, word: string): Pronunciation[] {
  return findValues(dictionary, word).map((encoded) => alignSpelling(word, decodePhonemes(encoded)));
}

/** Reads a word that the dictionary lacks as two words that it has: smart + phone. */
function findCompounds(dictionary: SortedTable, word: string): Pronunciation[] {
  const compounds: Pronunciation[] = [];
  for (let offset = MIN_COMPOUND_PART_LENGTH; offset <= word.length - MIN_COMPOUND_PART_LENGTH; offset++)
    for (const first of findEntries(dictionary, word.slice(0, offset)))
      for (const second of findEntries(dictionary, word.slice(offset))) compounds.push([...first, ...second]);
  return compounds;
}

/** Returns the pronunciations of a lower-case `word`, without the reading of its letters. */
export function findPronunciations(dictionary: SortedTable, word: string): Pronunciation[] {
  if (word.length > MAX_WORD_LENGTH) return [];
  const entries = findEntries(dictionary, word);
  return entries.length > 0 ? entries : findCompounds(dictionary, word);
}

/** Dictionary words that sound like a letter's name, where the letter's own entry is not that name in India. */
const LETTER_NAMES: Record<string, string[]> = { a: ['ay'], h: ['h', 'etch'], z: ['z', 'zed'] };

/** Returns the pronunciations of the name of a lower-case `letter`. */
export function findLetterNames(dictionary: SortedTable, letter: string): Pronunciation[] {
  return (LETTER_NAMES[letter] ?? [letter])
    .flatMap((name) => findValues(dictionary, name))
    // Without letters, a vowel's length is free: ఏ బీ సీ and ఎ బి సి.
    .map((encoded) => decodePhonemes(encoded).map((phoneme) => ({ ...phoneme, letters: '' })));
}
