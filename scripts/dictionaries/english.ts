import { encodePhonemes } from '../../src/core/languages/phonemes.ts';

/** Frequent loanwords that India pronounces unlike America, and words that are newer than the dictionary. */
const INDIAN_PRONUNCIATIONS = `advertisement AE1 D V ER0 T AY1 Z M EH1 N T, cabin K EY1 B IH0 N,
  film F IH1 L IH0 M, fragile F R AE1 JH AY1 L, government G AH1 V ER0 N AH0 M EH1 N T, hotel HH OW1 T AH0 L,
  lieutenant L EH1 F T IH0 N AH0 N T, message M AE1 S EY0 JH, missile M IH1 S AY1 L, mobile M OW1 B AY1 L,
  mobiles M OW1 B AY1 L Z, number N EH1 M B ER0, petrol P EH1 T R OW1 L, schedule SH EH1 D Y UW1 L,
  semi S EH1 M IY0, sir S AA1 R, tomato T AH0 M AA1 T OW0, train T R AY1 N, vitamin V IH1 T AH0 M IH0 N,
  whatsapp W AA1 T S AE0 P, wifi W AY1 F AY1, zebra Z EH1 B R AH0`;

/** Maps each English word to its encoded pronunciations, from the CMU Pronouncing Dictionary. */
export async function* readEnglishEntries(): AsyncGenerator<[string, string]> {
  const { dictionary } = await import('cmu-pronouncing-dictionary');
  for (const [entry, pronunciation] of Object.entries(dictionary)) {
    // An alternative pronunciation has a numbered key: `live(1)`. A comment may follow the phonemes.
    const word = entry.replace(/\(\d+\)$/, '');
    // A weak form, such as B AH0 N for "been", is never borrowed.
    if (entry !== word && !/[12]|IY0/.test(pronunciation)) continue;
    if (/^[a-z][a-z']*$/.test(word)) yield [word, encodePhonemes(pronunciation.replace(/ *#.*/, '').split(' '))];
  }
  for (const entry of INDIAN_PRONUNCIATIONS.split(/,\s+/)) {
    const [word, ...symbols] = entry.split(' ');
    yield [word!, encodePhonemes(symbols)];
  }
}
