import type { TimeRange, Transcript } from '../../model/study';
import { InputError } from '../../utils/input-error';
import { joinSegments } from '../builder';
import type { ReadOptions } from '../../model/read-options';
import { joinSplitWords } from '../split-words';
import { CLOCK, parseTimestamp } from '../turns/clock';
import type { TurnLine } from '../turns/line';
import { groupLinesIntoTurns } from '../turns/parse-turns';
import { extractLabels, extractNameLines } from '../turns/speakers';
import { removeRepeatedLines, type CleanCue, type CueLine } from './repeats';

export interface CaptionCue extends TimeRange {
  /** With their markup. */
  lines: string[];
  speaker?: string;
  /** The first line began with a space before it was trimmed. */
  isIndented?: boolean;
}

export const CUE_TIMING = new RegExp(String.raw`^\[?(${CLOCK})\s*(?:--?>|[–—]>|→)\s*(${CLOCK})\]?`);

/** WebVTT's cue settings and SRT's coordinates. Anything else after the times is speech. */
const CUE_SETTINGS = /^(?:\s+\w+:\S+)*$/;

/**
 * Splits `text` at its timing lines. Blank lines are unreliable: they can be missing between cues or occur inside one.
 */
export function splitAtTimings(text: string, timing: RegExp = CUE_TIMING): CaptionCue[] {
  const cues: CaptionCue[] = [];
  text.split('\n').forEach((rawLine, index) => {
    const line = rawLine.trim();
    const match = timing.exec(line);
    if (match) {
      const words = line.slice(match[0].length);
      const times = { startTime: parseTimestamp(match[1]!), endTime: parseTimestamp(match[2]!) };
      // Whisper's console puts two spaces between the times and the segment.
      cues.push(
        CUE_SETTINGS.test(words)
          ? { ...times, lines: [] }
          : { ...times, lines: [words], isIndented: words.startsWith('   ') },
      );
    } else if (/^\d+:\d[\d:.,]* *-->/.test(line)) {
      throw new InputError(`Line ${index + 1}: the times of this cue cannot be read.`);
    } else if (cues.at(-1)?.lines.push(line) === 1) cues.at(-1)!.isIndented = rawLine.startsWith(' ');
  });
  return cues;
}

// Matches only caption markup. Tags such as <crosstalk> are left to a normalization rule.
const MARKUP =
  /<\/?(?:[cibus]|v|lang|font|ruby|span|em|strong)(?:[. \t][^<>]*)?>|<\d[\d:.]*>|\{\\[^{}]*\}|\{\/?[ibu]\}/gi;
const RUBY_READING = /<r[tp](?:[. ][^<>]*)?>[^<]*(?:<\/r[tp]>)?/g;
const VOICE = /<v(?:\.[^\s<>]*)?[ \t]([^<>]*)>/;
const WORD_TIME = /<\d+:[\d:.]+>/;
const HIGHLIGHT = /<(?:u>|b>|font )/i;

/** Escapes `text` that has been decoded already, for `CaptionCue.lines`. */
export const escapeCueText = (text: string): string => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

function cleanCue(cue: CaptionCue, decodeHtml: (text: string) => string): CleanCue {
  const decodeEntities = (text: string): string => decodeHtml(text).replace(/[\u200e\u200f]/g, '');
  let { speaker } = cue;
  const lines = cue.lines
    .flatMap((line) => line.split(/<br ?\/?>|\\N|(?=<v[ .])/))
    .map((line): CueLine => {
      const voice = VOICE.exec(line)?.[1];
      speaker = voice === undefined ? speaker : decodeEntities(voice.trim());
      const text = decodeEntities(line.replace(RUBY_READING, '').replace(MARKUP, ''))
        .replace(/(?:\s|\\h)+/g, ' ')
        .trim()
        // A dash or chevrons open a new speaker's line.
        .replace(/^(?:[-–] |-(?=\p{Lu})|>>+ ?)/u, '');
      return { text, speaker, hasWordTimes: WORD_TIME.test(line) };
    })
    .filter(({ text }) => text);
  const { startTime, endTime, isIndented } = cue;
  return { startTime, endTime, isIndented, lines, highlightOffset: cue.lines.join('\n').search(HIGHLIGHT) };
}

/** A line of text and a span for each cue, or for each speaker within it. */
export async function convertCuesToTranscript(rawCues: CaptionCue[], { keepLabels }: ReadOptions): Promise<Transcript> {
  // Loading its table takes several milliseconds, which a study without captions is spared.
  const { decodeHTMLStrict } = await import('entities/decode');
  const cues = removeRepeatedLines(
    rawCues.map((cue) => cleanCue(cue, decodeHTMLStrict)).filter(({ lines }) => lines.length > 0),
  );
  const lines = cues.flatMap(({ lines: cueLines, startTime, endTime }) =>
    cueLines.map(({ text, speaker }, index): TurnLine =>
      index === 0 ? { text, speaker, startTime, endTime } : { text, speaker, continuesCue: true },
    ),
  );
  if (!keepLabels && !lines.some(({ speaker }) => speaker)) {
    extractNameLines(lines);
    extractLabels(lines);
  }
  const turns = groupLinesIntoTurns(lines, ' ');
  if (turns.length !== cues.length || !cues[0]?.isIndented) return joinSegments(turns, '\n');
  // Indentation is evidence only where the cues are contiguous, as segments that were wrapped are.
  const spacedTurns = turns.map((turn, index) => {
    const startsWord = cues[index]?.isIndented || cues[index - 1]?.endTime !== turn.startTime;
    return startsWord ? { ...turn, text: ` ${turn.text}` } : turn;
  });
  return joinSegments(joinSplitWords(spacedTurns), '\n');
}
