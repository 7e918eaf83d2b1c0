import type { Transcript } from '../../model/study';
import { joinSegments, type TranscriptSegment } from '../builder';
import { mergeChannels } from '../channels';
import { getJsonSeconds, getJsonText } from '../json';

/** A result, phrase or channel of an engine's output. `text` is authoritative, and `words` give it times and speakers. */
export interface RecognizedPassage extends TranscriptSegment {
  words?: TranscriptSegment[];
}

/** Reads the fields that most engines name alike. */
export function parseTimedText(value: unknown, unitsPerSecond: number = 1): TranscriptSegment {
  return {
    text: getJsonText(value, 'punctuated_word') ?? getJsonText(value, 'word') ?? getJsonText(value, 'text') ?? '',
    startTime: getJsonSeconds(value, 'start', unitsPerSecond),
    endTime: getJsonSeconds(value, 'end', unitsPerSecond),
    speaker: getJsonText(value, 'speaker') ?? getJsonText(value, 'speaker_id'),
    channel: getJsonText(value, 'channel') ?? getJsonText(value, 'channel_index'),
  };
}

/** Characters searched after the previous word, so that a word missing from the text cannot skip much of it. */
const SEARCH_WINDOW = 48;
const MAX_SEARCH_WINDOW = 1000;

const OPENING_MARKS = /[¿¡"“„«([「『$€£]*$/;
const CLOSING_MARKS = /[^\s\p{L}\p{N}\p{Ps}\p{Pi}¿¡$€£]{0,8}/uy;

/** Returns the offset of `word` in `text` within `windowLength` characters after `position`, or -1. */
function findWord(text: string, word: string, position: number, windowLength: number): number {
  const searchText = text.slice(position, position + word.length + windowLength);
  const lowerCaseText = searchText.toLowerCase();
  const offset =
    lowerCaseText.length === searchText.length ? lowerCaseText.indexOf(word.toLowerCase()) : searchText.indexOf(word);
  const isInsideWord = offset > 0 && /[a-z]{2}/i.test(searchText.slice(offset - 1, offset + 1));
  return offset < 0 || isInsideWord ? -1 : position + offset;
}

/** Splits the text of `passage` at its words. Text that matches no word is kept, without times. */
function splitAtWords({ words = [], ...passage }: RecognizedPassage): TranscriptSegment[] {
  const text = passage.text.trim();
  const segments: TranscriptSegment[] = [];
  let position = 0;
  let skippedLength = 0;
  const addSegment = (end: number, details: Partial<TranscriptSegment>): void => {
    const slice = text.slice(position, end);
    if (!slice.trim()) return;
    segments.push({
      text: slice,
      joiner: segments.length === 0 ? passage.joiner : /^\s*\n/.test(slice) ? '\n' : /^\s/.test(slice) ? ' ' : '',
      startTime: details.startTime,
      endTime: details.endTime,
      speaker: details.speaker ?? passage.speaker,
      channel: passage.channel,
    });
    position += slice.trimEnd().length;
  };
  for (const word of words) {
    const wordText = word.text.trim();
    if (!/[\p{L}\p{N}]/u.test(wordText)) continue;
    const start = findWord(text, wordText, position, Math.min(SEARCH_WINDOW + skippedLength, MAX_SEARCH_WINDOW));
    skippedLength = start < 0 ? skippedLength + wordText.length : 0;
    if (start < 0) continue;
    if (start > position + 1)
      addSegment(position + text.slice(position, start).search(OPENING_MARKS), {
        speaker: (segments.at(-1) ?? word).speaker,
      });
    CLOSING_MARKS.lastIndex = start + wordText.length;
    addSegment(start + wordText.length + (CLOSING_MARKS.exec(text)?.[0].length ?? 0), word);
  }
  if (segments.length === 0) return [{ ...passage, joiner: passage.joiner ?? '\n' }];
  addSegment(text.length, { speaker: segments.at(-1)!.speaker });
  return segments;
}

/** Joins `passages`, a line each, or interleaves them if they are from several channels. */
export function joinPassages(passages: RecognizedPassage[]): Transcript {
  const hasChannels = passages.some(({ channel }) => channel !== passages[0]!.channel);
  // Vendors end passages at different points, so between channels only the word times decide the order.
  const joiner = hasChannels ? undefined : '\n';
  const segments = passages.flatMap((passage) =>
    splitAtWords({ ...passage, joiner: passage.joiner ?? joiner, channel: hasChannels ? passage.channel : undefined }),
  );
  return joinSegments(hasChannels ? mergeChannels(segments) : segments, ' ');
}

/** Joins the `words` of a whole recording. Their `text` copy is used unless it shuffles the words of several channels. */
export function joinWords(text: string | undefined, words: TranscriptSegment[]): Transcript {
  return text === undefined || words.some(({ channel }) => channel !== words[0]!.channel)
    ? joinSegments(mergeChannels(words), ' ')
    : joinPassages([{ text, words }]);
}
