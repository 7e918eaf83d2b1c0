import { getLabelShape } from '../../languages/speaker-names';
import { CLOCK, parseTimestamp } from './clock';
import { TITLE_FIELD, type TurnLine } from './line';

const SECONDS = String.raw`\d{1,6}[.,]\d{1,9}s?`;
const RANGE_SEPARATOR = String.raw`(?: {0,3}(?:--?>|[-–—]>?|→) {0,3}|\t|, ?|\] ?[-–]? ?\[)`;
/** A number of seconds is a time only in a range. */
const TIME =
  String.raw`(?:(?<open>[[(<#]) ?)?(?:(?<start>${CLOCK})(?:(?:${RANGE_SEPARATOR}| )(?<end>${CLOCK}))?|` +
  String.raw`(?<start>${SECONDS})(?<separator>${RANGE_SEPARATOR}| )(?<end>${SECONDS})(?!\d))(?: ?[AP]M(?=$|[\])]))?(?: ?[\])>#])?`;
const NAME = String.raw`(?:\[(?<name>[^\]\t]{1,60})\]|(?<name>[^\s\d:([][^:\t]{0,59}?))`;
const TEXT_GAP = String.raw`(?<gap>[:：]\s*|\s[-–|]\s+|\s+|$|(?<=[\])]))`;

/** Matches wherever `TIME` does, and spares most speech the layouts, which are slow to compile and to match. */
const POSSIBLE_TIME = /\d[:;]\d|\d[.,]\d{1,9}\D{1,10}\d{1,6}[.,]\d/;

/** The orders of a time and a name. A name after the time is parsed later, as it is in a line without a time. */
const LAYOUTS = [
  new RegExp(String.raw`^(?:\d{1,5}\t)?${TIME}${TEXT_GAP}`, 'u'),
  new RegExp(
    String.raw`^(?:\d{1,5}\t)?${NAME}(?<lead>[:：]\s{1,20}| [-–|•] |\s{1,20}|(?=[[(]))${TIME}${TEXT_GAP}`,
    'u',
  ),
  new RegExp(String.raw`(?<lead>\t| (?=[[(#]))${TIME}$`, 'u'),
];
const TRAILING_LAYOUT = 2;

/** Has seconds, a fraction or a zero hour, unlike a spoken time of day or a score. */
const MEDIA_TIME = /^0?0:\d\d|[:;]\d+[:;.,]/;

/** Time stamps that f4 and its peers insert within a paragraph. */
const INLINE_TIME = new RegExp(String.raw` ?(?:#${CLOCK}#|\[${CLOCK}\])`, 'gu');

/** Times go back where a file lists one speaker after another. */
const MIN_ORDERED_SHARE = 0.6;

interface TimeMatch {
  line: TurnLine;
  /** Equal for lines that have the same fields in the same order, with the same delimiters. */
  layoutKey: string;
  /** Brackets, a tab, a range or a zero hour set the time apart from the words. */
  isDelimited: boolean;
  isMediaTime: boolean;
}

function matchLayout(text: string, layoutIndex: number): TimeMatch | undefined {
  const match = LAYOUTS[layoutIndex]!.exec(text);
  if (!match) return undefined;
  const { open = '', start, end, separator, name, lead = '', gap = '' } = match.groups!;
  const [startTime, endTime] = [parseTimestamp(start!), end === undefined ? undefined : parseTimestamp(end)];
  const isTrailing = layoutIndex === TRAILING_LAYOUT;
  const words = isTrailing ? text.slice(0, match.index).trim() : text.slice(match[0].length);
  const speaker = name?.trim();
  const isSetApart = Boolean(open) || /\t| {2}/.test(`${separator ?? ''}|${gap}|${isTrailing || !words ? lead : ''}`);
  if (speaker !== undefined) {
    const shape = getLabelShape(speaker);
    // "See you at 10:30" and "and then [00:12] we left" have the same order of fields.
    const allowsAnyName = text.startsWith('[') || /\t| {2}|[:：]/.test(lead) || (open && /^[:：]/.test(gap));
    if (shape === 'speech' || (shape === 'free' && !allowsAnyName) || TITLE_FIELD.test(speaker) || open === '#')
      return undefined;
  }
  if (endTime !== undefined && endTime < startTime) return undefined;
  // A stamp after the words is typed when they have been heard; a column is the start of its row.
  const marksEnd = isTrailing && open && endTime === undefined;
  return {
    line: { text: words, speaker, ...(marksEnd ? { endTime: startTime } : { startTime, endTime }) },
    layoutKey: [layoutIndex, open, end === undefined, !words && !open].join(),
    isDelimited:
      isSetApart ||
      (speaker === undefined && /^0?0:\d\d:/.test(start!)) ||
      (end !== undefined && (!words || text.includes('>'))),
    isMediaTime:
      MEDIA_TIME.test(start!) || (separator !== undefined && (isSetApart || /^0[.,]|[.,]\d\d\d/.test(start!))),
  };
}

