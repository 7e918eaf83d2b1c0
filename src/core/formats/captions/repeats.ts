import type { TimeRange } from '../../model/study';

export interface CueLine {
  text: string;
  speaker?: string;
  hasWordTimes: boolean;
}

export interface CleanCue extends TimeRange {
  /** Without markup. Never empty. */
  lines: CueLine[];
  isIndented?: boolean;
  /** Where the cue's first underlined, bold or colored range starts, or -1. */
  highlightOffset: number;
}

const MAX_ROLLING_LINES = 4;

const getCueText = ({ lines }: CleanCue): string => lines.map(({ text }) => text).join('\n');

/** Merges the cues that show one text again with its next word highlighted, and copies that have the same times. */
function mergeRedisplayedCues(cues: CleanCue[]): CleanCue[] {
  const mergedCues: CleanCue[] = [];
  for (const cue of cues) {
    const previous = mergedCues.at(-1);
    // Between two words, the text is shown without a highlight.
    const advancesHighlight =
      previous &&
      (cue.highlightOffset < 0 ? previous.highlightOffset >= 0 : cue.highlightOffset > previous.highlightOffset);
    const hasSameTimes =
      cue.startTime === previous?.startTime &&
      cue.endTime === previous.endTime &&
      cue.endTime > cue.startTime &&
      cue.lines[0]!.speaker === previous.lines[0]!.speaker;
    if (previous && (advancesHighlight || hasSameTimes) && getCueText(cue) === getCueText(previous)) {
      const highlightOffset = Math.max(previous.highlightOffset, cue.highlightOffset);
      mergedCues[mergedCues.length - 1] = { ...previous, endTime: cue.endTime, highlightOffset };
    } else mergedCues.push(cue);
  }
  return mergedCues;
}

/** Returns how many of the first `lines`, at most `maxCount`, repeat the last of `previousLines`. */
function countRepeatedLines(lines: CueLine[], previousLines: CueLine[], maxCount: number): number {
  const isRepeat = (count: number): boolean =>
    lines
      .slice(0, count)
      .every(({ text, hasWordTimes }, index) => !hasWordTimes && text === previousLines.at(index - count)?.text);
  let count = Math.min(maxCount, MAX_ROLLING_LINES);
  while (count > 0 && !isRepeat(count)) count--;
  return count;
}

/** Removes the lines that rolling captions show again above the next line. */
function removeRollingLines(cues: CleanCue[]): CleanCue[] {
  const countRepeats = ({ lines }: CleanCue, index: number, newLineCount: number): number =>
    countRepeatedLines(lines, cues[index - 1]?.lines ?? [], lines.length - newLineCount);
  const rollingCount = cues.filter((cue, index) => countRepeats(cue, index, 1) > 0).length;
  const hasWordTimes = cues.some(({ lines }) => lines.some((line) => line.hasWordTimes));
  if (hasWordTimes ? rollingCount === 0 && cues.length > 2 : rollingCount < Math.max(2, cues.length / 5)) return cues;
  return cues
    .map((cue, index) => ({ ...cue, lines: cue.lines.slice(countRepeats(cue, index, 0)) }))
    .filter(({ lines }) => lines.length > 0);
}

/** Removes the text that a caption style displays more than once. Any other repeated cue is engine output, and stays. */
export function removeRepeatedLines(cues: CleanCue[]): CleanCue[] {
  return removeRollingLines(mergeRedisplayedCues(cues));
}
