import { InputError } from '../../utils/input-error';
import { sortByStartTime } from '../builder';
import { toTranscriptContent, type TranscriptFormat } from '../format';
import { forEachLine } from '../lines';
import { parseTimestamp } from '../turns/clock';
import { convertCuesToTranscript, escapeCueText, type CaptionCue } from './cues';

const DEFAULT_FIELDS = ['layer', 'start', 'end', 'style', 'name', 'marginl', 'marginr', 'marginv', 'effect', 'text'];

/** `{\p1}` starts a vector drawing, which lasts until `{\p0}`. */
const DRAWING = /\{[^{}]{0,500}\\p[1-9].*?(?:\\p0[^{}]*\}|$)/g;

/** Turns a change of color or underline into SRT's markup, which word highlights are recognized by, and drops the rest. */
function convertOverrides(text: string): string {
  return escapeCueText(text)
    .replace(DRAWING, '')
    .replace(/\{[^{}]*\}/g, (block) => (/\\(?:u1|1?c&)/.test(block) ? '<u>' : ''));
}

/** Advanced SubStation Alpha, and its predecessor SSA. */
export const ass: TranscriptFormat = {
  name: 'ASS subtitles',
  recognizes: ({ firstLines }) =>
    /^\[(?:Script Info|Events)\]/i.test(firstLines.find((line) => !line.startsWith(';')) ?? ''),
  async read({ text }, options) {
    let fields = DEFAULT_FIELDS;
    const cues: CaptionCue[] = [];
    forEachLine(text, (line) => {
      const values = line.slice(line.indexOf(':') + 1).split(',');
      if (/^Format:.*\bText$/i.test(line)) fields = values.map((field) => field.trim().toLowerCase());
      if (!/^Dialogue:/i.test(line)) return;
      const getField = (name: string): string => values[fields.indexOf(name)]?.trim() ?? '';
      const [startTime, endTime] = [parseTimestamp(getField('start')), parseTimestamp(getField('end'))];
      if (values.length < fields.length || !Number.isFinite(startTime + endTime))
        throw new InputError('this event does not have the fields of the “Format” line.');
      const lines = convertOverrides(values.slice(fields.length - 1).join(',')).split(/\\n/i);
      cues.push({ startTime, endTime, lines, speaker: getField('name') || getField('actor') || undefined });
    });
    return toTranscriptContent(await convertCuesToTranscript(sortByStartTime(cues), options));
  },
};
