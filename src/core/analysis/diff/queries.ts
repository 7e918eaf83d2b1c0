import type { ComparedBatch, ComparedRecording } from '../../comparison/comparison';
import { matchKeywords } from '../../comparison/keyword-spotting';
import { indexTerms } from '../../model/term-index';
import type { TextDirection } from './direction';
import { applyDiffFilter, type DiffFilter, type DiffFilterResult } from './filter';
import { getInlineSpans } from './inline';
import { createInterlinearRows, type InterlinearRow } from './interlinear';
import { getRowRanges } from './row-layout';
import type { DiffBookmark } from './locate';
import { getInitialRows } from './initial-rows';
import { createDiffOutline, type DiffOutline } from './outline';
import type { DiffSpan } from './diff-span';
import { createDiffRows, type DiffRow } from './rows';
import { searchComparison, type DiffSearchResult } from './search';
import { getStepsInRange } from '../../comparison/alignment-steps';
import { getStepRangeTime } from '../../comparison/times';
import { describeWord, type WordDetails } from './word-details';
import type { TimeRange } from '../../model/study';

/** `engine` is an index in the plan. */
interface EngineRequest {
  engine: number;
}

interface FilterRequest extends EngineRequest {
  filter: DiffFilter;
}

interface DisplayRequest extends EngineRequest {
  asScored: boolean;
  interlinear: boolean;
}

export interface LoadedDiff extends DiffFilterResult {
  outline: DiffOutline;
  /** The rows to display initially, by index. */
  initialRows: Map<number, DisplayRow>;
}

export type DisplayRow = (DiffRow | InterlinearRow) & { time?: TimeRange };

interface DiffPreview {
  spans: DiffSpan[];
  language: string;
  direction: TextDirection;
}

function createDisplayRows(
  recording: ComparedRecording,
  indexes: number[],
  { engine, asScored, interlinear }: DisplayRequest,
): DisplayRow[] {
  const comparison = recording.comparisons[engine]!;
  const rows = interlinear
    ? createInterlinearRows(recording, engine, indexes, asScored)
    : createDiffRows(comparison, { indexes, asScored });
  return rows.map((row) => ({
    ...row,
    time: getStepRangeTime(recording, engine, getStepsInRange(comparison, getRowRanges(comparison)[row.index]!)),
  }));
}

/** The first and last target steps of the recording at `index`. */
export interface RecordingTarget {
  index: number;
  first: number;
  last: number;
}

// All queries except `findDiffTargets` take a batch of one recording.

export function loadDiff(
  { recordings, settings }: ComparedBatch,
  request: DisplayRequest & FilterRequest & { bookmarks: DiffBookmark[] },
): LoadedDiff {
  const recording = recordings[0]!;
  const outline = createDiffOutline(recording, request.engine);
  const { rows, targetSteps } = applyDiffFilter(recording, request.engine, request.filter, settings);
  const initialRows = createDisplayRows(recording, getInitialRows({ outline, rows }, request.bookmarks), request);
  return { outline, rows, targetSteps, initialRows: new Map(initialRows.map((row) => [row.index, row])) };
}

export const getDiffRows = (
  { recordings }: ComparedBatch,
  request: DisplayRequest & { indexes: number[] },
): DisplayRow[] => createDisplayRows(recordings[0]!, request.indexes, request);

/** A short recording as one line. */
export function previewDiff(
  { recordings }: ComparedBatch,
  { engine, asScored }: EngineRequest & { asScored: boolean },
): DiffPreview {
  const { language, spaced, directions } = createDiffOutline(recordings[0]!, engine);
  const rows = createDiffRows(recordings[0]!.comparisons[engine]!, { asScored });
  return { spans: rows.flatMap((row) => getInlineSpans(row, spaced)), language, direction: directions.reference };
}

export function searchDiff(
  { recordings, settings }: ComparedBatch,
  { engine, filter, query }: FilterRequest & { query: string },
): DiffSearchResult {
  const { rows } = applyDiffFilter(recordings[0]!, engine, filter, settings);
  return searchComparison(recordings[0]!.comparisons[engine]!, query, rows);
}

export const describeDiffWord = (
  { recordings }: ComparedBatch,
  { engine, step }: EngineRequest & { step: number },
): WordDetails => describeWord(recordings[0]!, engine, step);

/** The keywords in the reference or the hypothesis. */
export function listDiffKeywords({ recordings, settings }: ComparedBatch, { engine }: EngineRequest): string[] {
  const { terms } = indexTerms(settings, false);
  return [
    ...new Set(matchKeywords(recordings[0]!.comparisons[engine]!, settings).map(({ term }) => terms[term]!)),
  ].sort();
}

/** For each recording, its first and last error that passes the filter, or match of the query if there is one. */
export const findDiffTargets = (
  { recordings, settings }: ComparedBatch,
  { engine, filter, query }: FilterRequest & { query?: string },
): RecordingTarget[] =>
  recordings.flatMap((recording, index) => {
    const { rows, targetSteps } = applyDiffFilter(recording, engine, filter, settings);
    const comparison = recording.comparisons[engine]!;
    const steps = query === undefined ? targetSteps : searchComparison(comparison, query, rows).matches;
    return steps.length > 0 ? [{ index, first: steps[0]!, last: steps.at(-1)! }] : [];
  });
