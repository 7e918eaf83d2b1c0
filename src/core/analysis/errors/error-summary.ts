import { sum } from 'd3-array';
import type { Plan } from '../../comparison/plan';
import type { Runner } from '../../comparison/runner';
import {
  ERROR_KINDS,
  ERROR_KIND_IDS,
  type ErrorKind,
  type ErrorKindDescription,
} from '../../comparison/error-classes/kinds';
import { mergeTopItems, type TopItems, type PackedTopItems } from './top-k';
import type { BatchErrorSummary } from './batch-error-summary';
import { summarizeBatchErrorsJob } from './jobs';

export interface ErrorSummary {
  plan: Plan;
  /** For each engine, its word errors by kind. They add up to the errors on its card. */
  kinds: Record<ErrorKind, number>[];
  /** For each engine. A run's score is its length. */
  runs: TopItems[];
  suspects: TopItems;
}

async function computeErrorSummary(runner: Runner, plan: Plan): Promise<ErrorSummary> {
  const batches = await runner.analyze(summarizeBatchErrorsJob, plan, null);
  const mergeField = (selectField: (summary: BatchErrorSummary) => PackedTopItems): TopItems =>
    mergeTopItems(batches.map(({ offset, result }) => ({ offset, result: selectField(result) })));
  const sumKindCounts = (engine: number): Record<ErrorKind, number> =>
    Object.fromEntries(
      ERROR_KIND_IDS.map((kind, kindIndex) => [kind, sum(batches, ({ result }) => result.kinds[engine]![kindIndex])]),
    ) as Record<ErrorKind, number>;
  const errorSummary: ErrorSummary = { plan, kinds: [], runs: [], suspects: mergeField(({ suspects }) => suspects) };
  for (const engine of plan.engines.keys()) {
    errorSummary.kinds.push(sumKindCounts(engine));
    errorSummary.runs.push(mergeField(({ runs }) => runs[engine]!));
    await runner.yieldControl();
  }
  return errorSummary;
}

/** Computed once for all callers, who must not mutate it. */
export function summarizeErrors(runner: Runner, plan: Plan): Promise<ErrorSummary> {
  return runner.share(plan, 'error summary', (sharedRunner) => computeErrorSummary(sharedRunner, plan));
}

/** Returns the kinds to display, in the order of their rules. */
export function getVisibleErrorKinds({ kinds }: ErrorSummary): ErrorKind[] {
  return ERROR_KIND_IDS.filter(
    (kind) => !(ERROR_KINDS[kind] as ErrorKindDescription).occasional || kinds.some((counts) => counts[kind] > 0),
  );
}
