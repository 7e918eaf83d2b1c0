import { sum } from 'd3-array';
import { inferFromUnits } from '../../../../src/core/analysis/significance/jackknife';
import { DEFAULT_SETTINGS } from '../../../../src/core/model/settings';

/** Inference on the word error rate, from each recording's length and each engine's errors in it. */
export function inferWer(words: number[], errors: number[][]) {
  const createColumn = (getCount: (recording: number, engine: number) => number) =>
    Float64Array.from(words.flatMap((_, recording) => errors.map((__, engine) => getCount(recording, engine))));
  return inferFromUnits({
    metricId: 'wer',
    settings: DEFAULT_SETTINGS,
    totals: errors.map((engineErrors) => ({
      referenceWords: sum(words),
      substitutions: sum(engineErrors),
      deletions: 0,
      insertions: 0,
    })),
    units: {
      referenceWords: createColumn((recording) => words[recording]!),
      substitutions: createColumn((recording, engine) => errors[engine]![recording]!),
      deletions: createColumn(() => 0),
      insertions: createColumn(() => 0),
    },
  });
}