const getTime = ({ line }: TimeMatch): number => line.startTime ?? line.endTime!;

/** Whether `matches`, which have one layout, are time stamps and not speech that mentions times. */
function isTimeLayout(matches: TimeMatch[], lineCount: number): boolean {
  const mediaTimes = matches.filter(({ isMediaTime }) => isMediaTime);
  const hasMediaTime = mediaTimes.length > 0;
  const isDelimited = matches.every((match) => match.isDelimited);
  const speakers = matches.flatMap(({ line }) => line.speaker ?? []);
  const shapes = speakers.map(getLabelShape);
  if (shapes.includes('certain') && (hasMediaTime || isDelimited)) return true;
  if (matches.length === 1) return hasMediaTime && isDelimited && (shapes[0] !== 'free' || lineCount < 3);
  const times = (mediaTimes.length > 1 ? mediaTimes : matches).map(getTime);
  const orderedCount = times.filter((time, index) => time >= (times[index - 1] ?? Infinity)).length;
  if (orderedCount < MIN_ORDERED_SHARE * (times.length - 1)) return false;
  if (isDelimited) return true;
  const isFrequent = matches.length >= 0.3 * lineCount;
  if (matches[0]!.line.text) return hasMediaTime && isFrequent;
  if (matches.length === lineCount) return false;
  return (
    hasMediaTime || (speakers.length > 0 ? new Set(speakers).size < speakers.length : matches.length > 2 && isFrequent)
  );
}

/** Parses the times of `lines`, and the names before them, in each layout for which the file gives evidence. */
export function extractTimes(lines: string[]): TurnLine[] {
  const matches = lines.map((line) =>
    POSSIBLE_TIME.test(line)
      ? (matchLayout(line, 0) ?? matchLayout(line, 1) ?? matchLayout(line, TRAILING_LAYOUT))
      : undefined,
  );
  const layouts = Map.groupBy(
    matches.filter((match) => match !== undefined),
    ({ layoutKey }) => layoutKey,
  );
  const timeLayouts = new Set(
    [...layouts].filter(([, group]) => isTimeLayout(group, lines.length)).map(([key]) => key),
  );
  if (timeLayouts.size === 0) return lines.map((text) => ({ text }));
  // Exports omit the name of an unknown speaker, which leaves the time alone on its line.
  const isAccepted = ({ layoutKey, line, isMediaTime }: TimeMatch): boolean =>
    timeLayouts.has(layoutKey) || (isMediaTime && !line.text && !line.speaker);
  const acceptedMatches = matches.filter((match) => match !== undefined).filter(isAccepted);
  // A spoken time of day can have the layout of a stamp, but it does not lie between its neighbors.
  const stamps = new Set(
    acceptedMatches.filter((match, index) => {
      const next = acceptedMatches[index + 1];
      return match.isMediaTime || match.isDelimited || !next || getTime(match) <= getTime(next);
    }),
  );
  return lines.map((text, index) => {
    const match = matches[index];
    const line = match && stamps.has(match) ? match.line : { text };
    return { ...line, text: line.text.replace(INLINE_TIME, '').trim() };
  });
}
