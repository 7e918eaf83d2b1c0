export type TableCell = string | number | null;

export const CSV_TYPE = 'text/csv;charset=utf-8';

/** Without it, Excel reads UTF-8 in a legacy code page and garbles Telugu. */
export const BYTE_ORDER_MARK = '\uFEFF';

/**
 * Text that a spreadsheet may run as a formula. Leading apostrophes match too, so that escaping is exactly reversible,
 * while "'tis" is unchanged.
 */
const FORMULA_START = /^'*(?:[\t\r\n]|\s*[=+\-@＝＋－＠])/;

/** Where the list separator is a semicolon or a tab, a spreadsheet starts a new cell there. */
const NEEDS_QUOTES = /[",;\t\r\n]|^\s|\s$/;

function formatCsvCell(cell: TableCell): string {
  if (typeof cell !== 'string') return cell === null ? '' : String(cell);
  const text = FORMULA_START.test(cell) ? `'${cell}` : cell;
  return NEEDS_QUOTES.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

export function formatCsvLine(row: readonly TableCell[]): string {
  return `${row.map(formatCsvCell).join(',')}\r\n`;
}

/** CSV that Excel opens correctly, and in which no text is a formula. */
export function toCsv(rows: readonly (readonly TableCell[])[]): string {
  return BYTE_ORDER_MARK + rows.map(formatCsvLine).join('');
}

/** Reverses the formula escaping of `toCsv` on a parsed `cell`. */
export function unescapeFormulaCell(cell: string): string {
  return cell.startsWith("'") && FORMULA_START.test(cell) ? cell.slice(1) : cell;
}
