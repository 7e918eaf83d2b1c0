/** The ARPAbet phonemes of English, with their IPA symbols. */
const VOWELS = {
  AA: 'ɑ',
  AE: 'æ',
  AH: 'ʌ',
  AO: 'ɔ',
  AW: 'aʊ',
  AY: 'aɪ',
  EH: 'ɛ',
  ER: 'ɜr',
  EY: 'eɪ',
  IH: 'ɪ',
  IY: 'i',
  OW: 'oʊ',
  OY: 'ɔɪ',
  UH: 'ʊ',
  UW: 'u',
};
const CONSONANTS = {
  B: 'b',
  CH: 'tʃ',
  D: 'd',
  DH: 'ð',
  F: 'f',
  G: 'ɡ',
  HH: 'h',
  JH: 'dʒ',
  K: 'k',
  L: 'l',
  M: 'm',
  N: 'n',
  NG: 'ŋ',
  P: 'p',
  R: 'r',
  S: 's',
  SH: 'ʃ',
  T: 't',
  TH: 'θ',
  V: 'v',
  W: 'w',
  Y: 'j',
  Z: 'z',
  ZH: 'ʒ',
};

export type PhonemeName = keyof typeof VOWELS | keyof typeof CONSONANTS;

export interface Phoneme {
  name: PhonemeName;
  isVowel: boolean;
  /** True for a vowel with primary or secondary stress. */
  isStressed: boolean;
}

const IPA_SYMBOLS: Record<PhonemeName, string> = { ...VOWELS, ...CONSONANTS };
const REDUCED_IPA_SYMBOLS: Partial<Record<PhonemeName, string>> = { AH: 'ə', ER: 'ər' };

/** A phoneme is stored as one ASCII character: `FIRST_CODE` plus its index here. */
const PHONEMES = (Object.keys(IPA_SYMBOLS) as PhonemeName[]).flatMap((name): Phoneme[] =>
  (name in VOWELS ? [false, true] : [false]).map((isStressed) => ({ name, isVowel: name in VOWELS, isStressed })),
);
const FIRST_CODE = 0x25;

/** Encodes ARPAbet symbols with stress digits, such as `['P', 'AA1', 'R', 'T']`. */
export function encodePhonemes(symbols: readonly string[]): string {
  const codes = symbols.map((symbol) => {
    const [name, isStressed] = [symbol.replace(/\d$/, ''), /[12]$/.test(symbol)];
    const index = PHONEMES.findIndex((phoneme) => phoneme.name === name && phoneme.isStressed === isStressed);
    if (index < 0) throw new Error(`The symbol "${symbol}" is not an ARPAbet phoneme.`);
    return FIRST_CODE + index;
  });
  return String.fromCharCode(...codes);
}

export function decodePhonemes(encoded: string): Phoneme[] {
  return Array.from(encoded, (character) => PHONEMES[character.charCodeAt(0) - FIRST_CODE]!);
}

export function formatIpa(phonemes: readonly Phoneme[]): string {
  return phonemes
    .map(({ name, isStressed }) => (!isStressed && REDUCED_IPA_SYMBOLS[name]) || IPA_SYMBOLS[name])
    .join('');
}
