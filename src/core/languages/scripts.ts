import { memoizeOnce } from '../utils/memoize';

const SCRIPTS = (
  'Latin Han Hiragana Katakana Telugu Devanagari Arabic Cyrillic Thai Malayalam Tamil Kannada Bengali Gujarati ' +
  'Gurmukhi Oriya Sinhala Hangul Greek Hebrew Armenian Georgian Ethiopic Khmer Lao Myanmar Tibetan'
).split(' ');

const getScriptRunPattern = memoizeOnce(
  () => new RegExp(SCRIPTS.map((script) => `(\\p{sc=${script}}+)`).join('|'), 'gu'),
);

/** A quick test that `text` has Latin letters and none of another script. It may be false for rarer Latin letters. */
export function isLatinText(text: string): boolean {
  return !/[\u0370-\u1dff\u1f00-\u1fff\u2126\u2c00-\uffff]/.test(text) && /[a-z]/i.test(text);
}

/** How many characters of each script a text has, by Unicode's script names. */
export function countScripts(text: string, counts: Map<string, number> = new Map()): Map<string, number> {
  // Without the spaces and punctuation of ASCII, a text is a few long runs instead of one for each word.
  for (const run of text.replace(/[ -@]+/g, '').matchAll(getScriptRunPattern())) {
    const script = SCRIPTS[run.indexOf(run[0], 1) - 1]!;
    counts.set(script, (counts.get(script) ?? 0) + run[0].length);
  }
  return counts;
}

/** The script of most of a text's letters, or null if it has none. Kana counts as Han, since Japanese mixes them. */
export function getDominantScript(text: string): string | null {
  if (isLatinText(text)) return 'Latin';
  const counts = countScripts(text);
  const kana = (counts.get('Hiragana') ?? 0) + (counts.get('Katakana') ?? 0);
  if (kana > 0) counts.set('Han', (counts.get('Han') ?? 0) + kana);
  const [script] = [...counts].reduce<[string | null, number]>(
    (best, entry) => (entry[1] > best[1] ? entry : best),
    [null, 0],
  );
  return script === 'Hiragana' || script === 'Katakana' ? 'Han' : script;
}
