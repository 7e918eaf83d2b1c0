import { truncateText } from '../../utils/format';
import { describeCaveats } from '../caveats';
import { BYTE_ORDER_MARK, formatCsvLine } from '../../utils/csv';
import type { ExportOptions, ExportContext } from '../export-context';
import { TABLE_BUILDERS } from '../tables/registry';
import { MAX_CELL_LENGTH } from '../tables/table';

/** CSV has no comments, so the warnings have a last column, which is filled in the first row. */
export async function* writeCsv(context: ExportContext, { table = 'engines' }: ExportOptions): AsyncGenerator<string> {
  const { columns, rows } = await TABLE_BUILDERS[table](context);
  let warnings = truncateText(describeCaveats(context).join(' '), MAX_CELL_LENGTH);
  yield BYTE_ORDER_MARK + formatCsvLine([...columns.map(({ id }) => id), 'warnings']);
  for (const row of rows) {
    yield formatCsvLine([...row, warnings]);
    warnings = '';
  }
  if (warnings) yield formatCsvLine([...columns.map(() => null), warnings]);
}
