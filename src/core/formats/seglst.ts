import { checkLimit } from '../model/limits';
import type { Transcript, WordlessSegment } from '../model/study';
import { InputError } from '../utils/input-error';
import { joinSegments, sortByStartTime, type TranscriptSegment } from './builder';
import { interleaveTracks } from './channels';
import { readJsonMessages } from './decoded-file';
import type { TranscriptFormat } from './format';
import { getJsonText, getJsonValue } from './json';
import { parseTimestamp } from './turns/clock';

const isSegment = (value: unknown): boolean =>
  getJsonText(value, 'session_id') !== undefined && typeof getJsonValue(value, 'words') === 'string';

/** A number of seconds, a numeric string, or CHiME's "0:01:02.50". */
function parseTime(segment: unknown, key: string): number | undefined {
  const seconds = parseTimestamp(getJsonText(segment, key) ?? '');
  return Number.isFinite(seconds) ? seconds : undefined;
}

function parseSession(values: unknown[]): TranscriptSegment[] {
  const areWords = values.every((value) => !getJsonText(value, 'words')!.trim().includes(' '));
  const segments = values.map((value) => ({
    text: getJsonText(value, 'words')!,
    joiner: areWords ? ' ' : '\n',
    startTime: parseTime(value, 'start_time'),
    endTime: parseTime(value, 'end_time'),
    speaker: getJsonText(value, 'speaker'),
  }));
  const sortedSegments = sortByStartTime(segments);
  return areWords && segments.every(({ startTime }) => startTime !== undefined)
    ? interleaveTracks([...Map.groupBy(sortedSegments, ({ speaker }) => speaker).values()])
    : sortedSegments;
}

/** A segment with empty `words` still says who spoke when. */
function createTranscript(segments: TranscriptSegment[]): Transcript {
  const wordlessSegments = segments.flatMap(({ text, startTime, endTime, speaker }): WordlessSegment[] =>
    !text.trim() && speaker && startTime !== undefined && endTime !== undefined
      ? [{ startTime, endTime, speaker }]
      : [],
  );
  return { ...joinSegments(segments, '\n'), ...(wordlessSegments.length > 0 && { wordlessSegments }) };
}

/** The segment list of meeteval and the CHiME challenges. Each session is a recording. */
export const segLst: TranscriptFormat = {
  name: 'SegLST',
  recognizes: ({ firstMessages }) => isSegment(firstMessages[0]),
  read(source) {
    const values = readJsonMessages(source);
    const invalidIndex = values.findIndex((value) => !isSegment(value));
    if (invalidIndex >= 0) throw new InputError(`Segment ${invalidIndex + 1} lacks “session_id” or “words”.`);
    const sessions = Map.groupBy(values, (value) => getJsonText(value, 'session_id')!);
    checkLimit('rows', sessions.size);
    return {
      kind: 'utterances',
      utterances: Array.from(sessions, ([id, session]) => ({
        id,
        transcript: createTranscript(parseSession(session)),
      })),
    };
  },
};
