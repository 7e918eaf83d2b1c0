import Papa from 'papaparse';
import { InputError } from '../../utils/input-error';
import { checkLimit, LIMITS } from '../../model/limits';
import { SEPARATOR_LINE } from './delimiter';
import { findHeaderIndex, MAX_TITLE_ROWS } from './header';

interface DelimitedRows {
  rows: string[][];
  /** The line on which each row starts. */
  lines: number[];
  badQuoteLine?: number;
}

/** Called with the rows so far, when their cell count first passes `FIRST_CHECK_CELL_COUNT` and whenever it doubles. */
type RowsCheck = (rows: string[][]) => void;

const FIRST_CHECK_CELL_COUNT = 1.2 * LIMITS.transcripts;

function parseRows(text: string, delimiter: string, quoted: boolean, checkRows?: RowsCheck): DelimitedRows {
  const parsed: DelimitedRows = { rows: [], lines: [] };
  let line = 1;
  let cellCount = 0;
  let nextCheckCellCount = FIRST_CHECK_CELL_COUNT;
  Papa.parse<string[]>(text, {
    delimiter,
    newline: '\n',
    // Papa's fast mode splits the whole text at once, before any limit can stop it. Decoded text holds no NUL.
    fastMode: false,
    quoteChar: quoted ? '"' : '\0',
    step({ data: row, errors }, parser) {
      if (errors.length > 0) {
        parsed.badQuoteLine = line;
        return parser.abort();
      }
      if (row.some((cell) => cell.trim())) {
        parsed.rows.push(row);
        parsed.lines.push(line);
        if (parsed.rows.length > LIMITS.rows + MAX_TITLE_ROWS) checkLimit('rows', parsed.rows.length);
        checkLimit('sheetCells', (cellCount += row.length));
        if (cellCount > nextCheckCellCount) {
          checkRows?.(parsed.rows);
          nextCheckCellCount *= 2;
        }
      }
      line++;
      for (const cell of row) if (cell.includes('\n')) line += cell.split('\n').length - 1;
    },
  });
  return parsed;
}

/** In an unquoted table of tabs or pipes, a quotation that starts in one cell and ends in another merges the cells between them. */
function hasMergedCells({ rows }: DelimitedRows, delimiter: string): boolean {
  return rows.some((row) => row.some((cell) => cell.includes(delimiter)));
}

function isRectangular({ rows }: DelimitedRows): boolean {
  const table = rows.slice(findHeaderIndex(rows));
  return table.every((row) => row.length === table[0]!.length);
}

export function parseDelimited(wholeText: string, guessedDelimiter: string, checkRows?: RowsCheck): DelimitedRows {
  const delimiter = SEPARATOR_LINE.exec(wholeText)?.[1] ?? guessedDelimiter;
  let text = wholeText.replace(SEPARATOR_LINE, '\n');
  // People who type a table put a space after the separator, which would hide an opening quote.
  if (delimiter !== '\t' && text.includes(`${delimiter} "`))
    text = text.replace(/(?<=^|[,;|]) *("[^"]*(?:""[^"]*)*")/gm, '$1');
  const parsed = parseRows(text, delimiter, true, checkRows);
  if ('\t|'.includes(delimiter) && (parsed.badQuoteLine || hasMergedCells(parsed, delimiter))) {
    const unquoted = parseRows(text, delimiter, false, checkRows);
    if (isRectangular(unquoted)) return unquoted;
  }
  if (parsed.badQuoteLine)
    throw new InputError(
      `Line ${parsed.badQuoteLine}: a quoted value is not closed properly. Close it, and double any quote inside it ("").`,
    );
  return parsed;
}

/** A separator inside an unquoted text shifts the cells after it, which would score the wrong words. */
export function checkRowWidths({ rows, lines }: DelimitedRows): void {
  const headerIndex = findHeaderIndex(rows);
  const width = rows[headerIndex]?.length ?? 0;
  const wideRowIndex = rows.findIndex(
    (row, index) => index > headerIndex && row.length > width && row.slice(width).some((cell) => cell.trim()),
  );
  if (wideRowIndex >= 0)
    throw new InputError(
      `Line ${lines[wideRowIndex]} has ${rows[wideRowIndex]!.length} values, but the header has ${width}. Put quotes around text that holds the separator.`,
    );
}

/** Whether the last row alone is narrower than the header. */
export function hasShortLastRow({ rows }: DelimitedRows): boolean {
  const [header = [], ...body] = rows.slice(findHeaderIndex(rows));
  const width = header.findLastIndex(Boolean) + 1;
  return body.length > 1 && body.findIndex((row) => row.length < width) === body.length - 1;
}
