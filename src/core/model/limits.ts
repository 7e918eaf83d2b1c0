import { InputError } from '../utils/input-error';
import { formatCount } from '../utils/format';

const MEGABYTE = 1_000_000;

export const LIMITS = {
  transcriptWords: 250_000,
  transcriptCharacters: 2_500_000,
  rows: 200_000,
  columns: 500,
  sheetCells: 30_000_000,
  engines: 100,
  /** Recordings times engines. */
  transcripts: 1_000_000,
  studyWords: 25_000_000,
  files: 200_000,
  fileBytes: 500 * MEGABYTE,
  /** Of all files read together, once unpacked. */
  totalBytes: 1000 * MEGABYTE,
  xmlBytes: 100 * MEGABYTE,
  archiveDepth: 3,
  /** Of JSON and XML elements, and of NIST alternatives. */
  nesting: 64,
  /** Word sequences that one NIST alternation may expand to. */
  alternatives: 256,
} as const;

const QUANTITY_NAMES: Record<keyof typeof LIMITS, string> = {
  transcriptWords: 'word count of one transcript',
  transcriptCharacters: 'character count of one transcript',
  rows: 'row or recording count',
  columns: 'column or tier count',
  sheetCells: 'cell count of one table, empty cells included,',
  engines: 'engine count',
  transcripts: 'transcript count (recordings × engines)',
  studyWords: 'word count of the study',
  files: 'file count',
  fileBytes: 'size of one file',
  totalBytes: 'total unpacked size',
  xmlBytes: 'XML size',
  archiveDepth: 'archive nesting depth',
  nesting: 'nesting depth',
  alternatives: 'wording count of one set of alternatives',
};

/** Throws if `amount` exceeds `limit`. `amount` is reported as a lower bound, since readers pass running totals. */
export function checkLimit(limit: keyof typeof LIMITS, amount: number): void {
  if (amount <= LIMITS[limit]) return;
  const formatAmount = (value: number): string =>
    limit.endsWith('Bytes') ? `${formatCount(Math.ceil(value / MEGABYTE))} MB` : formatCount(value);
  throw new InputError(
    `The ${QUANTITY_NAMES[limit]} is at least ${formatAmount(amount)}; the maximum is ${formatAmount(LIMITS[limit])}.`,
  );
}

export function countWords(text: string): number {
  let wordCount = 0;
  for (let index = 0, inWord = false; index < text.length; index++) {
    const isLetter = text.charCodeAt(index) > 32;
    if (isLetter && !inWord) wordCount++;
    inWord = isLetter;
  }
  return wordCount;
}

export function checkTranscriptSize(text: string): void {
  checkLimit('transcriptCharacters', text.length);
  // A word and its space take two characters, so a shorter text need not be counted.
  if (text.length > 2 * LIMITS.transcriptWords) checkLimit('transcriptWords', countWords(text));
}
