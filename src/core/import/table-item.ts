import { createWarning } from '../model/diagnostic';
import type { ParsedTable } from '../formats/format';
import * as names from '../formats/name-patterns';
import { InputError } from '../utils/input-error';
import { formatList } from '../utils/format';
import type { TableEvidence } from './table-evidence';
import { inferColumnRoles, type InferredColumns } from './columns';
import { getBaseName, stripExtension } from './ids';
import type { ColumnRole, FileReport } from '../model/import-state';
import type { ImportItem } from './import-item';
import { toImportedTable, parseTranscriptTable } from './table-conversion';

const SAMPLE_LENGTH = 160;

/** A manifest may name its references' files, and those names are not speech. */
const FILE_NAME_PATTERN = /^\S{1,300}\.(?:txt|json|srt|vtt|docx|nlp|stm|trn|eaf|textgrid|wav|mp3)$/i;

/** In a file named as the reference, the first text column is the reference, whatever its heading. */
function applyReferencePath(
  { roles, ambiguousColumns }: InferredColumns,
  { header }: ParsedTable,
  path: string,
): ColumnRole[] {
  const isReferencePath = path
    .split('/')
    .slice(-2)
    .some((part) => names.REFERENCE_NAME.test(names.toNameKey(stripExtension(part))));
  if (!isReferencePath || roles.includes('reference') || roles.includes('engineName')) return roles;
  const column = header.findIndex(
    (name, index) =>
      (roles[index] === 'engine' || ambiguousColumns.includes(name)) &&
      !names.MENTIONS_ENGINE.test(names.toNameKey(name)),
  );
  // LJSpeech's unnamed third column is the same text, normalized.
  const isUnnamed = (index: number): boolean => names.UNNAMED_COLUMN.test(names.toNameKey(header[index]!));
  return column < 0
    ? roles
    : roles.map((role, index) =>
        index === column ? 'reference' : role === 'engine' && isUnnamed(index) ? 'unused' : role,
      );
}

/** Classifies `table` as a study, metadata, one role's transcripts, or a single transcript. Updates `report`. */
export function createTableItem(
  table: ParsedTable,
  report: FileReport,
  isMetadata: boolean,
  evidence?: TableEvidence,
): ImportItem {
  const selectedRoles = report.options?.columns?.length === table.header.length ? report.options.columns : undefined;
  const singleTranscript = selectedRoles || isMetadata ? undefined : parseTranscriptTable(table);
  if (singleTranscript) return { report, singleTranscript };
  const inferred = inferColumnRoles(table, evidence);
  let roles = selectedRoles ?? applyReferencePath(inferred, table, report.path);
  const containsFileNames = (column: number): boolean =>
    table.rows.every((row) => FILE_NAME_PATTERN.test(row[column] ?? ''));
  const hasMetadataFileName =
    /meta ?data|categories/.test(names.toNameKey(getBaseName(report.path))) && !roles.includes('reference');
  if (!selectedRoles && (isMetadata || hasMetadataFileName || containsFileNames(roles.indexOf('reference')))) {
    const id = Math.max(0, roles.indexOf('id'));
    roles = roles.map((_, column) => (column === id ? 'id' : 'metadata'));
  }
  report.columns = table.header.map((name, column) => ({
    name,
    role: roles[column]!,
    sample: (table.rows.find((row) => row[column])?.[column] ?? '').slice(0, SAMPLE_LENGTH),
  }));
  if (table.rows.length === 0) throw new InputError('The table has a header but no rows.');
  const importedTable = toImportedTable(table, roles);
  const hasHeadings = table.header.some((name) => !names.UNNAMED_COLUMN.test(names.toNameKey(name)));
  if (
    !roles.includes('id') &&
    !roles.includes('reference') &&
    importedTable.roles.length !== 1 &&
    !(hasHeadings && importedTable.roles.length > 1)
  )
    throw new InputError(
      'No column is named as the reference or the id. Add a header row, such as: id, reference, hypothesis.',
    );
  const ambiguousColumns = inferred.ambiguousColumns.filter((name) => roles[table.header.indexOf(name)] === 'metadata');
  if (!selectedRoles && importedTable.roles.length > 0 && ambiguousColumns.length > 0)
    report.notes.push(
      createWarning(
        'doubtful-columns',
        `Read as metadata, being unlike the reference: ${formatList(ambiguousColumns)}.`,
      ),
    );

  const textColumn = table.header[roles.findIndex((role) => role === 'reference' || role === 'engine')] ?? '';
  const isGenericName = [names.TEXT_NAME, names.HYPOTHESIS_NAME, names.UNNAMED_COLUMN].some((name) =>
    name.test(names.toNameKey(textColumn)),
  );
  if (selectedRoles || importedTable.roles.length !== 1 || !isGenericName) return { report, table: importedTable };
  const utterances = importedTable.rows.flatMap(({ id, metadata, transcripts: [transcript] }) =>
    transcript ? [{ id, metadata, transcript }] : [],
  );
  return { report, utterances };
}
