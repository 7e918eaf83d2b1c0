import { analyzeKeywords, type KeywordRow } from '../../analysis/keywords/keywords';
import { keywordRecall } from '../../metrics/keyword-spotting';
import { getEngineOrder } from '../../metrics/rank-engines';
import type { Scores } from '../../metrics/scores';
import type { TableCell } from '../../utils/csv';
import type { ExportContext } from '../export-context';
import { createExportColumns, type ExportTable } from './table';

/** Whether there are keywords and their metrics were asked for, or there are events, which have no metric. */
export function shouldExportKeywords({ plan, metrics }: Scores): boolean {
  const groups = plan.settings.keywordGroups.filter(({ terms }) => terms.length > 0);
  return (
    groups.length > 0 &&
    (metrics.some(({ group }) => group === keywordRecall.group) || groups.some(({ event }) => event))
  );
}

/** A row for each engine on each group, event and keyword. A keyword found nowhere has one row, without an engine. */
export async function createKeywordTable({ runner, scores }: ExportContext): Promise<ExportTable> {
  const { plan } = scores;
  const { groups, events, terms, neverSaid } = await analyzeKeywords(runner, plan);
  const createRows = (type: string, keywordRows: KeywordRow[]): TableCell[][] =>
    keywordRows.flatMap(({ name, said: referenceCount, engines }) =>
      getEngineOrder(scores).map((index) => {
        const { hits, misses, falseAlarms, precision, recall, f1, recallInterval } = engines[index]!;
        return [
          name,
          type,
          plan.engines[index]!.name,
          referenceCount,
          hits,
          misses,
          falseAlarms,
          precision,
          recall,
          f1,
          recallInterval?.low ?? null,
          recallInterval?.high ?? null,
        ];
      }),
    );
  const occurringTerms = new Set(terms.map(({ name }) => name));
  const absentTerms = neverSaid.filter((name) => !occurringTerms.has(name));
  return {
    title: 'Keywords',
    columns: [
      ...createExportColumns('text', { name: 'Name', type: 'Type', engine: 'Engine' }),
      ...createExportColumns('count', { said: 'Said', hits: 'Found', misses: 'Missed', falseAlarms: 'False alarms' }),
      ...createExportColumns('rate', {
        precision: 'Precision',
        recall: 'Recall',
        f1: 'F1',
        recallLow: 'Recall, 95% from',
        recallHigh: 'Recall, 95% to',
      }),
    ],
    rows: [
      ...createRows('group', groups),
      ...createRows('event', events),
      ...createRows('keyword', terms),
      ...absentTerms.map((name) => [name, 'keyword', null, 0, 0, 0, 0, null, null, null, null, null]),
    ],
  };
}
