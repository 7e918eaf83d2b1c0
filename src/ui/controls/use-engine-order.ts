import { useMemo } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { getEngineOrder } from '../../core/metrics/rank-engines';
import { getEngineLabel } from '../../core/model/labels';
import type { PlannedEngine } from '../../core/model/study';
import { useResults } from '../../state/results';

/** Returns a function that gives an engine's rank in the latest scores. Engines without a score come last. */
function useRankLookup(): (engineName: string) => number {
  const rankedNames = useResults(
    useShallow(({ scores }) => (scores ? getEngineOrder(scores).map((index) => scores.plan.engines[index]!.name) : [])),
  );
  return useMemo(() => {
    const ranks = new Map(rankedNames.map((name, rank) => [name, rank]));
    return (engineName) => ranks.get(engineName) ?? ranks.size;
  }, [rankedNames]);
}

/** Returns the indexes of `engines` in rank order. */
export function useEngineOrder(engines: readonly PlannedEngine[]): number[] {
  const getRank = useRankLookup();
  return useMemo(
    () => [...engines.keys()].sort((a, b) => getRank(engines[a]!.name) - getRank(engines[b]!.name)),
    [engines, getRank],
  );
}

/** Returns the options of an engine selector in rank order. Each value is an engine's name. */
export function useEngineChoices(engines: readonly PlannedEngine[]): { value: string; label: string }[] {
  return useEngineOrder(engines).map((index) => ({
    value: engines[index]!.name,
    label: getEngineLabel(engines[index]!),
  }));
}

/** Puts the columns that have an `engineName` in rank order. The other columns keep their indexes. */
export function useRankedColumns<Column extends { engineName?: string }>(columns: readonly Column[]): Column[] {
  const getRank = useRankLookup();
  return useMemo(() => {
    const rankedColumns = columns
      .filter(({ engineName }) => engineName !== undefined)
      .sort((a, b) => getRank(a.engineName!) - getRank(b.engineName!));
    return columns.map((column) => (column.engineName === undefined ? column : rankedColumns.shift()!));
  }, [columns, getRank]);
}
