import { range, sum } from 'd3-array';
import { getCountsAt, type CountColumns } from '../metrics/columns';
import type { Counts } from '../metrics/metric';
import { sumWordErrors, type WordEditField } from '../metrics/counters/word-edits';

export interface WorstCase {
  rate: number;
  /** The plan index of the worst recording. */
  recording: number;
}

/**
 * Each engine's word error rate over its worst tenth of recordings, or null with fewer than two. The single worst
 * would be decided by one short row.
 */
export function computeWorstCases({
  columns,
  engines,
}: {
  columns: CountColumns;
  engines: number;
}): (WorstCase | null)[] {
  return range(engines).map((engine) => {
    const recordingErrors = range(engine, columns.referenceWords!.length, engines)
      .map((index, recording) => {
        const counts = getCountsAt(columns, index) as Counts<WordEditField>;
        return { recording, words: counts.referenceWords, errors: sumWordErrors(counts) };
      })
      .filter(({ words }) => words > 0);
    if (recordingErrors.length < 2) return null;
    const worst = recordingErrors
      .sort((a, b) => b.errors / b.words - a.errors / a.words || b.words - a.words)
      .slice(0, Math.ceil(recordingErrors.length / 10));
    return {
      rate: sum(worst, ({ errors }) => errors) / sum(worst, ({ words }) => words),
      recording: worst[0]!.recording,
    };
  });
}
