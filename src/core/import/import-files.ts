import { createWarning } from '../model/diagnostic';
import { excludeScoredTexts, type FileReadResult, type ParsedFile } from './read-file';
import * as names from '../formats/name-patterns';
import { InputError } from '../utils/input-error';
import { formatList } from '../utils/format';
import { checkTranscriptSize } from '../model/limits';
import type { ImportResult, FileImportOptions, FileReport, ImportedTable, ImportedRow } from '../model/import-state';
import type { ImportItem } from './import-item';
import { applyEntityClasses } from './entity-classes';
import { UNNAMED_ENGINE } from './engine-names';
import { assignFiles, type ExistingNames } from './file-assignment';
import { getInnerIds, joinUnsharedUtterances, qualifyReusedIds } from './shared-ids';
import { createEvidenceProvider, type TableEvidence } from './table-evidence';
import { relateTables } from './test-sets';
import { setAsideScorerOutput } from './scorer-output';
import { mergeSpeakerFiles } from './speaker-files';
import { createTableItem } from './table-item';
import { numberDuplicateIds } from './table-conversion';
import { pairByTime } from './time-pairing';

export interface ImportFilesOptions {
  existingNames?: ExistingNames;
  choices?: ReadonlyMap<string, FileImportOptions>;
  /** The first file or directory argument, which is the reference unless names indicate otherwise. */
  first?: string;
  /** The path of a table to treat as metadata, regardless of its columns. */
  metadata?: string;
}

const PROBLEM_CODES = { ignored: 'ignored-file', encoding: 'unknown-encoding', unreadable: 'unreadable-file' };

function createImportItem(
  { path, content }: ParsedFile,
  report: FileReport,
  options: ImportFilesOptions,
  evidence?: TableEvidence,
): ImportItem {
  report.notes.push(...(content.notes ?? []));
  switch (content.kind) {
    case 'transcript':
      if (content.tiers) report.tiers = content.tiers;
      if (content.textFields) report.textFields = content.textFields;
      return { report, singleTranscript: content.transcript };
    case 'utterances':
      return { report, utterances: content.utterances, prose: content.prose };
    case 'entityClasses':
      return { report, entityClassById: new Map(content.entries) };
    case 'table':
      return createTableItem(content.table, report, path === options.metadata, evidence);
    default:
      return {
        report: {
          ...report,
          status: 'ignored',
          notes: [createWarning('ignored-file', `A ${content.kind} file. Open it on its own.`)],
        },
      };
  }
}

function createFailedItem(report: FileReport, error: unknown): ImportItem {
  if (!(error instanceof InputError)) throw error;
  return { report: { ...report, status: 'unreadable', notes: [createWarning('unreadable-file', error.message)] } };
}

/** Corpora call the text that was read aloud `sentence`, which no engine calls its output. */
const isLikelyReference = ({ format, columns }: FileReport): boolean =>
  format === 'NIST stm' || (columns?.some(({ name, role }) => role === 'reference' && name === 'sentence') ?? false);

/** Independent of the order of the file's ids. */
function getTextSample({ singleTranscript, utterances = [] }: ImportItem): string {
  const firstUtterances = utterances.toSorted((first, second) => (first.id < second.id ? -1 : 1)).slice(0, 10);
  return singleTranscript?.text ?? firstUtterances.map(({ transcript }) => transcript.text).join(' ');
}

function assignItems(items: ImportItem[], existingNames: ExistingNames, { first }: ImportFilesOptions): void {
  const isFirst = (path: string): boolean => first !== undefined && `${path}/`.startsWith(`${first}/`);
  // An unreadable file still needs an assignment: otherwise sibling files would be misassigned, and it could not be
  // paired once fixed.
  const needsAssignment = ({ status, path }: FileReport): boolean =>
    status !== 'read' && status !== 'ignored' && !/(?:\.(?:csv|xlsx|zip)|\/)$/i.test(path);
  const assignableItems = items.filter(
    ({ singleTranscript, utterances, report }) => singleTranscript ?? utterances ?? needsAssignment(report),
  );
  const tableIds = items.flatMap((item) => (item.table?.roles.includes(null) ? getInnerIds(item) : []));
  const hasSingleTranscripts = assignableItems.some(({ singleTranscript }) => singleTranscript);
  const assignments = assignFiles(
    assignableItems.map((item) => ({
      path: item.layoutPath ?? item.report.path,
      innerIds: item.utterances && getInnerIds(item),
      getTextSample: () => getTextSample(item),
      isLikelyReference: isLikelyReference(item.report),
      isFirst: isFirst(item.report.path),
    })),
    { ...existingNames, ids: [...existingNames.ids, ...(hasSingleTranscripts ? tableIds : tableIds.slice(0, 2))] },
    hasSingleTranscripts ? assignableItems.flatMap(getInnerIds) : [],
  );
  assignableItems.forEach((item, index) => {
    const { role, recording } = item.report.options ?? {};
    item.assignment = {
      role: role === undefined ? assignments[index]!.role : role,
      id: recording ?? assignments[index]!.id,
    };
    if (item.report.status !== 'read')
      item.report.options = { ...item.report.options, role: item.assignment.role, recording: item.assignment.id };
  });
}

