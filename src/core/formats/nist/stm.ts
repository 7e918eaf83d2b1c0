import { InputError } from '../../utils/input-error';
import { checkLimit } from '../../model/limits';
import { joinSegments } from '../builder';
import type { TranscriptFormat, Utterance } from '../format';
import { forEachLine, isNistComment, matchesMostLines } from '../lines';
import { createUniqueNamer } from '../tables/header';
import { parseNistMarkup } from './markup';
import { RTTM_ROW } from './rttm';

const SEGMENT =
  /^(\S+)\s+(\S+)\s+(\S+)\s+(\d+(?:\.\d*)?|\.\d+)\s+(\d+(?:\.\d*)?|\.\d+)(?:\s+(<[^\s<>]*>)(?=\s|$))?(\s.*)?$/s;

export const stm: TranscriptFormat = {
  name: 'NIST stm',
  recognizes({ name, firstLines }) {
    const lines = firstLines.filter((line) => !isNistComment(line));
    if (RTTM_ROW.test(lines[0] ?? '')) return false;
    if (/\.stm$/i.test(name))
      return lines.length === 0 ? firstLines.length > 0 : lines.some((line) => SEGMENT.test(line));
    // "I counted to 1 2 3" has the same shape, but no channel.
    const isSegment = (line: string): boolean => {
      const [, , channel = '', , start = '', end = ''] = SEGMENT.exec(line) ?? [];
      return /^(?:\d{1,2}|[A-Ba-b])$/.test(channel)
        ? lines.length > 1 || end.includes('.')
        : /\.\d\d/.test(start) && Number(end) > Number(start);
    };
    return matchesMostLines(lines, isSegment);
  },
  read({ text, firstLines }) {
    // A first word such as <unk> looks like a label, but labels come in lists or on every line.
    const segments = firstLines.filter((line) => !isNistComment(line));
    const isAlwaysLabeled =
      firstLines.some((line) => line.startsWith(';; LABEL')) ||
      (segments.length > 1 && segments.every((line) => SEGMENT.exec(line)?.[6]));
    const toUniqueName = createUniqueNamer();
    const utterances: Utterance[] = [];
    forEachLine(text, (line) => {
      if (isNistComment(line)) return;
      const match = SEGMENT.exec(line);
      if (!match) throw new InputError('it is not “file channel speaker start end words”.');
      const [, recording = '', channel = '', speaker = '', start = '', end = '', label = '', remainingText = ''] =
        match;
      const isLabel = /,|^<[oO]?>$/.test(label) || (isAlwaysLabeled && label !== '<unk>');
      const words = isLabel ? remainingText : label + remainingText;
      const time = { startTime: Number(start), endTime: Number(end) };
      const ignored = /IGNORE_TIME_SEGMENT_IN_SCORING/i.test(words);
      utterances.push({
        id: toUniqueName(`${recording}-${channel}-${start}`),
        transcript: joinSegments(ignored ? [] : [{ ...parseNistMarkup(words), ...time, speaker }], ''),
        hypothesisTranscript: words.includes('(')
          ? joinSegments([{ ...parseNistMarkup(words, true), ...time, speaker }], '')
          : undefined,
        metadata: { recording, channel, speaker, ...(isLabel && label.length > 2 && { labels: label.slice(1, -1) }) },
        track: { recording, channel },
        time,
        ignored,
      });
      checkLimit('rows', utterances.length);
    });
    return { kind: 'utterances', utterances };
  },
};
