import { INHERENT_VOWEL } from '../../languages/indic-letters';
import type { PhonemeName } from '../../languages/phonemes';
import type { Pronunciation } from './english-words';
import { mergeSounds, type ScriptConventions } from './indic-sounds';

/** A sequence of slots. Each lists the strings of sounds (indic-sounds.ts) that may fill it; '' makes it optional. */
export type SoundPattern = string[][];

/** How Indian English says each phoneme, in every script. */
const SPELLINGS: Record<PhonemeName, string> = {
  B: 'b',
  CH: 'c',
  D: 'D',
  DH: 'd θ',
  F: 'f',
  G: 'g',
  HH: 'h',
  JH: 'j',
  K: 'k',
  L: 'l',
  M: 'm M',
  N: 'n M',
  NG: 'N Ng Mg ng',
  P: 'p',
  R: 'r',
  S: 's',
  SH: 'S',
  T: 'T',
  TH: 'θ',
  V: 'v',
  W: 'v',
  Y: 'y',
  Z: 'z j',
  ZH: 'z j S',
  AA: 'A',
  AE: 'æ A',
  AH: 'a',
  AO: 'ɔ W',
  AW: 'W Au AU Av av Ao',
  AY: 'Y Ai AI Ay AE ay',
  EH: 'e',
  ER: 'ar',
  EY: 'E Ey ey eyi Eyi Ei',
  IH: 'i',
  IY: 'I',
  OW: 'O o',
  OY: 'ɔy ɔi oy Oy Oi oyi Oyi Ay Ayi vAi',
  UH: 'u',
  UW: 'U',
};

/** The vowels that a reader gives to a letter, where English reduces it or the word is too long to be confused. */
const LETTER_VOWELS: Record<string, string> = {
  a: 'a A e E æ',
  e: 'a e E i I',
  i: 'i I',
  o: 'a o O ɔ A u',
  u: 'a u U',
  y: 'i I',
  '': 'a i u',
};
const LONG_WORD_SYLLABLE_COUNT = 3;

const splitOptions = (options: string = ''): string[] => options.match(/\S+/g) ?? [];

function getVowelOptions(
  phonemes: Pronunciation,
  index: number,
  syllableCount: number,
  conventions: ScriptConventions,
): string[] {
  const { name, letters, isStressed } = phonemes[index]!;
  const next = phonemes[index + 1];
  const options: string[] = [];
  const isLongWord = syllableCount >= LONG_WORD_SYLLABLE_COUNT;
  // A final vowel is never read from its letter, since another vowel there is an inflection: एजेंडा, एजेंडे.
  if (!next && name === 'AH') options.push('A');
  if ((next || name === 'ER') && (!isStressed || (isLongWord && letters !== ''))) {
    const vowelLetters = letters.match(/[aeiouy]/g) ?? [''];
    const vowels = vowelLetters.flatMap((letter) => splitOptions(LETTER_VOWELS[letter]));
    options.push(...vowels.map((vowel) => (name === 'ER' ? `${vowel}r` : vowel)));
  }
  if (name === 'ER' && phonemes[index - 1]?.isVowel) options.push('r');
  // The o of "shop" is rounded outside America, as is the a of "watch".
  if (name === 'AA' && (letters[0] !== 'a' || phonemes[index - 1]?.name === 'W')) options.push('ɔ');
  if (name === 'AO' && (next?.name !== 'R' || letters[0] === 'a' || syllableCount > 1)) options.push('A');
  if (name === 'AE' && index === 0 && (conventions.hasSilentVowel || syllableCount > 1)) options.push('e', 'E');
  if (name === 'AE' && index === 0 && syllableCount > 1) options.push('a');
  // Length separates "sheep" from "ship", but not where a single letter or the word's end leaves no such pair.
  if (name === 'IY' && (letters.length < 2 || !next)) options.push('i');
  if (name === 'UW' && (letters.length < 2 || !next)) options.push('u');
  if (name === 'EY' && letters === '') options.push('e');
  if (next?.name === 'R') {
    if (name === 'AO') options.push('O', 'o');
    if (name === 'EH') options.push('E', 'æ', 'eya', 'Eya', 'eyi', 'Ea');
    if (name === 'IH' || name === 'IY') options.push('I', 'iya', 'Iya', 'ia');
    if (name === 'UH') options.push('U', 'O', 'uva', 'ua');
  }
  return options;
}

