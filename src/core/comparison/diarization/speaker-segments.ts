import type { Transcript, WordlessSegment } from '../../model/study';
import type { ScoredText } from '../../normalization/token';
import { memoizeByReference } from '../../utils/memoize';
import type { AlignmentSide } from '../alignment-steps';
import type { Comparison } from '../comparison';

/** NIST's Rich Transcription evaluations do not end a speaker's segment at a pause shorter than this, in seconds. */
const MIN_PAUSE_SECONDS = 0.3;
const MAX_MEAN_WORD_SECONDS = 1;

/** A path cuts the reference's segments where the engine interleaves them, so times come from the written text. */
export function getWrittenText(comparison: Comparison, side: AlignmentSide): ScoredText {
  return (side === 'reference' && comparison.path?.written) || comparison[side];
}

/** Merges each speaker's segments that are at most `maxGap` seconds apart. The result is ordered by start time. */
export function mergeSpeakerSegments(segments: readonly WordlessSegment[], maxGap: number): WordlessSegment[] {
  const merged: WordlessSegment[] = [];
  const latestBySpeaker = new Map<string, WordlessSegment>();
  for (const { speaker, startTime, endTime } of segments.toSorted(
    (first, second) => first.startTime - second.startTime,
  )) {
    const latest = latestBySpeaker.get(speaker);
    if (latest && startTime - latest.endTime <= maxGap) latest.endTime = Math.max(latest.endTime, endTime);
    else latestBySpeaker.set(speaker, merged[merged.push({ speaker, startTime, endTime }) - 1]!);
  }
  return merged;
}

/** Returns who speaks when. Timed words are joined into turns, so that the gaps between words are not silence. */
export const getSpeakerSegments = memoizeByReference(
  ({ text, spans = [], wordlessSegments = [] }: Transcript): WordlessSegment[] => {
    const segments: WordlessSegment[] = [];
    let [duration, phraseCount] = [0, 0];
    for (const { start, end, speaker, startTime, endTime } of spans) {
      if (!speaker || startTime === undefined || endTime === undefined || endTime <= startTime) continue;
      segments.push({ speaker, startTime, endTime });
      duration += endTime - startTime;
      if (/\s/.test(text.slice(start, end))) phraseCount++;
    }
    const areWords = 10 * phraseCount < segments.length && duration <= MAX_MEAN_WORD_SECONDS * segments.length;
    return [
      ...(areWords ? mergeSpeakerSegments(segments, MIN_PAUSE_SECONDS) : segments),
      ...wordlessSegments.filter(({ startTime, endTime }) => endTime > startTime),
    ];
  },
);
