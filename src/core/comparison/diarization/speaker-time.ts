import type { Transcript, WordlessSegment } from '../../model/study';
import type { Comparison } from '../comparison';
import { createSpeakerMapping, type SpeakerMapping } from './speaker-mapping';
import { getSpeakerSegments, getWrittenText } from './speaker-segments';

export const SPEAKER_ERROR_KINDS = ['missed', 'added', 'confused'] as const;
export type SpeakerErrorKind = (typeof SPEAKER_ERROR_KINDS)[number];

/** A maximal interval with one kind of error. */
export interface SpeakerErrorInterval {
  kind: SpeakerErrorKind;
  start: number;
  end: number;
}

/** The terms of the diarization error rate. Times are in seconds, counted once for each speaker. */
export interface SpeakerTimeErrors extends SpeakerMapping, Record<SpeakerErrorKind, number> {
  referenceTime: number;
  intervals: SpeakerErrorInterval[];
}

/** An interval in which the active speakers, as indexes, do not change. It is valid only during the visit. */
interface ConstantInterval {
  start: number;
  end: number;
  reference: ReadonlyMap<number, number>;
  hypothesis: ReadonlyMap<number, number>;
  isInCollar: boolean;
}

type Layer = 'reference' | 'hypothesis' | 'included' | 'excluded' | 'collar';

interface Boundary {
  time: number;
  layer: Layer;
  /** A speaker's index, or 0 in the other layers. */
  key: number;
  change: 1 | -1;
}

/** Without scored regions, all time is scored, so that speech added after the reference ends is counted. */
function createBoundaries(
  reference: Transcript,
  hypothesis: Transcript,
  collar: number,
): { boundaries: Boundary[]; referenceSpeakers: string[]; hypothesisSpeakers: string[] } {
  const boundaries: Boundary[] = [];
  const addInterval = (layer: Layer, start: number, end: number, key: number = 0): void => {
    if (end > start) boundaries.push({ time: start, layer, key, change: 1 }, { time: end, layer, key, change: -1 });
  };
  const addSegments = (layer: Layer, segments: WordlessSegment[]): string[] => {
    const indexes = new Map<string, number>();
    for (const { speaker, startTime, endTime } of segments)
      addInterval(layer, startTime, endTime, indexes.getOrInsert(speaker, indexes.size));
    return [...indexes.keys()];
  };
  const segments = getSpeakerSegments(reference);
  const referenceSpeakers = addSegments('reference', segments);
  const hypothesisSpeakers = addSegments('hypothesis', getSpeakerSegments(hypothesis));
  for (const { startTime, endTime } of segments)
    for (const time of [startTime, endTime]) addInterval('collar', time - collar, time + collar);
  const { regions = [] } = reference;
  for (const { isScored, startTime, endTime } of regions)
    addInterval(isScored ? 'included' : 'excluded', startTime, endTime);
  if (!regions.some(({ isScored }) => isScored)) addInterval('included', -Infinity, Infinity);
  return {
    boundaries: boundaries.sort((first, second) => first.time - second.time),
    referenceSpeakers,
    hypothesisSpeakers,
  };
}

function forEachScoredInterval(boundaries: readonly Boundary[], visit: (interval: ConstantInterval) => void): void {
  // For each layer, how many open intervals each key has.
  const open: Record<Layer, Map<number, number>> = {
    reference: new Map(),
    hypothesis: new Map(),
    included: new Map(),
    excluded: new Map(),
    collar: new Map(),
  };
  boundaries.forEach(({ time: start, layer, key, change }, index) => {
    const count = (open[layer].get(key) ?? 0) + change;
    if (count === 0) open[layer].delete(key);
    else open[layer].set(key, count);
    const end = boundaries[index + 1]?.time ?? start;
    if (end > start && Number.isFinite(end - start) && open.included.size > 0 && open.excluded.size === 0)
      visit({ start, end, reference: open.reference, hypothesis: open.hypothesis, isInCollar: open.collar.size > 0 });
  });
}

/**
 * `collar` seconds on each side of every reference boundary are not scored. The mapping maximizes the time in which
 * mapped speakers both speak, collars included.
 */
export function measureSpeakerTimeErrors(comparison: Comparison, collar: number): SpeakerTimeErrors {
  const { boundaries, referenceSpeakers, hypothesisSpeakers } = createBoundaries(
    getWrittenText(comparison, 'reference').transcript,
    comparison.hypothesis.transcript,
    collar,
  );
  const sharedTimes = referenceSpeakers.map(() => hypothesisSpeakers.map(() => 0));
  forEachScoredInterval(boundaries, (interval) => {
    for (const row of interval.reference.keys())
      for (const column of interval.hypothesis.keys()) sharedTimes[row]![column]! += interval.end - interval.start;
  });
  const mapping = createSpeakerMapping(referenceSpeakers, hypothesisSpeakers, sharedTimes);
  const errors: SpeakerTimeErrors = { ...mapping, referenceTime: 0, missed: 0, added: 0, confused: 0, intervals: [] };
  const latestIntervals: Partial<Record<SpeakerErrorKind, SpeakerErrorInterval>> = {};
  forEachScoredInterval(boundaries, ({ start, end, isInCollar, ...active }) => {
    if (isInCollar) return;
    const pairedCount = Math.min(active.reference.size, active.hypothesis.size);
    const rightCount = [...active.reference.keys()].filter((row) =>
      active.hypothesis.has(mapping.assignment[row]!),
    ).length;
    const counts = {
      missed: active.reference.size - pairedCount,
      added: active.hypothesis.size - pairedCount,
      confused: pairedCount - rightCount,
    };
    errors.referenceTime += active.reference.size * (end - start);
    for (const kind of SPEAKER_ERROR_KINDS) {
      if (counts[kind] === 0) continue;
      errors[kind] += counts[kind] * (end - start);
      const latest = latestIntervals[kind];
      if (latest?.end === start) latest.end = end;
      else errors.intervals.push((latestIntervals[kind] = { kind, start, end }));
    }
  });
  return errors;
}
