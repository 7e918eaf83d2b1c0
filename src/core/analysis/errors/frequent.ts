import { range, sum } from 'd3-array';
import type { Plan } from '../../comparison/plan';
import type { BatchResult } from '../../comparison/analysis-job';
import type { Runner } from '../../comparison/runner';
import type { ErrorGrouping } from './error-occurrences';
import type { ErrorIndexPart } from './error-index';
import {
  compareErrorFrequency,
  getErrorPartition,
  ERROR_INDEX_PARTITIONS,
  type ErrorFilter,
  type ErrorRanking,
} from './error-ranking';
import type { WordPair } from '../../comparison/error-classes/splits';
import { buildErrorIndexJob, summarizeBatchErrorsJob, rankIndexedErrorsJob, locateIndexedErrorJob } from './jobs';

export interface ErrorQuery extends ErrorFilter {
  grouping?: ErrorGrouping;
  limit?: number;
}

async function fetchErrorIndex(runner: Runner, plan: Plan, grouping: ErrorGrouping): Promise<BatchResult<string[]>[]> {
  if (grouping !== 'phrases') return runner.analyze(buildErrorIndexJob, plan, grouping);
  const summaries = await runner.analyze(summarizeBatchErrorsJob, plan, null);
  return summaries.map(({ offset, result }) => ({ offset, result: result.phrases }));
}

function getPartitionParts(errorIndex: BatchResult<string[]>[], partition: number): ErrorIndexPart[] {
  return errorIndex.map(({ offset, result }) => ({ offset, text: result[partition]! }));
}

async function rankErrors(
  runner: Runner,
  plan: Plan,
  grouping: ErrorGrouping,
  limit: number,
  filter: ErrorFilter,
): Promise<ErrorRanking> {
  const errorIndex = await fetchErrorIndex(runner, plan, grouping);
  const engineCount = plan.engines.length;
  const partitionRankings = await Promise.all(
    range(ERROR_INDEX_PARTITIONS).map((partition) =>
      runner.run(rankIndexedErrorsJob, { parts: getPartitionParts(errorIndex, partition), filter, engineCount, limit }),
    ),
  );
  return {
    rows: partitionRankings
      .flatMap(({ rows }) => rows)
      .sort(compareErrorFrequency)
      .slice(0, limit),
    distinctCount: sum(partitionRankings, (partition) => partition.distinctCount),
    wordErrors: plan.engines.map((_, engine) => sum(partitionRankings, (partition) => partition.wordErrors[engine])),
  };
}

/** The most frequent errors, with exact counts. An unfiltered ranking is computed once for all callers. */
export function findFrequentErrors(
  runner: Runner,
  plan: Plan,
  { grouping = 'phrases', limit = 200, ...filter }: ErrorQuery = {},
): Promise<ErrorRanking> {
  const compute = (taskRunner: Runner): Promise<ErrorRanking> => rankErrors(taskRunner, plan, grouping, limit, filter);
  const isFiltered = Object.values(filter).some((value) => value !== undefined && value !== '');
  return isFiltered ? compute(runner) : runner.share(plan, `frequent errors ${grouping} ${limit}`, compute);
}

export interface ErrorSelection extends WordPair, Pick<ErrorFilter, 'engine' | 'kind'> {
  grouping: ErrorGrouping;
}

/** Returns the recording's plan index for each occurrence of an error, in order. */
export async function locateError(
  runner: Runner,
  plan: Plan,
  { grouping, referenceText, hypothesisText, ...filter }: ErrorSelection,
): Promise<Uint32Array> {
  const errorIndex = await fetchErrorIndex(runner, plan, grouping);
  return runner.run(locateIndexedErrorJob, {
    parts: getPartitionParts(errorIndex, getErrorPartition({ referenceText, hypothesisText })),
    filter,
    referenceText,
    hypothesisText,
  });
}
