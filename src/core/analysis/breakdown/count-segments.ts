import type { CountColumns } from '../../metrics/columns';
import { countComparisons } from '../../metrics/count-batch';
import type { ScoredText } from '../../normalization/token';
import type { ComparedBatch, Comparison } from '../../comparison/comparison';
import type { TextRange } from '../../model/study';
import type { TokenRange } from '../../comparison/sentences';
import { splitReference, type SplitStrategy, type SegmentKey } from './split-reference';
import { sliceRecording } from './slices';
import { getClosingMarks } from '../../comparison/quote';

/** Segments of references, in order, as parallel arrays. */
export interface BreakdownSegments {
  /** The recording's index in the batch or, after batches are merged, in the plan. */
  recording: Int32Array;
  /** The first reference token. */
  word: Int32Array;
  /** The range in the reference's text. */
  start: Int32Array;
  end: Int32Array;
  /** Empty unless the cut is by speaker, time or offsets. */
  keys: SegmentKey[];
  columns: CountColumns;
}

/** Returns the text range of some tokens, with their closing marks but not the next speaker's label. */
function getSourceRange({ tokens, transcript }: ScoredText, { start, end }: TokenRange): TextRange {
  if (start === end) return { start: 0, end: 0 };
  const lastTokenEnd = tokens[end - 1]!.end;
  return {
    start: tokens[start]!.start,
    end: lastTokenEnd + getClosingMarks(transcript.text.slice(lastTokenEnd, tokens[end]?.start)).length,
  };
}

export function countSegments(
  { recordings, settings }: ComparedBatch,
  { strategy, metricIds }: { strategy: SplitStrategy; metricIds: string[] },
): BreakdownSegments {
  const segments: { recording: number; word: number; start: number; end: number; key: SegmentKey }[] = [];
  const comparisons: Comparison[] = [];
  recordings.forEach((comparedRecording, recording) => {
    const ranges = splitReference(comparedRecording, strategy);
    // An empty reference is one segment, so that its insertions are counted.
    if (ranges.length === 0) ranges.push({ start: 0, end: 0 });
    for (const range of ranges)
      segments.push({
        recording,
        word: range.start,
        ...getSourceRange(comparedRecording.reference, range),
        key: range.key ?? null,
      });
    for (const slices of sliceRecording(comparedRecording, ranges)) comparisons.push(...slices);
  });
  const extractColumn = (field: 'recording' | 'word' | 'start' | 'end'): Int32Array =>
    Int32Array.from(segments, (segment) => segment[field]);
  return {
    recording: extractColumn('recording'),
    word: extractColumn('word'),
    start: extractColumn('start'),
    end: extractColumn('end'),
    keys: ['speaker', 'time', 'offsets'].includes(strategy.kind) ? segments.map(({ key }) => key) : [],
    columns: countComparisons(comparisons, settings, metricIds),
  };
}
