/** The maximum length of a headword in the Japanese dictionary, in UTF-16 code units. */
export const MAX_HEADWORD_LENGTH = 8;

const KATAKANA_OFFSET = 0x60;

export function toHiragana(text: string): string {
  return text.replace(/[ァ-ヴヽヾ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - KATAKANA_OFFSET));
}
