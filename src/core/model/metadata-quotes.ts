import { memoizeOnce } from '../utils/memoize';
import { getGroupKey } from './metadata-groups';
import { getMetadataValue, type Recording, type Study } from './study';

/** A longer metadata value is free text, and is always treated as a quotation. */
export const MAX_LABEL_LENGTH = 60;

/** A longer transcript contains category names such as "Technology" by chance, so only a phrase counts as a match. */
const MAX_SHORT_TEXT_LENGTH = 2000;
const PHRASE_WORD_COUNT = 3;

/** Fewer shared characters, as in "a" or "and", are a match only where they make up half of the transcript. */
const MIN_SHARED_LENGTH = 4;

/** Below 1, since a reference may have been corrected in some rows. */
const MIN_REPEAT_FRACTION = 0.7;

const MAX_SAMPLED_RECORDINGS = 8;
const MAX_SAMPLED_VALUES = 32;

const PERSON_WORDS =
  'speaker|spk|talker|reader|participant|informant|respondent|interviewe[er]|agent|caller|customer|client|patient|doctor|student|teacher|user';
const PERSON_COLUMN = new RegExp(
  `^(?:(?:${PERSON_WORDS})s?[ _-]?(?:id|name|label)?|(?:full|first|last|sur)?[ _-]?name|e-?mail)$`,
  'i',
);
/** A role or a short number, such as "agent" or "spk_03", which names nobody. */
const ANONYMOUS_PERSON = new RegExp(String.raw`^(?:${PERSON_WORDS}|s)?[ _-]?\d{0,4}$`, 'i');

const getSegmenter = memoizeOnce(() => new Intl.Segmenter('en', { granularity: 'word' }));

const foldCase = (text: string): string => text.normalize('NFKC').toLowerCase();
const stripSeparators = (text: string): string => text.replace(/[^\p{L}\p{M}\p{N}]+/gu, '');

function splitWords(text: string): string[] {
  return Array.from(getSegmenter().segment(foldCase(text)), ({ segment }) => stripSeparators(segment)).filter(Boolean);
}

function sampleRecordings(recordings: Recording[]): Recording[] {
  const count = Math.min(recordings.length, MAX_SAMPLED_RECORDINGS);
  return Array.from({ length: count }, (_, index) => recordings[Math.floor((index * recordings.length) / count)]!);
}

function sharesWords(valueWords: string[], text: string): boolean {
  if (text.length > MAX_SHORT_TEXT_LENGTH) {
    const phrases = valueWords
      .slice(PHRASE_WORD_COUNT - 1)
      .map((_, index) => valueWords.slice(index, index + PHRASE_WORD_COUNT).join(''));
    const letters = phrases.length > 0 ? stripSeparators(foldCase(text)) : '';
    return phrases.some((phrase) => letters.includes(phrase));
  }
  const textWords = splitWords(text);
  const sharedLength = valueWords.filter((word) => textWords.includes(word)).join('').length;
  return sharedLength > 0 && sharedLength >= Math.min(MIN_SHARED_LENGTH, textWords.join('').length / 2);
}

/** Whether `value` shares words with the transcripts of at least half of `recordings`, which all have that value. */
function quotesRecordings(value: string, recordings: Recording[]): boolean {
  if (value.length > MAX_LABEL_LENGTH) return true;
  const valueWords = splitWords(value);
  const sample = sampleRecordings(recordings);
  const matches = sample.filter(({ reference, hypotheses }) =>
    [reference, ...hypotheses].some((transcript) => transcript && sharesWords(valueWords, transcript.text)),
  );
  return 2 * matches.length >= sample.length;
}

/** Whether values and repeated references correspond one to one, as a transliteration or spelled-out numbers do. */
function mirrorsReferences(groups: Recording[][]): boolean {
  const getReferenceKey = ({ reference }: Recording): string =>
    stripSeparators(foldCase(reference.text.slice(0, MAX_SHORT_TEXT_LENGTH)));
  const keys = groups.map((group) => sampleRecordings(group).map(getReferenceKey));
  const repeats = keys.flatMap(([first, ...others]) => others.map((key) => key === first));
  return (
    groups.length > 1 &&
    new Set(keys.map(([first]) => first)).size === groups.length &&
    repeats.filter(Boolean).length > MIN_REPEAT_FRACTION * repeats.length
  );
}

export interface MetadataQuotes {
  /** The column as a whole is another form of the transcripts, such as `reference_normalized`. */
  isCopiedColumn: boolean;
  /** Returns `value`, or a numbered placeholder if `value` quotes a transcript or names a person. */
  getQuoteFreeLabel: (value: string) => string;
}

/** Finds the values of a metadata column that an export without quotes must not write. */
export function findMetadataQuotes({ recordings }: Pick<Study, 'recordings'>, column: string): MetadataQuotes {
  const groups = Map.groupBy(recordings, (recording) => getGroupKey(getMetadataValue(recording, column)));
  groups.delete('');
  const keys = [...groups.keys()];
  const getKeyIndexes = memoizeOnce(() => new Map(keys.map((key, index) => [key, index])));
  const getNumber = (key: string): number => getKeyIndexes().get(key)! + 1;
  const isQuote = (key: string): boolean => quotesRecordings(key, groups.get(key)!);
  const sample = keys.slice(0, MAX_SAMPLED_VALUES);
  const isCopiedColumn = mirrorsReferences([...groups.values()]) || 2 * sample.filter(isQuote).length > sample.length;
  return {
    isCopiedColumn,
    getQuoteFreeLabel(value) {
      const key = getGroupKey(value);
      if (!groups.has(key)) return value;
      if (PERSON_COLUMN.test(column) && !ANONYMOUS_PERSON.test(key)) return `Person ${getNumber(key)} (name withheld)`;
      return isCopiedColumn || isQuote(key) ? `Value ${getNumber(key)} (text withheld)` : value;
    },
  };
}
