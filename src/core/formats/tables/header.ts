import { InputError } from '../../utils/input-error';
import { checkLimit } from '../../model/limits';
import { createWarning, type Diagnostic } from '../../model/diagnostic';
import { formatQuantity } from '../../utils/format';
import type { FileContent, ParsedTable } from '../format';
import * as names from '../name-patterns';

const KNOWN_NAME = new RegExp(
  [
    ...names.ID_NAMES,
    names.REFERENCE_NAME,
    names.LIKELY_REFERENCE_NAME,
    names.TEXT_NAME,
    names.HYPOTHESIS_NAME,
    names.ENGINE_COLUMN,
    names.START_NAME,
    names.END_NAME,
    names.SPEAKER_NAME,
  ]
    .map(({ source }) => source)
    .join('|'),
  'u',
);

/** How many rows a title and its remarks may take above the header. */
export const MAX_TITLE_ROWS = 12;

const MAX_NAME_LENGTH = 60;

/** These name columns, but are whole utterances far more often. */
const AMBIGUOUS_NAMES = /^(?:no|to|from|stop|start|end|true|correct|number|name|call|time|)$/;

export function countKnownNames(cells: readonly string[]): number {
  const keys = cells.filter((cell) => cell.length <= MAX_NAME_LENGTH).map(names.toNameKey);
  return keys.filter((key) => !AMBIGUOUS_NAMES.test(key) && KNOWN_NAME.test(key)).length;
}

const countNonEmptyCells = (row: readonly string[]): number => row.filter((cell) => cell.trim()).length;

/**
 * Returns the index of the first row that is about as wide as the table and has a recognized column name, else of the
 * first such wide row.
 */
export function findHeaderIndex(rows: readonly string[][]): number {
  const firstRows = rows.slice(0, MAX_TITLE_ROWS);
  const maxWidth = Math.max(...firstRows.map(countNonEmptyCells));
  const isWide = (row: string[]): boolean => countNonEmptyCells(row) >= Math.min(maxWidth, Math.max(2, maxWidth / 2));
  const knownNameCounts = firstRows.map((row) => (isWide(row) ? Math.min(2, countKnownNames(row)) : 0));
  const maxKnownCount = Math.max(...knownNameCounts);
  if (maxKnownCount === 0) return firstRows.findIndex(isWide);
  // A header of two rows repeats its merged cells, and its second row names the other columns.
  const index = knownNameCounts.indexOf(maxKnownCount);
  const repeatsKnownName = firstRows[index + 1]?.some(
    (cell, column) => cell === firstRows[index]![column] && countKnownNames([cell]) > 0,
  );
  return repeatsKnownName && knownNameCounts[index + 1] === maxKnownCount ? index + 1 : index;
}

/** Makes names unique by numbering the later ones: "id", "id (2)". */
export function createUniqueNamer(reservedNames: Iterable<string> = []): (name: string) => string {
  const nameCounts = new Map(Array.from(reservedNames, (name) => [name, 1]));
  return (name) => {
    let uniqueName = name;
    while (nameCounts.has(uniqueName)) {
      nameCounts.set(name, nameCounts.get(name)! + 1);
      uniqueName = `${name} (${nameCounts.get(name)})`;
    }
    nameCounts.set(uniqueName, 1);
    return uniqueName;
  };
}

/**
 * Whether `row` has no recognized column name, and contains a sentence or starts with an id shaped like that of `next`.
 */
function looksLikeData(row: string[], next: string[] | undefined): boolean {
  const maskDigits = (cell: string = ''): string => cell.replace(/\d+/g, '#');
  const startsWithId = /\d/.test(row[0]!) && maskDigits(row[0]) === maskDigits(next?.[0]);
  return countKnownNames(row) === 0 && (startsWithId || row.some((cell) => cell.split(' ').length > 3));
}

/** Excel and the libraries that write its files cut longer text to this length. */
const MAX_EXCEL_CELL_LENGTH = 32_767;

/** Python counts code points, and Excel UTF-16 units. */
const isCutCell = (cell: string = ''): boolean =>
  cell.length === MAX_EXCEL_CELL_LENGTH ||
  (cell.length > MAX_EXCEL_CELL_LENGTH &&
    cell.length < 2 * MAX_EXCEL_CELL_LENGTH &&
    Array.from(cell).length === MAX_EXCEL_CELL_LENGTH);

/** Finds the header, and drops titles, empty rows, empty columns and repeats of the header. */
export function createParsedTable(allRows: string[][]): ParsedTable {
  const nonEmptyRows = allRows.filter((row) => row.some((cell) => cell.trim()));
  if (nonEmptyRows.length === 0) throw new InputError('The table is empty.');
  const headerIndex = findHeaderIndex(nonEmptyRows);
  const hasHeader = !looksLikeData(nonEmptyRows[headerIndex]!, nonEmptyRows[headerIndex + 1]);
  const titles = hasHeader ? nonEmptyRows[headerIndex]!.map((cell) => cell.trim()) : [];
  const repeatsHeader = (row: string[]): boolean =>
    hasHeader && titles.every((title, columnIndex) => (row[columnIndex]?.trim() ?? '') === title);
  const body = (hasHeader ? nonEmptyRows.slice(headerIndex + 1) : nonEmptyRows).filter((row) => !repeatsHeader(row));
  checkLimit('rows', body.length);
  const width = body.reduce((maxWidth, row) => Math.max(maxWidth, row.findLastIndex(Boolean) + 1), 0);
  checkLimit('columns', Math.max(width, titles.findLastIndex(Boolean) + 1));
  const nonEmptyColumns = Array.from({ length: Math.max(width, titles.length) }, (_, column) => column).filter(
    (column) => titles[column] || (column < width && body.some((row) => row[column]?.trim())),
  );
  const toUniqueName = createUniqueNamer();
  return {
    header: nonEmptyColumns.map((column) => toUniqueName(titles[column] || `Column ${column + 1}`)),
    // Editors and spreadsheets drop a row's trailing separators, so a short row ends in empty cells.
    rows: body.map((row) =>
      nonEmptyColumns.map((column) => (isCutCell(row[column]) ? null : (row[column]?.trim() ?? ''))),
    ),
  };
}

export function createTableContent(rows: string[][], notes: Diagnostic[] = []): FileContent {
  const cutCount = rows.reduce((sum, row) => sum + row.filter(isCutCell).length, 0);
  const message = `${formatQuantity(cutCount, 'cell')} cut at 32,767 characters, the most that a spreadsheet holds, and counted as missing. Give long transcripts as files.`;
  return {
    kind: 'table',
    table: createParsedTable(rows),
    notes: cutCount > 0 ? [...notes, createWarning('cut-cells', message)] : notes,
  };
}
