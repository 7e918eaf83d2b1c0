// Unicode gives nine Indic scripts the same layout in blocks of 128 code points, so one table by offset serves all.
const FIRST_CODE_POINT = 0x900;
const LAST_CODE_POINT = 0xd7f;
const NUKTA = 0x3c;
const VIRAMA = 0x4d;

/** Stands for the vowel of a consonant that has no vowel sign. Hindi, Marathi and Bengali often leave it silent. */
export const INHERENT_VOWEL = 'ə';

function createLetterTable(runs: Record<number, string>): Map<number, string> {
  return new Map(
    Object.entries(runs).flatMap(([first, letters]) =>
      letters.split(' ').map((letter, index): [number, string] => [Number(first) + index, letter]),
    ),
  );
}

const CONSONANTS = createLetterTable({
  0x15: 'k kh g gh ṅ c ch j jh ñ ṭ ṭh ḍ ḍh ṇ t th d dh n ṉ p ph b bh m y r ṟ l ḷ ḻ v ś ṣ s h',
  0x58: 'q k͟h ġ z ṛ ṛh f ẏ',
});
const VOWEL_SIGNS = createLetterTable({ 0x3e: 'ā i ī u ū r̥ r̥̄ ê e ē ai ô o ō au', 0x57: 'au', 0x62: 'l̥ l̥̄' });
const OTHER_LETTERS = createLetterTable({
  0x01: 'm̐ ṁ ḥ',
  0x05: 'a ā i ī u ū r̥ l̥ ê e ē ai ô o ō au',
  0x3d: '’',
  0x50: 'ōṁ',
  0x60: 'r̥̄ l̥̄',
  0x64: '. . 0 1 2 3 4 5 6 7 8 9',
});
const NUKTA_CONSONANTS: Record<string, string> = {
  k: 'q',
  kh: 'k͟h',
  g: 'ġ',
  j: 'z',
  ḍ: 'ṛ',
  ḍh: 'ṛh',
  ph: 'f',
  y: 'ẏ',
  s: 'ś',
  l: 'ḷ',
};

/** By code point, where a script departs from the common layout. */
const CONSONANT_OVERRIDES = createLetterTable({ 0x9f0: 'r w', 0xb71: 'w', 0xc58: 'ĉ ẑ ṯ', 0xcde: 'ḻ' });
const OTHER_OVERRIDES = createLetterTable({
  0x972: 'ê',
  0x9ce: 't',
  0xa70: 'ṁ',
  0xb83: 'ḵ',
  0xc5d: 'n',
  0xd54: 'm y ḻ',
  0xd7a: 'ṇ n r l ḷ k',
});

function getBlockOffset(codePoint: number): number {
  return codePoint >= FIRST_CODE_POINT && codePoint <= LAST_CODE_POINT ? codePoint % 0x80 : -1;
}

/** Returns the ISO 15919 letters of `word`, one for each consonant and vowel. Other characters pass unchanged. */
export function splitIndicLetters(word: string): string[] {
  const codePoints = Array.from(word.normalize().replace(/[\u200c\u200d]/g, ''), (letter) => letter.codePointAt(0)!);
  const letters: string[] = [];
  for (let index = 0; index < codePoints.length; index++) {
    const codePoint = codePoints[index]!;
    const offset = getBlockOffset(codePoint);
    const getNextOffset = (): number => getBlockOffset(codePoints[index + 1] ?? 0);
    let consonant = CONSONANT_OVERRIDES.get(codePoint) ?? CONSONANTS.get(offset);
    if (consonant === undefined) {
      const letter = OTHER_OVERRIDES.get(codePoint) ?? OTHER_LETTERS.get(offset) ?? VOWEL_SIGNS.get(offset);
      if (offset !== VIRAMA && offset !== NUKTA) letters.push(letter ?? String.fromCodePoint(codePoint));
      continue;
    }
    if (getNextOffset() === NUKTA) {
      consonant = NUKTA_CONSONANTS[consonant] ?? consonant;
      index++;
    }
    const vowel = getNextOffset() === VIRAMA ? '' : VOWEL_SIGNS.get(getNextOffset());
    if (vowel !== undefined) index++;
    letters.push(consonant);
    if (vowel !== '') letters.push(vowel ?? INHERENT_VOWEL);
  }
  return letters;
}

/** Returns `word` in the Latin letters of ISO 15919, or undefined if it has no letter of an Indic script. */
export function transliterateWord(word: string): string | undefined {
  if (!/[\u0900-\u0d7f]/.test(word)) return undefined;
  const letters = splitIndicLetters(word).map((letter) => (letter === INHERENT_VOWEL ? 'a' : letter));
  // A colon distinguishes two vowels from a diphthong.
  return letters
    .map((letter, index) => (letters[index - 1] === 'a' && /^[iu]$/.test(letter) ? `:${letter}` : letter))
    .join('');
}
