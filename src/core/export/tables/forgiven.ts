import { getForgivenRowKey } from '../../analysis/forgiven/forgiven-rows';
import { countForgivenDifferencesJob, findForgivenExamplesJob } from '../../analysis/forgiven/jobs';
import { getEngineOrder } from '../../metrics/rank-engines';
import type { ExportContext } from '../export-context';
import { createEngineCountColumns, createExportColumns, type ExportTable } from './table';

const MAX_ROWS_PER_RULE = 500;

/** A row for each forgiven difference, by rule and then by frequency, with its first context. */
export async function createForgivenTable({ runner, scores }: ExportContext): Promise<ExportTable> {
  const { plan } = scores;
  const groups = await runner.analyze(countForgivenDifferencesJob, plan, null);
  const rows = groups.flatMap((group) => group.rows.slice(0, MAX_ROWS_PER_RULE));
  const examplesByKey = await runner.analyze(
    findForgivenExamplesJob,
    plan,
    { keys: rows.map(getForgivenRowKey), maxCount: 1 },
    { cache: false },
  );
  return {
    title: 'Forgiven differences',
    columns: [
      ...createExportColumns('text', { rule: 'Rule', reference: 'Reference', hypothesis: 'Engine’s text' }),
      ...createExportColumns('count', { total: 'Total' }),
      ...createEngineCountColumns(scores),
      ...createExportColumns('text', { recording: 'First in', before: 'Before', after: 'After' }),
    ],
    rows: rows.map((row) => {
      const { recording, before, after } = examplesByKey.get(getForgivenRowKey(row))![0]!;
      return [
        row.cause,
        row.referenceText,
        row.hypothesisText,
        row.total,
        ...getEngineOrder(scores).map((engine) => row.counts[engine]!),
        plan.recordings[recording]!.id,
        before.trim(),
        after.trim(),
      ];
    }),
  };
}
