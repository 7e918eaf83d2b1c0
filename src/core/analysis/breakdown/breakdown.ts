import { range } from 'd3-array';
import { groupRows, sumGroups, type CountColumns, type RowGrouping } from '../../metrics/columns';
import type { Metric } from '../../metrics/metric';
import { getCountFields, computeRowValues, addMissingMetrics, type Scores } from '../../metrics/scores';
import { wer } from '../../metrics/wer';
import type { Plan } from '../../comparison/plan';
import type { Runner } from '../../comparison/runner';
import { findMetadataColumn } from '../../comparison/segmentation/columns';
import { getGroupLabels, unifySpellings } from '../../model/metadata-groups';
import { getMetadataValue } from '../../model/study';
import type { DiffLocation } from '../../model/diff-location';
import { formatTime } from '../../utils/format';
import type { BreakdownSegments } from './count-segments';
import { scoreSegments } from './score-segments';

export type BreakdownBy =
  | { kind: 'sentence' | 'line' | 'speaker' }
  | { kind: 'time'; seconds: number }
  | { kind: 'column'; column: string };

/** The errors of the full alignment, attributed to rows. The rows' word counts sum to the study's. */
export interface Breakdown {
  plan: Plan;
  metric: Metric;
  by: BreakdownBy;
  /** Whether the files lack the speakers or times that `by` needs. */
  lacksKeys: boolean;
  segments: BreakdownSegments;
  /** The row of each segment, or null if each segment is a row. */
  grouping: RowGrouping<string> | null;
  /** The rows' counts. */
  columns: CountColumns;
}

export interface BreakdownRow {
  index: number;
  label: string;
  wordCount: number;
  /** The metric for each engine. */
  values: (number | null)[];
}

/** "Speaker 1" and "B" are different people in each recording; "Agent", "Priya" and a column's values need not be. */
const NUMBERED_SPEAKER = /^(?:speaker|spk|s)?[\s_-]*(?:\d+|[a-z])$/i;

async function getRecordingSegments(runner: Runner, scores: Scores, metrics: Metric[]): Promise<BreakdownSegments> {
  const { plan, columns } = await addMissingMetrics(runner, scores, metrics);
  const zeros = new Int32Array(plan.recordings.length);
  return { recording: zeros.map((_, index) => index), word: zeros, start: zeros, end: zeros, keys: [], columns };
}

function groupSegments(
  { recordings }: Plan,
  { recording, keys }: BreakdownSegments,
  by: BreakdownBy,
): RowGrouping<string> | null {
  const count = recording.length;
  if (by.kind === 'column') {
    const labels = getGroupLabels(recordings, by.column);
    return groupRows(count, (segmentIndex) => labels[segmentIndex] || `No ${by.column}`);
  }
  if (by.kind === 'time') {
    const getWindowIndex = (segmentIndex: number): number => Number(keys[segmentIndex] ?? Infinity);
    const sortedWindows = [...new Set(range(count).map(getWindowIndex))].sort((a, b) => a - b);
    const { keys: windows, groupByRow } = groupRows(count, getWindowIndex, sortedWindows);
    const formatWindow = (window: number): string =>
      window === Infinity ? 'No times' : `${formatTime(window * by.seconds)}–${formatTime((window + 1) * by.seconds)}`;
    return { keys: windows.map(formatWindow), groupByRow };
  }
  if (by.kind !== 'speaker') return null;
  const speakers = unifySpellings(keys.map((key) => String(key ?? 'No speaker')));
  return groupRows(count, (segmentIndex) => {
    const speaker = speakers[segmentIndex]!;
    const source = recordings[recording[segmentIndex]!]!;
    const isRecordingScoped =
      recordings.length > 1 && NUMBERED_SPEAKER.test(speaker) && findMetadataColumn([source], 'speaker') === null;
    return isRecordingScoped ? `${speaker} in ${getMetadataValue(source, 'recording') || source.id}` : speaker;
  });
}

export async function computeBreakdown(
  runner: Runner,
  scores: Scores,
  { by, metric }: { by: BreakdownBy; metric: Metric },
): Promise<Breakdown> {
  const { plan } = scores;
  const metrics = [wer, metric];
  const segments =
    by.kind === 'column'
      ? await getRecordingSegments(runner, scores, metrics)
      : await scoreSegments(runner, plan, by, metrics);
  const grouping = groupSegments(plan, segments, by);
  const columns = grouping
    ? sumGroups(segments.columns, getCountFields(metrics, plan), plan.engines.length, grouping)
    : segments.columns;
  const lacksKeys = segments.keys.length > 0 && segments.keys.every((key) => key === null);
  return { plan, metric, by, lacksKeys, segments, grouping, columns };
}

/** Returns the source text of the segment at `segmentIndex`. */
export function getSegmentText({ plan, segments }: Breakdown, segmentIndex: number): string {
  const { text } = plan.recordings[segments.recording[segmentIndex]!]!.reference;
  return text.slice(segments.start[segmentIndex], segments.end[segmentIndex]).trim();
}

export function getSegmentLocation({ plan, segments }: Breakdown, segmentIndex: number, engine: number): DiffLocation {
  return {
    recording: plan.recordings[segments.recording[segmentIndex]!]!.id,
    engine: plan.engines[engine]!.name,
    word: segments.word[segmentIndex],
  };
}

/** Returns the location of the segment of `row` in which `engine` makes the most word errors. */
export function getBreakdownRowLocation(breakdown: Breakdown, row: number, engine: number): DiffLocation {
  const { grouping, segments, plan } = breakdown;
  const { substitutions, deletions, insertions } = segments.columns;
  let worstSegment = row;
  let maxErrors = -1;
  grouping?.groupByRow.forEach((group, segmentIndex) => {
    const cellIndex = segmentIndex * plan.engines.length + engine;
    const errors = substitutions![cellIndex]! + deletions![cellIndex]! + insertions![cellIndex]!;
    if (group === row && errors > maxErrors) [worstSegment, maxErrors] = [segmentIndex, errors];
  });
  return getSegmentLocation(breakdown, worstSegment, engine);
}

export function getBreakdownRows(breakdown: Breakdown): BreakdownRow[] {
  const { plan, metric, grouping, segments, columns } = breakdown;
  const values = plan.engines.map((_, engine) => computeRowValues(plan, columns, metric, engine));
  return range(grouping?.keys.length ?? segments.recording.length).map((index) => ({
    index,
    label: grouping?.keys[index] ?? (getSegmentText(breakdown, index) || 'Nothing said'),
    wordCount: columns['referenceWords']![index * plan.engines.length] ?? 0,
    values: values.map((column) => column[index] ?? null),
  }));
}
