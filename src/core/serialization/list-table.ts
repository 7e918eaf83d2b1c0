import { toCsv, unescapeFormulaCell } from '../utils/csv';
import { LIST_IDS, toListEntry, type UserListEntry, type ListId } from '../model/user-lists';

const HEADER_BUILDERS: Record<ListId, (width: number) => string[]> = {
  replacements: () => ['from', 'to'],
  equivalents: (width) => Array.from({ length: Math.max(2, width) }, (_, index) => `form ${index + 1}`),
  ignored: () => ['word or phrase'],
  letters: () => ['letters', 'replacement'],
  counted: () => ['counted 1', 'counted 2'],
  loanwords: () => ['loanword'],
};

const HEADER_PATTERN =
  /^(?:from|to|with|by|find|replace(?:ment)?|original|source|target|old|new|reference|hypothesis|(?:word|phrase|term|form|variant|spelling|loanword)s?(?: or phrase)?|same as|equals?|equivalent|ignored?|letters|counted)[ _]?\d*$/i;
const COMMENT_HEADER_PATTERN = /^(?:notes?|comments?|remarks?|count|fired)$/i;

/** The maximum number of title rows above the header. */
const MAX_TITLE_ROWS = 4;

export function formatListCsv(list: ListId, entries: UserListEntry[]): string {
  const width = entries.reduce((maxLength, entry) => Math.max(maxLength, entry.length), 0);
  const header = HEADER_BUILDERS[list](width);
  return toCsv([header, ...entries.map((entry) => header.map((_, column) => entry[column] ?? ''))]);
}

/** Returns the list whose exported header begins with the first cell of `header`. */
export function findListByHeader([firstCell = '']: string[]): ListId | undefined {
  return LIST_IDS.find((list) => HEADER_BUILDERS[list](0)[0] === firstCell.toLowerCase());
}

/** Returns the rows below the header, if there is one, without comment columns. */
function getBodyRows(rows: string[][], isMultiColumn: boolean): string[][] {
  const getNonEmptyCells = (row: string[]): string[] => row.filter(Boolean);
  const start = rows.slice(0, MAX_TITLE_ROWS + 1).findIndex((row) => getNonEmptyCells(row).length > 1);
  // In a single-column list, a title is indistinguishable from an entry.
  const headerIndex =
    start > 0 && (isMultiColumn || getNonEmptyCells(rows[start]!).some((cell) => COMMENT_HEADER_PATTERN.test(cell)))
      ? start
      : 0;
  const header = rows[headerIndex] ?? [];
  const isHeader = getNonEmptyCells(header).every(
    (cell) => HEADER_PATTERN.test(cell) || COMMENT_HEADER_PATTERN.test(cell),
  );
  if (!isHeader || !header.some((cell) => HEADER_PATTERN.test(cell))) return rows;
  return rows
    .slice(headerIndex + 1)
    .map((row) => row.filter((_, column) => !COMMENT_HEADER_PATTERN.test(header[column] ?? '')));
}

export interface ParsedListEntries {
  entries: UserListEntry[];
  /** The text of the rows that yield no entry. */
  incompleteRows: string[];
}

/** Reads the rows of a spreadsheet or CSV file. In a list of single words, every cell is an entry. */
export function parseListRows(list: ListId, rows: string[][]): ParsedListEntries {
  const isMultiColumn = list !== 'ignored' && list !== 'loanwords';
  const trimmedRows = rows
    .map((row) => row.map((cell) => unescapeFormulaCell(cell).trim()))
    .filter((row) => row.some(Boolean));
  const body = getBodyRows(trimmedRows, isMultiColumn);
  const firstColumn = body.reduce(
    (minColumn, row) => Math.min(minColumn, Math.max(0, row.findIndex(Boolean))),
    Infinity,
  );
  const parsed: ParsedListEntries = { entries: [], incompleteRows: [] };
  for (const cells of isMultiColumn ? body.map((row) => row.slice(firstColumn)) : body.flat().map((cell) => [cell])) {
    const entry = toListEntry(list, cells);
    if (entry) parsed.entries.push(entry);
    else if (cells.some(Boolean)) parsed.incompleteRows.push(cells.join(' ').trim());
  }
  return parsed;
}
