import { DELETION, forEachStep, INSERTION } from '../../alignment/operations';
import { ALIGNMENT_SIDES, getTokenSteps, type AlignmentSide } from '../../comparison/alignment-steps';
import type { Comparison } from '../../comparison/comparison';
import { listSpeakerPairs, type SpeakerPair } from '../../comparison/diarization/speaker-mapping';
import {
  getSpeakerSegments,
  getWrittenText,
  mergeSpeakerSegments,
} from '../../comparison/diarization/speaker-segments';
import { measureSpeakerTimeErrors, type SpeakerErrorKind } from '../../comparison/diarization/speaker-time';
import { getSpeakerDataStatus } from '../../comparison/diarization/support';
import { getWordAttribution, type WordAttribution } from '../../comparison/diarization/word-attribution';
import { getSpeakerIndex } from '../../comparison/speakers';
import { getTokenTimes } from '../../comparison/times';
import { findFirstIndex } from '../../utils/bisect';

/** An interval on the timeline's axis. */
export interface TimelineInterval {
  start: number;
  end: number;
  /** The alignment step that it opens. Absent if neither text has words. */
  step?: number;
}

export interface TimelineError extends TimelineInterval {
  kind: SpeakerErrorKind;
}

/** The turns of two mapped speakers, or of an unmatched one. */
export interface TimelineLane extends SpeakerPair {
  turns: Record<AlignmentSide, TimelineInterval[]>;
}

export interface SpeakerTimeline {
  /** `seconds` shows the terms of DER. Without times, `steps` shows deleted, inserted and misattributed words. */
  axis: 'seconds' | 'steps';
  length: number;
  lanes: TimelineLane[];
  errors: TimelineError[];
  /** In the axis's unit. */
  totals: Record<SpeakerErrorKind, number>;
}

type StepFinder = (time: number, speaker?: string) => number | undefined;

/** The finder returns the step of the first word whose midpoint is not before `time`, or else of the last word. */
function createStepFinder(comparison: Comparison, side: AlignmentSide): StepFinder {
  const times = getTokenTimes(comparison[side]);
  if (!times) return () => undefined;
  const { speakers, speakerByToken } = getSpeakerIndex(comparison[side]);
  const words = Array.from(getTokenSteps(comparison.operations, side), (step, token) => ({
    step,
    time: (times.starts[token]! + times.ends[token]!) / 2,
    speaker: speakers[speakerByToken[token]!],
  })).sort((first, second) => first.time - second.time);
  const wordsBySpeaker = Map.groupBy(words, ({ speaker }) => speaker);
  return (time, speaker) => {
    const candidates = wordsBySpeaker.get(speaker) ?? words;
    return (
      candidates[findFirstIndex(candidates.length, (index) => candidates[index]!.time >= time)] ?? candidates.at(-1)
    )?.step;
  };
}

function createLanes(
  pairs: SpeakerPair[],
  getTurns: (side: AlignmentSide) => (TimelineInterval & { speaker: string })[],
): TimelineLane[] {
  const [references, hypotheses] = ALIGNMENT_SIDES.map((side) =>
    Map.groupBy(getTurns(side), ({ speaker }): string | null => speaker),
  );
  return pairs.map((pair) => ({
    ...pair,
    turns: { reference: references!.get(pair.reference) ?? [], hypothesis: hypotheses!.get(pair.hypothesis) ?? [] },
  }));
}

function createTimedTimeline(comparison: Comparison, collar: number): SpeakerTimeline {
  const timeErrors = measureSpeakerTimeErrors(comparison, collar);
  const finders = {
    reference: createStepFinder(comparison, 'reference'),
    hypothesis: createStepFinder(comparison, 'hypothesis'),
  };
  const findStep = (side: AlignmentSide, time: number, speaker?: string): number | undefined =>
    finders[side](time, speaker) ?? finders[side === 'reference' ? 'hypothesis' : 'reference'](time);
  let length = 0;
  const lanes = createLanes(listSpeakerPairs(timeErrors), (side) =>
    mergeSpeakerSegments(getSpeakerSegments(getWrittenText(comparison, side).transcript), 0).map(
      ({ speaker, startTime, endTime }) => {
        length = Math.max(length, endTime);
        return { speaker, start: startTime, end: endTime, step: findStep(side, startTime, speaker) };
      },
    ),
  );
  const { missed, added, confused, intervals } = timeErrors;
  const errors = intervals.map((interval) => ({
    ...interval,
    step: findStep(interval.kind === 'added' ? 'hypothesis' : 'reference', interval.start),
  }));
  return { axis: 'seconds', length, lanes, errors, totals: { missed, added, confused } };
}

function createStepTimeline(comparison: Comparison, attribution: WordAttribution): SpeakerTimeline {
  const { operations } = comparison;
  const lanes = createLanes(listSpeakerPairs(attribution), (side) => {
    const { speakers, speakerByToken } = getSpeakerIndex(comparison[side]);
    const turns: (TimelineInterval & { speaker: string })[] = [];
    getTokenSteps(operations, side).forEach((step, token) => {
      if (speakerByToken[token] === speakerByToken[token - 1]) turns.at(-1)!.end = step + 1;
      else turns.push({ speaker: speakers[speakerByToken[token]!]!, start: step, end: step + 1, step });
    });
    return turns;
  });
  const errors: TimelineError[] = [];
  const totals = { missed: 0, added: 0, confused: 0 };
  forEachStep(operations, (operation, _referenceIndex, _hypothesisIndex, step) => {
    const kind = operation === DELETION ? 'missed' : operation === INSERTION ? 'added' : 'confused';
    if (kind === 'confused' && attribution.wrongSpeakerByStep[step]! < 0) return;
    totals[kind]++;
    const latest = errors.at(-1);
    if (latest?.kind === kind && latest.end === step) latest.end++;
    else errors.push({ kind, start: step, end: step + 1, step });
  });
  return { axis: 'steps', length: operations.length, lanes, errors, totals };
}

/** Returns null unless both texts have speakers. */
export function createSpeakerTimeline(comparison: Comparison, collar: number): SpeakerTimeline | null {
  if (getSpeakerDataStatus(comparison, 'speakerSegments') === 'complete')
    return createTimedTimeline(comparison, collar);
  const attribution = getWordAttribution(comparison);
  return attribution && createStepTimeline(comparison, attribution);
}
