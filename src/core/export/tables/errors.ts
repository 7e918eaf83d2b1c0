import { findFrequentErrors } from '../../analysis/errors/frequent';
import { ERROR_KINDS } from '../../comparison/error-classes/kinds';
import type { TableCell } from '../../utils/csv';
import { getEngineOrder } from '../../metrics/rank-engines';
import type { ExportContext } from '../export-context';
import { createEngineCountColumns, createExportColumns, type ExportTable } from './table';
import { serializeErrorRowsJob } from '../jobs';

const MAX_FREQUENT_ERRORS = 1000;

/** A row for each substitution, deletion and insertion. */
export async function createErrorTable({ runner, scores: { plan } }: ExportContext): Promise<ExportTable> {
  const names = plan.engines.map(({ name }) => name);
  const batches = await runner.analyze(serializeErrorRowsJob, plan, names, { cache: false });
  function* generateRows(): Generator<TableCell[]> {
    for (const { result } of batches) yield* JSON.parse(result) as TableCell[][];
  }
  return {
    title: 'Errors',
    columns: [
      ...createExportColumns('text', { recording: 'Recording', engine: 'Engine' }),
      ...createExportColumns('count', { word: 'At reference word' }),
      ...createExportColumns('text', { edit: 'Edit', kind: 'Kind', said: 'Said', heard: 'Heard' }),
      ...createExportColumns('text', { before: 'Said before', after: 'Said after', critical: 'Critical classes' }),
    ],
    rows: generateRows(),
  };
}

export async function createFrequentErrorTable({ runner, scores }: ExportContext): Promise<ExportTable> {
  const { plan } = scores;
  const { rows } = await findFrequentErrors(runner, plan, { limit: MAX_FREQUENT_ERRORS });
  return {
    title: 'Frequent errors',
    columns: [
      ...createExportColumns('text', { said: 'Said', heard: 'Heard', kind: 'Kind' }),
      ...createExportColumns('count', { total: 'Total', recordings: 'Recordings' }),
      ...createEngineCountColumns(scores),
    ],
    rows: rows.map(({ referenceText, hypothesisText, kind, total, recordingCount, counts }) => [
      referenceText,
      hypothesisText,
      ERROR_KINDS[kind].label,
      total,
      recordingCount,
      ...getEngineOrder(scores).map((engine) => counts[engine]!),
    ]),
  };
}
