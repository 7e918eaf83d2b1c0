import { joinSegments, parseClock } from '../formats/builder';
import type { ParsedTable } from '../formats/format';
import { createUniqueNamer } from '../formats/tables/header';
import * as names from '../formats/name-patterns';
import { checkLimit } from '../model/limits';
import type { Transcript } from '../model/study';
import { isMissingMarker } from './column-values';
import { getBaseName, getFuzzyKey, stripExtension } from './ids';
import type { ColumnRole, TranscriptRole, ImportedTable, ImportedRow } from '../model/import-state';
import { formatCellKey } from './source-key';

type Row = ParsedTable['rows'][number];

function findColumnsByRole(roles: ColumnRole[], ...requestedRoles: ColumnRole[]): number[] {
  return roles.flatMap((role, column) => (requestedRoles.includes(role) ? [column] : []));
}

/** Paths differ between machines, so a path's file name is the id wherever that tells the rows apart. */
function getRowIds({ header, rows }: ParsedTable, column: number): string[] {
  const rawIds = rows.map((row, index) => row[column] || (column < 0 ? String(index + 1) : `row ${index + 1}`));
  if (column < 0) return rawIds;
  const key = names.toNameKey(header[column]!);
  const holdsPaths =
    /path|audio|wav|file/.test(key) ||
    (!names.ID_NAMES[0]!.test(key) && rawIds.every((id) => stripExtension(id) !== id));
  if (!holdsPaths) return rawIds;
  const shortIds = rawIds.map((path) => stripExtension(getBaseName(path)));
  const ids = new Set(shortIds).size === new Set(rawIds).size ? shortIds : rawIds;
  const offsetColumn = header.findIndex((name) => names.toNameKey(name) === 'offset');
  return ids.map((id, index) =>
    Number(rows[index]![offsetColumn]) > 0 ? `${id}@${Number(rows[index]![offsetColumn])}` : id,
  );
}

function getRowMetadata(header: string[], columns: number[], row: Row): Record<string, string> {
  return Object.fromEntries(columns.filter((column) => row[column]).map((column) => [header[column]!, row[column]!]));
}

type CellReader = (row: Row, column: number) => Transcript | null;

/** A marker such as "NA" is a missing transcript, unless the row's other transcripts show that it was spoken. */
function createCellReader({ rows }: ParsedTable, textColumns: number[]): CellReader {
  const isSpokenInRow = (row: Row, word: string): boolean =>
    textColumns.length > 1 &&
    (textColumns.every((column) => row[column] === word) ||
      textColumns.some((column) => row[column] !== word && names.toNameKey(row[column] ?? '') === word.toLowerCase()));
  const isMissing = (row: Row, text: string): boolean =>
    isMissingMarker(text) && (/\W/.test(text) || !isSpokenInRow(row, text));
  const rowIndexes = new Map(rows.map((row, index) => [row, index]));
  return (row, column) => {
    const text = row[column];
    return text === null || text === undefined || isMissing(row, text)
      ? null
      : // Declaring `source` now saves each transcript the 40 bytes of a property that is added later.
        { text, sourceKey: formatCellKey(rowIndexes.get(row)!, column), source: undefined };
  };
}

/**
 * Converts a table with a row per recording and engine. Values that differ between a recording's rows describe the
 * engine, and are dropped.
 */
function convertLongTable(table: ParsedTable, roles: ColumnRole[], readCell: CellReader): ImportedTable {
  const [nameColumn, textColumn, referenceColumn] = [
    roles.indexOf('engineName'),
    roles.indexOf('engine'),
    roles.indexOf('reference'),
  ];
  const ids = roles.includes('id') ? getRowIds(table, roles.indexOf('id')) : undefined;
  const metadataColumnIndexes = findColumnsByRole(roles, 'metadata');
  const indexByRole = new Map<TranscriptRole, number>([[null, 0]]);
  const rows = new Map<string, ImportedRow>();
  const occurrenceCounts = new Map<string, number>();
  const spellings = new Map<string, string>();
  const varyingColumns = new Set<string>();
  table.rows.forEach((cells, index) => {
    const rawName = cells[nameColumn] || 'Unnamed';
    const engine = spellings.get(rawName) ?? spellings.get(getFuzzyKey(rawName)) ?? rawName;
    if (!spellings.has(rawName)) spellings.set(rawName, engine).set(getFuzzyKey(rawName), engine);
    const isReference = referenceColumn < 0 && names.REFERENCE_NAME.test(names.toNameKey(engine));
    const role = isReference ? null : engine;
    if (!indexByRole.has(role)) checkLimit('engines', indexByRole.set(role, indexByRole.size).size - 1);
    // The nth row of an id for one engine belongs with the nth for another.
    const recording = ids?.[index] ?? cells[referenceColumn] ?? '';
    const occurrenceKey = `${indexByRole.get(role)} ${recording}`;
    const occurrence = occurrenceCounts.get(occurrenceKey) ?? 0;
    occurrenceCounts.set(occurrenceKey, occurrence + 1);
    const metadata = getRowMetadata(table.header, metadataColumnIndexes, cells);
    const key = `${occurrence} ${recording}`;
    const row = rows.get(key) ?? { id: ids?.[index] ?? String(rows.size + 1), metadata, transcripts: [] };
    rows.set(key, row);
    for (const column in metadata) if (row.metadata![column] !== metadata[column]) varyingColumns.add(column);
    if (!row.transcripts[0]?.text) row.transcripts[0] = readCell(cells, referenceColumn) ?? row.transcripts[0] ?? null;
    if (textColumn >= 0) row.transcripts[indexByRole.get(role)!] = readCell(cells, textColumn);
  });
  checkLimit('transcripts', rows.size * (indexByRole.size - 1));
  for (const row of rows.values()) {
    row.transcripts = Array.from(indexByRole.values(), (roleIndex) => row.transcripts[roleIndex] ?? null);
    for (const column of varyingColumns) delete row.metadata![column];
  }
  return { roles: [...indexByRole.keys()], rows: [...rows.values()] };
}

