import { InputError } from '../../utils/input-error';
import { checkLimit } from '../../model/limits';
import { sortByStartTime, joinSegments, type TranscriptSegment } from '../builder';
import type { TranscriptFormat } from '../format';
import { forEachLine, isNistComment, matchesMostLines } from '../lines';
import { createAlternations, expandBranches, parseNistWordings } from './markup';

const TIME = '(-?\\d+(?:\\.\\d*)?(?:e-?\\d+)?|\\.\\d+|\\*)';
const WORD = new RegExp(
  `^(\\S+)\\s+(\\S+)\\s+${TIME}\\s+${TIME}\\s+(\\S+)(?:\\s+(?:[-+\\d.e]+|<?NA>?|-?nan|-?inf|null|none|\\*)(?:\\s+(\\S+)(?:\\s+(\\S+))?)?)?$`,
  'i',
);

/** The types of Rich Transcription rows that are sounds, not words. */
const NON_WORD_TYPE = /^(?:non-?lex|non-?speech|misc|noscore)$/i;

interface Track {
  recording: string;
  channel: string;
  words: TranscriptSegment[];
  /** The source of each optional `(word)` among `words`. */
  optionalWords: Map<TranscriptSegment, string>;
  /** The words of each branch, between <ALT_BEGIN> and <ALT_END>. */
  branches?: TranscriptSegment[][];
}

function createAlternationSegment(
  segment: Omit<TranscriptSegment, 'text'>,
  wordings: string[],
  isWord: boolean,
): TranscriptSegment {
  return { ...segment, text: wordings[0]!, alternations: createAlternations(wordings, 0, isWord) };
}

function addWord(track: Track, word: TranscriptSegment): void {
  const marker = word.text.toUpperCase();
  if (marker === '<ALT_BEGIN>') {
    if (track.branches) throw new InputError('<ALT_BEGIN> comes before the last one has ended.');
    track.branches = [[]];
  } else if (marker === '<ALT>' || marker === '<ALT_END>') {
    const { branches } = track;
    if (!branches) throw new InputError(`${marker} has no <ALT_BEGIN>.`);
    if (marker === '<ALT>') return void branches.push([]);
    const timedBranch = branches.find((branch) => branch.some(({ startTime }) => startTime !== undefined)) ?? [];
    const wordings = expandBranches(branches.map((branch) => branch.map(({ text }) => parseNistWordings(text))));
    track.words.push(
      createAlternationSegment(
        { startTime: timedBranch[0]?.startTime, endTime: timedBranch.at(-1)?.endTime },
        wordings,
        false,
      ),
    );
    track.branches = undefined;
  } else if (track.branches) track.branches.at(-1)!.push(word);
  else {
    track.words.push(createAlternationSegment(word, parseNistWordings(word.text), true));
    if (word.text.startsWith('(')) track.optionalWords.set(track.words.at(-1)!, word.text);
  }
}

export const ctm: TranscriptFormat = {
  name: 'NIST ctm',
  recognizes({ name, firstLines }) {
    const lines = firstLines.filter((line) => !isNistComment(line));
    if (/\.ctm$/i.test(name)) return lines.some((line) => WORD.test(line));
    const hasFractions = lines.some((line) => WORD.exec(line)?.[4]?.includes('.'));
    return !/\.stm$/i.test(name) && hasFractions && matchesMostLines(lines, (line) => WORD.test(line));
  },
  read({ text }) {
    const tracks = new Map<string, Track>();
    forEachLine(text, (line) => {
      if (isNistComment(line)) return;
      const match = WORD.exec(line);
      if (!match) throw new InputError('it is not “file channel start duration word”.');
      const [, recording = '', channel = '', start, duration, word = '', type = '', speaker] = match;
      const key = `${recording} ${channel.toLowerCase()}`;
      if (!tracks.has(key))
        checkLimit('rows', tracks.set(key, { recording, channel, words: [], optionalWords: new Map() }).size);
      if (NON_WORD_TYPE.test(type)) return;
      const times = start === '*' ? {} : { startTime: Number(start), endTime: Number(start) + (Number(duration) || 0) };
      addWord(tracks.get(key)!, {
        text: word,
        ...times,
        speaker: /^(?:<?NA>?|null|unknown)$/.test(speaker ?? '') ? undefined : speaker,
      });
    });
    const utterances = Array.from(tracks.values(), ({ recording, channel, words, optionalWords, branches }) => {
      if (branches) throw new InputError(`An <ALT_BEGIN> in ${recording} has no <ALT_END>.`);
      const sortedWords = sortByStartTime(words);
      const restoreParentheses = (word: TranscriptSegment): TranscriptSegment =>
        optionalWords.has(word) ? { ...word, text: optionalWords.get(word)!, alternations: [] } : word;
      return {
        id: `${recording}-${channel}`,
        track: { recording, channel },
        transcript: joinSegments(sortedWords, ' '),
        hypothesisTranscript:
          optionalWords.size > 0 ? joinSegments(sortedWords.map(restoreParentheses), ' ') : undefined,
      };
    });
    return { kind: 'utterances', utterances };
  },
};
