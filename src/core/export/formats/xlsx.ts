import { countEntityClasses } from '../../analysis/critical/summary';
import { getCorrectionRows, getNoteRows } from '../../review/export';
import { getLabeling, hasJudgments } from '../../review/labeling/judgments';
import { hasScorecard } from '../../scorecard/candidates';
import { describeMethod } from '../method';
import type { ExportContext, TableId } from '../export-context';
import { describeStudySize, createExportSummary } from '../summary';
import { shouldExportKeywords } from '../tables/keywords';
import { TABLE_BUILDERS } from '../tables/registry';
import type { ExportTable } from '../tables/table';
import { createZipStream } from '../zip';
import { generateWorkbookEntries } from './workbook';

function createTextTable(title: string, [heading, ...rows]: string[][]): ExportTable[] {
  const columns = heading!.map((name) => ({ id: name, name, kind: 'text' as const }));
  return rows.length > 0 ? [{ title, columns, rows }] : [];
}

export async function* writeXlsx(context: ExportContext): AsyncGenerator<Uint8Array> {
  const { scores, study } = context;
  const ids: TableId[] = ['engines', 'recordings', 'frequent', 'errors', 'critical', 'failures', 'forgiven'];
  if ((await countEntityClasses(context.runner, scores.plan)).length > 0) ids.push('entities');
  if (shouldExportKeywords(scores)) ids.push('keywords');
  if (hasScorecard(study)) ids.push('scorecard');
  if (hasJudgments(getLabeling(study))) ids.push('labels', 'sample');
  const tables: ExportTable[] = [];
  for (const id of ids) tables.push(await TABLE_BUILDERS[id](context));

  const methodRows = [
    { name: 'Scored', lines: [describeStudySize(scores).join(', ')] },
    { name: 'Verdict', lines: (await createExportSummary(context)).verdict },
    ...(await describeMethod(context, true)),
  ].flatMap(({ name, lines }) => lines.map((line, index) => [index === 0 ? name : '', line]));
  tables.push(
    ...createTextTable('Notes', getNoteRows(study)),
    ...createTextTable('Corrections', getCorrectionRows(study)),
    ...createTextTable('Method', [['Study', study.name], ...methodRows]),
  );
  yield* createZipStream(generateWorkbookEntries(tables), context);
}