function getConsonantOptions(
  phonemes: Pronunciation,
  index: number,
  syllableCount: number,
  conventions: ScriptConventions,
): string[] {
  const { name, letters } = phonemes[index]!;
  const isLongWord = syllableCount >= LONG_WORD_SYLLABLE_COUNT;
  const [previous, next] = [phonemes[index - 1], phonemes[index + 1]];
  if (name === previous?.name || (name === 'G' && previous?.name === 'NG')) return [''];
  if (name === 'NG' && (next?.name === 'K' || next?.name === 'G' || letters === 'n')) return ['n', 'M'];
  // An s that English voices, except where a pair such as "rise" and "rice" depends on it.
  const isContrastive = !next && previous?.isVowel && (conventions.hasSilentVowel || letters === 'se');
  if (name === 'Z' && letters[0] === 's' && !isContrastive) return ['s'];
  if (name === 'S' && letters === 's' && isLongWord && previous && next?.isVowel) return ['z', 'j'];
  if (name === 'T' && letters[0] === 'd') return ['D'];
  if (name === 'T' && letters === 'th') return ['θ'];
  if (name === 'JH' && letters[0] === 'd') return ['D', 'Dj'];
  if (name === 'G' && letters[0] === 'x') return ['k'];
  // Names that did not come through English have dental stops: Pakistan.
  if (isLongWord && (name === 'T' || name === 'D')) return [name.toLowerCase()];
  return [];
}

/** Returns the optional sounds that the scripts write before the phoneme at `index`. */
function getLinkingOptions(phonemes: Pronunciation, index: number, conventions: ScriptConventions): string[] {
  const { name, letters, isVowel } = phonemes[index]!;
  const previous = phonemes[index - 1];
  if (!isVowel) {
    if (!previous || previous.isVowel) return [];
    // A silent letter may be read: the i of "business".
    return [...splitOptions(conventions.clusterVowels), ...(previous.letters.match(/(?<=.)[aiou]/) ?? [])];
  }
  if (previous?.isVowel) return ['y', 'v'];
  if (!previous) return !conventions.hasSilentVowel && /^(?:AE|E[HY])/.test(name) ? ['y'] : [];
  // British English keeps the glide of "tube" and "new", and a reader gives one to the u of "virtual".
  const hasGlide = /^(?:u|e[uw])/.test(letters) && (name[0] === 'U' || !phonemes[index]!.isStressed);
  return hasGlide ? ['y', ...(conventions.clusterVowels ? ['iy'] : [])] : [];
}

export function createSoundPattern(phonemes: Pronunciation, conventions: ScriptConventions): SoundPattern {
  const syllableCount = phonemes.filter(({ isVowel }) => isVowel).length;
  const pattern = phonemes.flatMap(({ name, isVowel }, index) => {
    const linkingOptions = getLinkingOptions(phonemes, index, conventions);
    const options = [
      ...splitOptions(SPELLINGS[name]),
      ...splitOptions(conventions.spellings?.[name]),
      ...(isVowel
        ? getVowelOptions(phonemes, index, syllableCount, conventions)
        : getConsonantOptions(phonemes, index, syllableCount, conventions)),
    ];
    return linkingOptions.length > 0 ? [['', ...linkingOptions], options] : [options];
  });
  if (!conventions.hasSilentVowel && !phonemes.at(-1)!.name.match(/^(?:[AIOU].|E[HY])$/)) pattern.push(['', 'u']);
  return pattern.map((options) => [...new Set(options.map((option) => mergeSounds(option, conventions)))]);
}

/** Returns the offset after `option` if `sounds` has it at `offset`, else -1. An inherent vowel is an a, or silent. */
function matchOption(option: string, sounds: string, offset: number): number {
  for (const sound of option) {
    if (sounds[offset] === INHERENT_VOWEL && sound !== 'a') offset++;
    if (sounds[offset] !== sound && !(sound === 'a' && sounds[offset] === INHERENT_VOWEL)) return -1;
    offset++;
  }
  return offset;
}

/** Returns every offset in `sounds` at which `pattern` can end, if it starts at one of `offsets`. */
export function matchPattern(pattern: SoundPattern, sounds: string, offsets: readonly number[]): readonly number[] {
  for (const options of pattern) {
    const nextOffsets: number[] = [];
    for (const offset of offsets) {
      for (const option of options) {
        const end = matchOption(option, sounds, offset);
        if (end >= 0 && !nextOffsets.includes(end)) nextOffsets.push(end);
      }
    }
    if (nextOffsets.length === 0) return nextOffsets;
    offsets = nextOffsets;
  }
  return offsets;
}