function createImportedTable({
  report,
  table,
  singleTranscript,
  utterances,
  assignment,
}: ImportItem): ImportedTable | undefined {
  const rows: ImportedRow[] | undefined = singleTranscript
    ? [{ id: assignment!.id, transcripts: [singleTranscript] }]
    : utterances?.map(({ id, metadata, transcript }) => ({ id, metadata, transcripts: [transcript] }));
  const usesFormatName =
    assignment?.role === UNNAMED_ENGINE && names.MENTIONS_VENDOR.test(names.toNameKey(report.format ?? ''));
  const importedTable =
    table ?? (rows && { roles: [usesFormatName ? report.format!.replace(/ \(.*/, '') : assignment!.role], rows });
  if (!importedTable) return undefined;
  const duplicateIds = numberDuplicateIds(importedTable.rows);
  if (duplicateIds.length > 0)
    report.notes.push(
      createWarning(
        'duplicate-ids',
        `Duplicate ids: ${formatList(duplicateIds, 5)}. Each row is kept, and the later ones are numbered.`,
      ),
    );

  for (const { transcripts } of importedTable.rows)
    for (const transcript of transcripts) checkTranscriptSize(transcript?.text ?? '');
  return { ...importedTable, source: { file: report.path, format: report.format! } };
}

/** Determines what each file adds to a study. Takes ownership of the contents of `files` and mutates them. */
export function importParsedFiles(files: FileReadResult[], options: ImportFilesOptions = {}): ImportResult {
  const existingNames = options.existingNames ?? { ids: [], engines: [] };
  const getEvidence = createEvidenceProvider(files, existingNames.ids);
  const items = excludeScoredTexts(files).map((file): ImportItem => {
    const choices = options.choices?.get(file.path);
    const report: FileReport = { path: file.path, status: 'read', notes: [], ...(choices && { options: choices }) };
    if (file.problem)
      return {
        report: {
          ...report,
          status: file.problem.kind,
          notes: [
            createWarning(
              file.problem.code ?? PROBLEM_CODES[file.problem.kind],
              file.problem.message,
              file.problem.excerpt,
            ),
          ],
          ...(file.problem.textFields && { textFields: file.problem.textFields }),
        },
      };
    report.format = file.format;
    try {
      return createImportItem(file, report, options, getEvidence(file.path));
    } catch (error) {
      return createFailedItem(report, error);
    }
  });
  applyEntityClasses(items);
  joinUnsharedUtterances(items, existingNames);
  assignItems(items, existingNames, options);
  if (mergeSpeakerFiles(items, [...existingNames.ids, ...items.flatMap(getInnerIds)]))
    assignItems(items, existingNames, options);
  setAsideScorerOutput(items);
  pairByTime(items);
  qualifyReusedIds(items);
  relateTables(items, existingNames);

  const tables: ImportedTable[] = [];
  const reports = items.map((item) => {
    try {
      const table = createImportedTable(item);
      if (table) tables.push(table);
      return item.report;
    } catch (error) {
      return createFailedItem(item.report, error).report;
    }
  });
  return { tables: sortDuplicatesBySpanCount(tables), reports };
}

/**
 * Sorts tables with the same assignment (Whisper writes several formats) by descending span count, so the one with the
 * most timestamps is used. The order is otherwise stable.
 */
function sortDuplicatesBySpanCount(tables: ImportedTable[]): ImportedTable[] {
  const tablesByAssignment = Map.groupBy(tables, (table) =>
    table.rows.length === 1 ? JSON.stringify([table.roles, table.rows[0]!.id]) : table,
  );
  const countSpans = ({ rows }: ImportedTable): number => rows[0]?.transcripts[0]?.spans?.length ?? 0;
  return [...tablesByAssignment.values()].flatMap((group) =>
    group.sort((first, second) => countSpans(second) - countSpans(first)),
  );
}
