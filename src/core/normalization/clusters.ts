// Custom rules, because Intl.Segmenter's treatment of conjuncts depends on the runtime's Unicode version.

/** Viramas that stack the next consonant. Tamil's is left out: it stays visible and ends its cluster. */
const LINKER = '[\\u094d\\u09cd\\u0a4d\\u0acd\\u0b4d\\u0c4d\\u0ccd\\u0d4d\\u1039\\u17d2]';
const CONSONANT = '[\\u0915-\\u0d7f\\u1000-\\u1021\\u1780-\\u17a2]';
/** Marks, joiners, Thai and Lao am, half-width voicing marks, Hangul vowels and finals, and skin tones. */
const EXTENDER = '[\\p{M}\\u200c\\u200d\\u0e33\\u0eb3\\uff9e\\uff9f\\u1160-\\u11ff\\p{Emoji_Modifier}]';

const CLUSTER = new RegExp(
  `(?:\\p{RI}{2}|[^])(?:${LINKER}\\u200d?(?=\\p{L})${CONSONANT}|\\u200d\\p{Extended_Pictographic}|${EXTENDER})*`,
  'gu',
);

/**
 * Splits `text` into aksharas, or letters with their marks: పార్టీ is పా and ర్టీ. Their concatenation equals `text`.
 */
export function splitGraphemes(text: string): string[] {
  for (let index = 0; index < text.length; index++) if (text.charCodeAt(index) >= 0x300) return text.match(CLUSTER)!;
  return text.split('');
}
