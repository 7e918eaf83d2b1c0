import type { Plan } from '../comparison/plan';
import type { Runner } from '../comparison/runner';
import { getCountsAt, sumEngineCounts, type CountColumns } from './columns';
import { getMetricCounters } from './count-batch';
import { getInheritedColumns } from './inherit-counts';
import type { Counts, Metric } from './metric';
import { countBatchJob } from './jobs';

/**
 * The counts for some metrics, for every recording and engine of a plan. Engines are identified by their plan index.
 */
export interface Scores {
  plan: Plan;
  metrics: readonly Metric[];
  columns: CountColumns;
  /** Pooled over the recordings, for each engine. */
  totals: Counts[];
  /** The stage that these scores add to, if they came in stages. */
  previousStage?: Scores;
}

export function getCountFields(metrics: readonly Metric[], plan: Plan): string[] {
  return getMetricCounters(metrics, plan.settings).flatMap((counter) => counter.fields);
}

export async function scorePlan(runner: Runner, plan: Plan, metrics: readonly Metric[]): Promise<Scores> {
  const engineCount = plan.engines.length;
  const fields = getCountFields(metrics, plan);
  const inheritedColumns = getInheritedColumns(plan);
  const columns = fields.every((field) => field in inheritedColumns)
    ? Object.fromEntries(fields.map((field) => [field, inheritedColumns[field]!]))
    : await runner.analyze(
        countBatchJob,
        plan,
        metrics.map(({ id }) => id),
      );
  const totals = plan.engines.map((): Counts => ({}));
  for (const field of fields) {
    sumEngineCounts([columns], [field], engineCount).forEach((counts, engine) =>
      Object.assign(totals[engine]!, counts),
    );
    await runner.yieldControl();
  }
  return { plan, metrics, columns, totals };
}

/** Joins the scores of one plan that were computed in stages. */
function mergeScores(first: Scores, second: Scores): Scores {
  return {
    plan: first.plan,
    previousStage: first,
    metrics: [...new Set([...first.metrics, ...second.metrics])],
    columns: { ...first.columns, ...second.columns },
    totals: first.totals.map((total, engine) => ({ ...total, ...second.totals[engine] })),
  };
}

/**
 * Returns the first stage that has `metric`, so that results derived from it are not recomputed as other metrics
 * arrive.
 */
export function findStageWithMetric(scores: Scores, metric: Metric): Scores {
  return scores.previousStage?.metrics.includes(metric) ? findStageWithMetric(scores.previousStage, metric) : scores;
}

/** The scores with any of these metrics that they lack. */
export async function addMissingMetrics(runner: Runner, scores: Scores, metrics: readonly Metric[]): Promise<Scores> {
  const missingMetrics = [...new Set(metrics)].filter((metric) => !scores.metrics.includes(metric));
  return missingMetrics.length === 0
    ? scores
    : mergeScores(scores, await scorePlan(runner, scores.plan, missingMetrics));
}

export function getRecordingCounts({ plan, columns }: Scores, recording: number, engine: number): Counts {
  return getCountsAt(columns, recording * plan.engines.length + engine);
}

export function computePooledValue(scores: Scores, metric: Metric, engine: number): number | null {
  return metric.computeValue(scores.totals[engine]!, scores.plan.settings);
}

/** The metric on each row of some columns. */
export function computeRowValues(plan: Plan, columns: CountColumns, metric: Metric, engine: number): (number | null)[] {
  const fields = getCountFields([metric], plan);
  const sourceColumns = fields.map((field) => columns[field]!);
  const counts = Object.fromEntries(fields.map((field) => [field, 0]));
  const values: (number | null)[] = [];
  for (let index = engine; index < sourceColumns[0]!.length; index += plan.engines.length) {
    for (let fieldIndex = 0; fieldIndex < fields.length; fieldIndex++)
      counts[fields[fieldIndex]!] = sourceColumns[fieldIndex]![index]!;
    values.push(metric.computeValue(counts, plan.settings));
  }
  return values;
}

/** The metric on each recording, in the plan's order. */
export function computeRecordingValues({ plan, columns }: Scores, metric: Metric, engine: number): (number | null)[] {
  return computeRowValues(plan, columns, metric, engine);
}