const SUMMARY_ROW_PATTERN = /^(?:(?:grand )?totals?|sum|average|avg|mean|median|overall)?:?$/i;

/** A row of units or totals has no words, and no id of a recording. */
function removeSummaryRows(table: ParsedTable, roles: ColumnRole[]): ParsedTable {
  const [idColumn, textColumns] = [roles.indexOf('id'), findColumnsByRole(roles, 'reference', 'engine')];
  const isSummary = (row: Row): boolean =>
    textColumns.length > 0 &&
    textColumns.every((column) => !row[column]) &&
    SUMMARY_ROW_PATTERN.test(row[idColumn] ?? '') &&
    (idColumn >= 0 || roles.includes('metadata'));
  return { ...table, rows: table.rows.filter((row) => !isSummary(row)) };
}

export function checkTranscriptCount({ rows }: ParsedTable, roles: ColumnRole[]): void {
  checkLimit('transcripts', rows.length * findColumnsByRole(roles, 'engine').length);
}

export function toImportedTable(wholeTable: ParsedTable, roles: ColumnRole[]): ImportedTable {
  const table = removeSummaryRows(wholeTable, roles);
  const textColumns = findColumnsByRole(roles, 'reference', 'engine');
  const readCell = createCellReader(wholeTable, textColumns);
  if (roles.includes('engineName')) return convertLongTable(table, roles, readCell);
  checkTranscriptCount(table, roles);
  const ids = getRowIds(table, roles.indexOf('id'));
  const metadataColumnIndexes = findColumnsByRole(roles, 'metadata');
  return {
    roles: textColumns.map((column) => (roles[column] === 'reference' ? null : table.header[column]!)),
    rows: table.rows.map((row, index) => ({
      id: ids[index]!,
      metadata: getRowMetadata(table.header, metadataColumnIndexes, row),
      transcripts: textColumns.map((column) => readCell(row, column)),
    })),
  };
}

/** Appends a number to duplicate ids in `rows`, so that no row is lost. Returns the duplicate ids. */
export function numberDuplicateIds(rows: ImportedRow[]): string[] {
  const getUniqueId = createUniqueNamer();
  const duplicateIds = new Set<string>();
  for (const row of rows) {
    const id = getUniqueId(row.id);
    if (id !== row.id) duplicateIds.add(row.id);
    row.id = id;
  }
  return [...duplicateIds];
}

/** A table of one text column with times or speakers, such as Whisper's TSV, is one recording's transcript. */
export function parseTranscriptTable({ header, rows }: ParsedTable): Transcript | undefined {
  const keys = header.map(names.toNameKey);
  const findColumn = (name: RegExp): number => keys.findIndex((key) => name.test(key));
  const [start, end, speaker] = [
    findColumn(names.START_NAME),
    findColumn(names.END_NAME),
    findColumn(names.SPEAKER_NAME),
  ];
  const text = keys.findIndex((key) => names.TEXT_NAME.test(key) || key === 'word');
  const isCounter = (column: number): boolean => rows.every((row, index) => Number(row[column]) - index <= 1);
  const isStudy = keys.some(
    (key, column) =>
      names.MENTIONS_REFERENCE.test(key) ||
      names.MENTIONS_ENGINE.test(key) ||
      (names.ID_NAMES.slice(0, 4).some((name) => name.test(key)) && (start < 0 || !isCounter(column))),
  );
  const recognizedColumnCount = [start, end, speaker, text].filter((column) => column >= 0).length;
  const hasOtherText =
    keys.length > recognizedColumnCount &&
    rows[0]?.some((cell, columnIndex) => columnIndex !== text && /\S+ \S+ \S+ /.test(cell?.slice(0, 200) ?? ''));
  if (text < 0 || (start < 0 && speaker < 0) || isStudy || hasOtherText) return undefined;
  // Whisper writes whole milliseconds, and no segment of speech lasts 100 seconds in every row.
  const inMilliseconds =
    keys[start]?.endsWith(' ms') ||
    (rows.every((row) => /^\d+$/.test(row[start] ?? '')) &&
      rows.some((row) => Number(row[end]) - Number(row[start]) > 100));
  const parseTime = (cell: string | null | undefined): number | undefined =>
    cell ? parseClock(cell) / (inMilliseconds ? 1000 : 1) : undefined;
  return joinSegments(
    rows.map((row) => ({
      text: row[text] ?? '',
      startTime: parseTime(row[start]),
      endTime: parseTime(row[end]),
      speaker: row[speaker] ?? undefined,
    })),
    keys[text] === 'word' ? ' ' : '\n',
  );
}
