import type { ErrorKind } from './kinds';

// The blocks from Devanagari to Malayalam are laid out alike, so one set of rules, in Devanagari, serves them all.
const FIRST_INDIC_CODE_POINT = 0x900;
const LAST_INDIC_CODE_POINT = 0xd7f;

/** Letters that stand for a consonant without its vowel, and Gurmukhi's signs for a nasal and for doubling. */
const SIGN_EXPANSIONS: [RegExp, string][] = [
  [/ൺ/g, 'ണ്'],
  [/ൻ/g, 'ന്'],
  [/ർ/g, 'ര്'],
  [/ൽ/g, 'ല്'],
  [/ൾ/g, 'ള്'],
  [/ੰ/g, 'ਂ'],
  [/ੱ(.)/g, '$1੍$1'],
];

export function expandIndicSigns(word: string): string {
  return SIGN_EXPANSIONS.reduce((text, [sign, letters]) => text.replace(sign, letters), word);
}

function toDevanagari(word: string): string {
  return expandIndicSigns(word).replace(/[\u0980-\u0d7f]/g, (letter) =>
    String.fromCharCode(FIRST_INDIC_CODE_POINT + (letter.charCodeAt(0) & 0x7f)),
  );
}

/** Dravidian spelling writes the faint vowel at the end of a word as u or as a virama: അവർക്കു, അവർക്ക്. */
export function normalizeFinalU(word: string): string {
  return word.replace(/(?:[\u0bc1\u0c41\u0cc1]|\u0d41\u0d4d?|[\u0bcd\u0c4d\u0ccd\u0d4d])$/u, '\u094d');
}

/** Creates a function that replaces the first character of each of `pairs` with the remainder of that pair. */
function createCharacterMapper(pairs: string): (word: string) => string {
  const table = new Map(pairs.split(' ').map((pair) => [pair[0]!, pair.slice(1)]));
  return (word) => word.replace(/./g, (letter) => table.get(letter) ?? letter);
}

const shortenVowels = createCharacterMapper('आअ ईइ ऊउ ॠऋ एऎ ओऒ ा ीि ूु ॄृ ेॆ ोॊ');
const removeAspiration = createCharacterMapper('खक घग छच झज ठट ढड थत धद फप भब');
const removeGemination = (word: string): string =>
  word.replace(/(.)्(?=(.))/g, (match, first: string, second: string) =>
    first === removeAspiration(second) ? '' : match,
  );
const normalizeNasals = (word: string): string =>
  word.replace(/[ऀँं]|[ङञणनम]्(?=[क-घच-झट-ढत-धप-भ])/g, '').replace(/[ङञणऩम]/g, 'न');

const CONTRASTS: [ErrorKind, (word: string) => string][] = [
  ['vowelLength', shortenVowels],
  ['aspiration', removeAspiration],
  ['doubling', removeGemination],
  ['nasal', normalizeNasals],
];

export function isIndic(word: string): boolean {
  const code = word.charCodeAt(0);
  return code >= FIRST_INDIC_CODE_POINT && code <= LAST_INDIC_CODE_POINT;
}

/** Returns the single phonetic contrast that distinguishes two Indic words, if there is one. */
export function findIndicContrast(first: string, second: string): ErrorKind | undefined {
  const [firstWord, secondWord] = [toDevanagari(first), toDevanagari(second)];
  return firstWord === secondWord ? undefined : CONTRASTS.find(([, fold]) => fold(firstWord) === fold(secondWord))?.[0];
}
