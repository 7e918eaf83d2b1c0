import type { ScoredText } from '../../normalization/token';
import type { ComparedRecording } from '../../comparison/comparison';
import { findMetadataColumn } from '../../comparison/segmentation/columns';
import { getMetadataValue } from '../../model/study';
import { getSpeakerIndex, UNLABELED_SPEAKER } from '../../comparison/speakers';
import { getReferenceTimes } from '../../comparison/times';
import { getLineRanges, splitTokenRanges, getSentenceRanges, type TokenRange } from '../../comparison/sentences';

/** The key of the reference's tokens from text offset `start` until the next `KeyedOffset`. */
export interface KeyedOffset {
  start: number;
  key: number;
}

/** How a reference is split into segments. Blocks are runs of sentences, for confidence intervals. */
export type SplitStrategy =
  | { kind: 'sentence' | 'line' | 'speaker' | 'block' }
  | { kind: 'time'; seconds: number }
  | { kind: 'offsets'; offsetsByRecordingId: Record<string, KeyedOffset[]> };

/** A speaker's name or a time window's index; null if the files lack it. */
export type SegmentKey = string | number | null;

export interface KeyedRange extends TokenRange {
  key?: SegmentKey;
}

/** Long enough that neighbouring blocks are nearly independent, and short enough to leave at least ten. */
export function computeBlockLength(itemCount: number): number {
  return Math.max(1, Math.floor(Math.min(Math.cbrt(itemCount), itemCount / 10)));
}

/** Returns, per token, the key of the last of `offsets` that starts at or before it. */
function getTokenKeys({ tokens }: ScoredText, offsets: readonly KeyedOffset[]): SegmentKey[] {
  let index = -1;
  return tokens.map(({ start }) => {
    while (index + 1 < offsets.length && offsets[index + 1]!.start <= start) index++;
    return offsets[index]?.key ?? null;
  });
}

/** A token without a speaker takes the value of the row's speaker column. */
function getSpeakerKeys({ reference, recording }: ComparedRecording): SegmentKey[] {
  const column = findMetadataColumn([recording], 'speaker');
  const rowSpeaker = (column && getMetadataValue(recording, column)) || null;
  const { speakers, speakerByToken } = getSpeakerIndex(reference);
  return Array.from(speakerByToken, (index) => (speakers[index] === UNLABELED_SPEAKER ? rowSpeaker : speakers[index]!));
}

function getTokenWindows(recording: ComparedRecording, seconds: number): SegmentKey[] {
  const times = getReferenceTimes(recording);
  return recording.reference.tokens.map((_, token) => {
    const time = times?.starts[token] ?? NaN;
    return Number.isNaN(time) ? null : Math.floor(time / seconds);
  });
}

/** Splits wherever the token key changes, and at the starts of `extraRanges`. */
function splitByKey(keys: SegmentKey[], extraRanges: TokenRange[]): KeyedRange[] {
  const boundaries = extraRanges.map(({ start }) => start);
  for (let token = 1; token < keys.length; token++) if (keys[token] !== keys[token - 1]) boundaries.push(token);
  return splitTokenRanges(
    boundaries.sort((a, b) => a - b),
    keys.length,
  ).map((range) => ({ ...range, key: keys[range.start] }));
}

/** Returns ranges that partition the reference's tokens. */
export function splitReference(recording: ComparedRecording, strategy: SplitStrategy): KeyedRange[] {
  const { reference, normalizer } = recording;
  if (strategy.kind === 'time') return splitByKey(getTokenWindows(recording, strategy.seconds), []);
  if (strategy.kind === 'offsets') {
    const offsets = strategy.offsetsByRecordingId[recording.recording.id]!;
    return splitByKey(getTokenKeys(reference, offsets), []);
  }
  if (strategy.kind === 'line') return getLineRanges(reference);
  const sentences = getSentenceRanges(reference, normalizer.language);
  if (strategy.kind === 'speaker') return splitByKey(getSpeakerKeys(recording), sentences);
  if (strategy.kind === 'sentence') return sentences;
  const length = computeBlockLength(sentences.length);
  const starts = sentences.filter((_, index) => index % length === 0).map(({ start }) => start);
  return splitTokenRanges(starts, reference.tokens.length);
}
