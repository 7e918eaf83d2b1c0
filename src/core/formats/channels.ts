import { Vocabulary } from '../alignment/vocabulary';
import { computeEditDistance } from '../alignment/distance';
import { findFirstIndex } from '../utils/bisect';
import { sortByStartTime, type TranscriptSegment } from './builder';

/** A silence this long, in seconds, ends a run of speech. */
const LONG_PAUSE_SECONDS = 1;
/** A silence this long ends it too, unless another track is speaking when it resumes. */
const SHORT_PAUSE_SECONDS = 0.25;

/** Two recognitions of the same audio differ in fewer words than this; two sides of a call differ in nearly all. */
const MAX_DUPLICATE_DISTANCE = 0.34;
const MAX_DUPLICATE_SHIFT_SECONDS = 0.5;
/** These bound the comparison, which would otherwise be quadratic in the channel count and the length. */
const MAX_COMPARED_UNITS = 2000;
const MAX_COMPARED_CHANNELS = 8;

interface SpeechRun {
  startTime?: number;
  endTime?: number;
  segments: TranscriptSegment[];
}

/**
 * Splits `segments` at pauses, and before each segment that starts a line, which is a phrase without word times.
 * Punctuation is ignored, because it differs between vendors.
 */
function splitIntoRuns(segments: TranscriptSegment[], getMinPause: (resumeTime: number) => number): SpeechRun[] {
  const runs: SpeechRun[] = [];
  let previousEndTime = Infinity;
  for (const segment of segments) {
    const { startTime, endTime, joiner } = segment;
    // The tolerance keeps times that were written in different units on the same side of the threshold.
    const followsPause = startTime !== undefined && startTime - previousEndTime >= getMinPause(startTime) - 1e-6;
    if (runs.length === 0 || followsPause || joiner === '\n') runs.push({ segments: [] });
    const run = runs.at(-1)!;
    run.segments.push(segment);
    run.startTime ??= startTime;
    run.endTime = endTime ?? startTime ?? run.endTime;
    previousEndTime = run.endTime ?? previousEndTime;
  }
  return runs;
}

/** Orders the runs of speech of all `tracks` by start time. Sorting single words would shuffle overlapping speech. */
export function interleaveTracks(tracks: TranscriptSegment[][]): TranscriptSegment[] {
  if (tracks.length === 1) return tracks[0]!;
  const longRuns = tracks.flatMap((track) => splitIntoRuns(track, () => LONG_PAUSE_SECONDS));
  const startTimes = Float64Array.from(longRuns.flatMap(({ startTime }) => startTime ?? [])).sort();
  const endTimes = Float64Array.from(
    longRuns.flatMap(({ startTime, endTime }) => (startTime === undefined ? [] : endTime!)),
  ).sort();
  const countActiveRuns = (time: number): number =>
    findFirstIndex(startTimes.length, (index) => startTimes[index]! >= time) -
    findFirstIndex(endTimes.length, (index) => endTimes[index]! > time + 1e-6);
  const getMinPause = (resumeTime: number): number =>
    countActiveRuns(resumeTime) > 1 ? LONG_PAUSE_SECONDS : SHORT_PAUSE_SECONDS;
  return sortByStartTime(tracks.flatMap((track) => splitIntoRuns(track, getMinPause))).flatMap(
    ({ segments }) => segments,
  );
}

/** A word, or a character of a script without spaces. */
const COMPARISON_UNIT = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]|[\p{L}\p{M}\p{N}]+/gu;

/** Returns `channels` without those that repeat an earlier one, as mono audio stored as stereo does. */
function removeDuplicateChannels(channels: TranscriptSegment[][]): TranscriptSegment[][] {
  const vocabulary = new Vocabulary();
  const summaries = channels.map((segments) => ({
    segments,
    units: vocabulary.encode(segments.flatMap(({ text }) => text.toLowerCase().match(COMPARISON_UNIT) ?? [])),
    startTime: segments.find(({ startTime }) => startTime !== undefined)?.startTime ?? 0,
    endTime: segments.findLast(({ endTime }) => endTime !== undefined)?.endTime,
  }));
  const distinctChannels: typeof summaries = [];
  for (const channel of summaries) {
    const isDuplicate = distinctChannels.slice(0, MAX_COMPARED_CHANNELS).some(({ units, startTime, endTime }) => {
      const maxLength = Math.max(units.length, channel.units.length);
      const endShift = Math.abs((endTime ?? Infinity) - (channel.endTime ?? -Infinity));
      return (
        Math.min(Math.abs(startTime - channel.startTime), endShift) < MAX_DUPLICATE_SHIFT_SECONDS &&
        Math.abs(units.length - channel.units.length) <= MAX_DUPLICATE_DISTANCE * maxLength &&
        computeEditDistance(units.subarray(0, MAX_COMPARED_UNITS), channel.units.subarray(0, MAX_COMPARED_UNITS)) <=
          MAX_DUPLICATE_DISTANCE * Math.min(maxLength, MAX_COMPARED_UNITS)
      );
    });
    if (!isDuplicate) distinctChannels.push(channel);
  }
  return distinctChannels.map(({ segments }) => segments);
}

/** Interleaves `segments` by their `channel`. Near-identical channels count once. */
export function mergeChannels(segments: TranscriptSegment[]): TranscriptSegment[] {
  const allChannels = [
    ...Map.groupBy(
      segments.filter(({ text, alternations }) => text.trim() || alternations?.length),
      ({ channel }) => channel,
    ).values(),
  ];
  const channels = allChannels.length > 1 ? removeDuplicateChannels(allChannels) : allChannels;
  if (channels.length < 2)
    return (channels[0] ?? []).map((segment) => (segment.channel ? { ...segment, channel: undefined } : segment));
  const nameSpeaker = (segment: TranscriptSegment): TranscriptSegment => ({
    ...segment,
    speaker: `Channel ${segment.channel}${segment.speaker ? `, ${segment.speaker}` : ''}`,
  });
  if (segments.some(({ startTime }) => startTime !== undefined))
    return interleaveTracks(channels.map((channelSegments) => channelSegments.map(nameSpeaker)));
  // Without times, the file's own order is the only evidence.
  const distinctSegments = new Set(channels.flat());
  return segments.filter((segment) => distinctSegments.has(segment)).map(nameSpeaker);
}
