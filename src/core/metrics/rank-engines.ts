import type { Metric } from './metric';
import { computePooledValue, type Scores } from './scores';
import { selectPrimaryMetrics } from './primary-metrics';
import { memoizeByReference } from '../utils/memoize';

/** Returns the engines' plan indexes, best first. Engines without a value come last. */
export function rankEngines(scores: Scores, metric: Metric): number[] {
  const sign = metric.better === 'lower' ? 1 : -1;
  const sortKeys = scores.plan.engines.map(
    (_, engine) => sign * (computePooledValue(scores, metric, engine) ?? sign * Infinity),
  );
  return [...sortKeys.keys()].sort((a, b) => sortKeys[a]! - sortKeys[b]! || 0);
}

/** The order of engines in every view, chart and report: by the first primary metric, best first. */
export const getEngineOrder = memoizeByReference((scores: Scores): readonly number[] =>
  rankEngines(scores, selectPrimaryMetrics(scores)[0]!),
);

/** Sorts `rows` in the order of `getEngineOrder`. Rows of engines that `scores` lacks come last. */
export function sortByEngineRank<Row>(scores: Scores, rows: readonly Row[], getName: (row: Row) => string): Row[] {
  const ranks = new Map(getEngineOrder(scores).map((engine, rank) => [scores.plan.engines[engine]!.name, rank]));
  const getRank = (row: Row): number => ranks.get(getName(row)) ?? ranks.size;
  return rows.toSorted((a, b) => getRank(a) - getRank(b));
}
