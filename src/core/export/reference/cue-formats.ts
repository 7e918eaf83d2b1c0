import { groupIntoCues, type ReferenceSegment } from './segments';

/** Returns `hh:mm:ss.mmm`, with `decimalMark` for the point. */
function formatTimestamp(seconds: number, decimalMark: string = '.'): string {
  const milliseconds = Math.round(1000 * Math.max(0, seconds));
  const hours = String(Math.floor(milliseconds / 3_600_000)).padStart(2, '0');
  return hours + new Date(milliseconds).toISOString().slice(13, 23).replace('.', decimalMark);
}

/** Cues in order of start time, each on one line, because a blank line ends a cue. */
function getSortedCues(segments: ReferenceSegment[]): ReferenceSegment[] {
  return groupIntoCues(segments)
    .map((cue) => ({
      ...cue,
      text: cue.text.replace(/\s*\n\s*/g, ' '),
      endTime: Math.max(cue.endTime, cue.startTime + 0.001),
    }))
    .sort((first, second) => first.startTime - second.startTime);
}

const formatTiming = ({ startTime, endTime }: ReferenceSegment, decimalMark?: string): string =>
  `${formatTimestamp(startTime, decimalMark)} --> ${formatTimestamp(endTime, decimalMark)}`;

const formatLabeledText = ({ speaker, text }: ReferenceSegment): string => (speaker ? `${speaker}: ${text}` : text);

const escapeVtt = (text: string): string =>
  text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');

export function formatWebVtt(segments: ReferenceSegment[]): string {
  const cues = getSortedCues(segments).map(
    (cue) => `\n${formatTiming(cue)}\n${cue.speaker ? `<v ${escapeVtt(cue.speaker)}>` : ''}${escapeVtt(cue.text)}\n`,
  );
  return `WEBVTT\n${cues.join('')}`;
}

export function formatSrt(segments: ReferenceSegment[]): string {
  return getSortedCues(segments)
    .map((cue, index) => `${index + 1}\n${formatTiming(cue, ',')}\n${formatLabeledText(cue)}\n`)
    .join('\n');
}

export const hasTimes = (segments: ReferenceSegment[]): boolean =>
  segments.every(({ startTime }) => Number.isFinite(startTime));

/** A line for each cue or turn, opened by its times and speaker where it has them. */
export function formatTimedText(segments: ReferenceSegment[]): string {
  if (!hasTimes(segments)) return segments.map(formatLabeledText).join('\n');
  return getSortedCues(segments)
    .map((cue) => `[${formatTiming(cue)}] ${formatLabeledText(cue)}`)
    .join('\n');
}
