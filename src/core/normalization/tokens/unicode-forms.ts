import { splitGraphemes } from '../clusters';

const CHILLUS: Record<string, string> = { ണ: 'ൺ', ന: 'ൻ', ര: 'ർ', ല: 'ൽ', ള: 'ൾ', ക: 'ൿ' };

/** Compatibility forms that are only a matter of width or type design. NFKC on everything would turn 10² into 102. */
const WIDTHS_AND_LIGATURES = /[\uff01-\uffee\ufb00-\ufdf9\ufe50-\ufe6b\ufe70-\ufefcĲĳև]+/g;

const INVISIBLE = /\u034f|[\u00ad\u061c\u0640\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]|[\ufe00-\ufe0f]/g;

/** Joiners spell words in Persian and build emoji; elsewhere they only shape letters. */
const SHAPING_JOINERS = /(?<![\p{scx=Arabic}\p{Extended_Pictographic}\p{Emoji_Modifier}])[\u200c\u200d]+/gu;

/** A vowel sign or tone mark that is typed twice is drawn once. */
const DOUBLED_MARKS = /(?=[\u0900-\u0eff])(\p{M})\1+/gu;

/** Any character but ASCII without the backtick, and precomposed Latin, Cyrillic, kana, Han and Hangul letters. */
const MAY_FOLD = /[^ -_a-~À-ıĴ-ɏЀ-џḀ-ỹぁ-ゖァ-ヺ一-鿿가-힣]/;

/** One encoding for what a reader sees as the same text. */
export function foldUnicode(text: string): string {
  if (!MAY_FOLD.test(text)) return text;
  return text
    .replace(WIDTHS_AND_LIGATURES, (forms) => forms.normalize('NFKC').replaceAll(' ', ''))
    .replace(INVISIBLE, '')
    .replace(/[‘’‛ʼʻ′`´׳]/g, "'")
    .replace(/[₀-₉]/g, (digit) => digit.normalize('NFKC'))
    .replace(DOUBLED_MARKS, '$1')
    .replace(/[‐‑‒−]/g, '-')
    // These joiners make another letter, so they are read before the rest are deleted.
    .replace(/([ണനരലളക])\u0d4d\u200d/g, (_, consonant: string) => CHILLUS[consonant]!)
    .replaceAll('ত\u09cd\u200d', 'ৎ')
    .replaceAll('र\u094d\u200d', 'ऱ\u094d')
    .replace(SHAPING_JOINERS, '')
    .replace(/\u0e4d([\u0e48-\u0e4b]?)\u0e32/g, '$1\u0e33')
    .normalize('NFC');
}

export interface FoldedText {
  text: string;
  /** For each UTF-16 unit of `text`, the source range of its cluster. Absent when nothing changed. */
  starts?: number[];
  ends?: number[];
}

export function foldWithOffsets(source: string): FoldedText {
  if (foldUnicode(source) === source) return { text: source };
  const folded = { text: '', starts: [] as number[], ends: [] as number[] };
  let start = 0;
  // Thai am, typed as a ring and a vowel, spans two clusters.
  const clusters = splitGraphemes(source);
  for (let index = 0; index < clusters.length; index++) {
    let cluster = clusters[index]!;
    if (cluster.includes('\u0e4d') && clusters[index + 1] === '\u0e32') cluster += clusters[++index]!;
    const text = foldUnicode(cluster);
    folded.text += text;
    for (let unit = 0; unit < text.length; unit++) {
      folded.starts.push(start);
      folded.ends.push(start + cluster.length);
    }
    start += cluster.length;
  }
  return folded;
}

const ZEROS = [0x660, 0x6f0, 0xe50, 0xed0, 0xf20, 0x1040, 0x17e0];

/** ౨౦ as 20. */
export function toAsciiDigits(text: string): string {
  return text.replace(/(?!\d)\p{Nd}/gu, (digit) => {
    const point = digit.codePointAt(0)!;
    // The ten Indic blocks all have their digits at the same offset.
    if (point >= 0x900 && point < 0xe00) return String((point & 0x7f) - 0x66);
    return ZEROS.includes(point & ~0xf) ? String(point & 0xf) : digit;
  });
}
