import { createWarning } from '../../model/diagnostic';
import { joinSegments, sortByStartTime, type TranscriptSegment } from '../builder';
import type { FileContent } from '../format';
import type { ReadOptions } from '../../model/read-options';
import { SENTENCE_END, TITLE_FIELD, type TurnLine } from './line';
import { extractLabels, extractNameLines } from './speakers';
import { extractTimes } from './times';
import { createUnparsedTimesError, hasUnparsedTimes } from './unparsed-times';

/** Lines that transcription tools and typists add around the speech. */
const BOILERPLATE =
  /^[[(]?end of (?:recording|transcript|audio|interview|file)[\])]?\.?$|^.{1,60} (?:started|stopped) transcription$|^\(?transcribed by \S.{0,80}$|^(?:meeting|transcription) ended after \d|^this editable transcript was computer generated/i;

/** Audacity writes it under the label of a spectral selection. */
const FREQUENCY_RANGE = /^\\\t[\d.,-]+\t/;

const LOWER_CASE_SPEECH = /^\p{Ll}+(?: [\p{L}'’]+){2,}$/u;

const MAX_TITLE_LINES = 20;
const MAX_TITLE_LENGTH = 300;
const MAX_EXCERPT_LENGTH = 160;

/** Removes Markdown's emphasis and heading marks, and spaces that word processors substitute. */
const cleanLine = (line: string): string =>
  line
    .replace(/^#{1,6} |\*\*/g, '')
    .replace(/[\u00a0\u202f]/g, ' ')
    .trim();

const hasTime = ({ startTime, endTime }: TurnLine): boolean => (startTime ?? endTime) !== undefined;

/** Removes the cue numbers of subtitles that were pasted into a document. */
function removeCueNumbers(lines: TurnLine[]): TurnLine[] {
  const isCueNumber = ({ text }: TurnLine, index: number): boolean =>
    /^\d+$/.test(text) && !hasTime(lines[index]!) && lines[index + 1]?.endTime !== undefined;
  const isNumbered = lines.filter(isCueNumber).length >= 0.7 * lines.filter(hasTime).length;
  return lines.filter((line, index) => !(isNumbered && isCueNumber(line, index)));
}

function parseLines(texts: string[], { keepLabels }: ReadOptions): TurnLine[] {
  const lines = removeCueNumbers(extractTimes(texts.filter((text) => !FREQUENCY_RANGE.test(text))));
  extractNameLines(lines);
  if (!keepLabels) extractLabels(lines);
  return lines;
}

/** Returns the number of `lines` in the title block: those above the first turn, unless one of them is a sentence. */
function countTitleLines(lines: TurnLine[]): number {
  const head = lines.slice(0, MAX_TITLE_LINES);
  const isTitle = ({ text }: TurnLine): boolean =>
    text.length < MAX_TITLE_LENGTH &&
    !LOWER_CASE_SPEECH.test(text) &&
    !(SENTENCE_END.test(text) && !/\b\p{L}\.$|\b(?:Inc|Ltd|Jr)\.$/u.test(text));
  const isField = ({ text }: TurnLine): boolean => TITLE_FIELD.test(text.split(/[:：\t]/, 1)[0]!);
  const speechIndex = head.findIndex((line) => hasTime(line) || !(isTitle(line) || isField(line)));
  // "Interviewer: Jane Doe" above "Date: 3 May" is a field too.
  const lastFieldIndex = head.slice(0, speechIndex < 0 ? undefined : speechIndex).findLastIndex(isField);
  const turnIndex = head.findIndex((line, index) => index > lastFieldIndex && (hasTime(line) || line.speaker));
  return turnIndex > 0 && (speechIndex < 0 || turnIndex <= speechIndex) ? turnIndex : 0;
}

/** Gives each line's words the speaker and time above them. A speaker lasts until the next one. */
export function groupLinesIntoTurns(lines: TurnLine[], lineJoiner: string): TranscriptSegment[] {
  const turns: TranscriptSegment[] = [];
  for (const { text, speaker, startTime, endTime, continuesCue } of lines) {
    const turn = turns.at(-1);
    const words = text.replaceAll('\t', ' ');
    const isTimed = (startTime ?? endTime) !== undefined;
    if (turn && !isTimed && (speaker ?? turn.speaker) === turn.speaker) turn.text += `${lineJoiner}${words}`;
    else if (turn && !turn.text.trim() && (!isTimed || turn.startTime === undefined))
      Object.assign(turn, { text: words, speaker: speaker ?? turn.speaker }, isTimed && { startTime, endTime });
    else
      turns.push({
        text: words,
        speaker: speaker ?? turn?.speaker,
        startTime: continuesCue ? turn?.startTime : (startTime ?? (isTimed ? turn?.endTime : undefined)),
        endTime: continuesCue ? turn?.endTime : endTime,
      });
  }
  return turns;
}

/**
 * Whether `texts` have times, names on lines of their own, names before tabs or a tool's boilerplate. `Name:` alone is left to the
 * `speakers` rule, which users can turn off.
 */
export function hasTurnLayout(texts: string[]): boolean {
  const lines = parseLines(texts.map(cleanLine), { keepLabels: true });
  if (lines.some((line) => hasTime(line) || line.speaker)) return lines.some(({ text }) => text);
  const labeledCount = lines.filter(({ text }) => /^[^:]{1,60}: /.test(text)).length;
  if (labeledCount > 1 && lines.some(({ text }) => BOILERPLATE.test(text))) return true;
  const tabbedLines = lines.filter(({ text }) => text.includes('\t') && /^[^:：\t]+\t/.test(text));
  if (tabbedLines.length === 0) return false;
  extractLabels(tabbedLines);
  const speakers = tabbedLines.flatMap(({ speaker }) => speaker ?? []);
  return 2 * speakers.length > lines.length && new Set(speakers).size < speakers.length;
}

export interface TurnDocument {
  lines: string[];
  /** Those of `lines` that are styled as headings. They are omitted unless they give a speaker or a time. */
  headings?: ReadonlySet<string>;
  /** Text that the caller has already omitted, for the warning. */
  omittedLines?: string[];
}

/** Reads a transcript that is typed as turns: a speaker, a time or range, and words, in any usual order. */
export function readTurns(
  { lines: rawLines, headings, omittedLines = [] }: TurnDocument,
  options: ReadOptions,
): FileContent {
  const texts = rawLines.map(cleanLine).filter(Boolean);
  const isBoilerplate = (text: string): boolean => BOILERPLATE.test(text.replace(/^\*/, ''));
  const allLines = parseLines(
    texts.filter((text) => !isBoilerplate(text)),
    options,
  );
  const titleLineCount = countTitleLines(allLines);
  const hasBodyText = allLines.some(({ text }) => text && !headings?.has(text));
  const isOmitted = (line: TurnLine, index: number): boolean =>
    index < titleLineCount || (hasBodyText && Boolean(headings?.has(line.text)) && !line.speaker && !hasTime(line));
  const lines = allLines.filter((line, index) => !isOmitted(line, index));
  if (hasUnparsedTimes(lines.flatMap(({ text }) => text || []))) throw createUnparsedTimesError();
  const omittedText = [
    ...omittedLines,
    ...allLines.filter(isOmitted).map(({ text }) => text),
    ...texts.filter(isBoilerplate),
  ]
    .filter(Boolean)
    .join(' / ');
  const turns = groupLinesIntoTurns(lines, '\n');
  // Label tracks and tiers are exported one after another.
  const hasRanges = turns.every(({ startTime, endTime }) => startTime !== undefined && endTime !== undefined);
  const areWords = turns.every(({ text }) => !/\s|[^]{30}/.test(text.trim()));
  return {
    kind: 'transcript',
    transcript: joinSegments(hasRanges ? sortByStartTime(turns) : turns, hasRanges && areWords ? ' ' : '\n'),
    notes: omittedText
      ? [
          createWarning(
            'unspoken-text',
            'Left out as a title or a closing line: “…”.',
            omittedText.slice(0, MAX_EXCERPT_LENGTH),
          ),
        ]
      : [],
  };
}
