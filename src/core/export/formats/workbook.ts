import { truncateText } from '../../utils/format';
import { escapeMarkup } from '../../utils/markup';
import type { TableCell } from '../../utils/csv';
import { MAX_CELL_LENGTH, type ExportColumn, type ExportTable } from '../tables/table';
import type { ZipEntry } from '../zip';

// Written here, row by row, because libraries hold every cell as an object: 800 MB for 100,000 rows.

/** Excel's row limit, excluding the header. */
const MAX_SHEET_ROWS = 1_048_575;

const XML_DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
const SCHEMAS = 'http://schemas.openxmlformats.org';
const MAIN_NAMESPACE = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`;
const RELATIONS = `${SCHEMAS}/officeDocument/2006/relationships`;

/** Indexes into `cellXfs`. Text is formatted as text, so that editing a cell does not turn it into a formula. */
const STYLE_INDEXES: Record<ExportColumn['kind'] | 'heading', number> = {
  text: 1,
  count: 2,
  rate: 3,
  amount: 4,
  heading: 5,
};
const createStyleXml = (format: number, font = 0, innerXml = ''): string =>
  `<xf numFmtId="${format}" fontId="${font}" fillId="0" borderId="0" applyNumberFormat="1" applyFont="1">${innerXml}</xf>`;
const STYLES =
  `${XML_DECLARATION}<styleSheet ${MAIN_NAMESPACE}><numFmts><numFmt numFmtId="164" formatCode="0.0%"/><numFmt numFmtId="165" formatCode="#,##0.00##"/></numFmts>` +
  '<fonts><font><sz val="11"/><name val="Calibri"/></font><font><b/><sz val="11"/><name val="Calibri"/></font></fonts>' +
  '<fills><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>' +
  '<borders><border/></borders><cellStyleXfs><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>' +
  `<cellXfs>${[0, 49, 3, 164, 165].map((format) => createStyleXml(format)).join('')}${createStyleXml(49, 1, '<alignment wrapText="1"/>')}</cellXfs>` +
  '<cellStyles><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>';

function getColumnLetters(index: number): string {
  return (index < 26 ? '' : getColumnLetters(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));
}

function createCellXml(cell: TableCell, cellAddress: string, styleIndex: number): string {
  if (cell === null || cell === '') return '';
  if (typeof cell === 'number') return `<c r="${cellAddress}" s="${styleIndex}"><v>${cell}</v></c>`;
  const text = cell.length > MAX_CELL_LENGTH ? truncateText(cell, MAX_CELL_LENGTH) : cell;
  // Excel reads "_x0041_" as "A".
  const escapedText = escapeMarkup(text).replace(/_(?=x[\dA-Fa-f]{4}_)/g, '_x005F_');
  return `<c r="${cellAddress}" s="${styleIndex}" t="inlineStr"><is><t xml:space="preserve">${escapedText}</t></is></c>`;
}

function* generateSheetXml(columns: ExportColumn[], rows: Iterable<TableCell[]>): Generator<string> {
  const letters = columns.map((_, index) => getColumnLetters(index));
  const styles = columns.map(({ kind }) => STYLE_INDEXES[kind]);
  const widths = columns.map(
    ({ kind }, index) =>
      `<col min="${index + 1}" max="${index + 1}" width="${kind === 'text' ? 24 : 15}" customWidth="1"/>`,
  );
  yield (
    `${XML_DECLARATION}<worksheet ${MAIN_NAMESPACE}><sheetViews><sheetView workbookViewId="0">` +
    '<pane xSplit="1" ySplit="1" topLeftCell="B2" state="frozen"/></sheetView></sheetViews>' +
    `<cols>${widths.join('')}</cols><sheetData><row r="1">` +
    `${columns.map(({ name }, index) => createCellXml(name, `${letters[index]}1`, STYLE_INDEXES.heading)).join('')}</row>`
  );
  let rowNumber = 1;
  for (const row of rows) {
    rowNumber++;
    yield `<row r="${rowNumber}">${row.map((cell, index) => createCellXml(cell, letters[index]! + rowNumber, styles[index]!)).join('')}</row>`;
  }
  yield '</sheetData></worksheet>';
}

function createRelationshipsXml(targets: [type: string, path: string][]): string[] {
  const lines = targets.map(
    ([type, path], index) => `<Relationship Id="rId${index + 1}" Type="${RELATIONS}/${type}" Target="${path}"/>`,
  );
  return [
    `${XML_DECLARATION}<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${lines.join('')}</Relationships>`,
  ];
}

/**
 * Yields the files of an xlsx package; each must be consumed before the next. A table longer than `rowsPerSheet`
 * continues in another sheet.
 */
export function* generateWorkbookEntries(
  tables: ExportTable[],
  rowsPerSheet: number = MAX_SHEET_ROWS,
): Generator<ZipEntry> {
  const names: string[] = [];
  const getSheetPath = (index: number): string => `worksheets/sheet${index + 1}.xml`;
  for (const { title, columns, rows } of tables) {
    const iterator = rows[Symbol.iterator]();
    let next = iterator.next();
    const takeSheetRows = function* (): Generator<TableCell[]> {
      for (let count = 0; !next.done && count < rowsPerSheet; count++, next = iterator.next()) yield next.value;
    };
    for (let part = 1; part === 1 || !next.done; part++) {
      yield [`xl/${getSheetPath(names.length)}`, generateSheetXml(columns, takeSheetRows())];
      names.push(part === 1 ? title : `${title} ${part}`);
    }
  }

  const sheets = names.map((name, index) => `<sheet name="${name}" sheetId="${index + 1}" r:id="rId${index + 1}"/>`);
  const parts = [
    ...names.map((_, index): [string, string] => ['worksheet', getSheetPath(index)]),
    ['styles', 'styles.xml'] as [string, string],
  ];
  const types = [...parts, ['sheet.main', 'workbook.xml']].map(
    ([type, path]) =>
      `<Override PartName="/xl/${path}" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.${type}+xml"/>`,
  );
  yield ['xl/styles.xml', [STYLES]];
  yield [
    'xl/workbook.xml',
    [
      `${XML_DECLARATION}<workbook ${MAIN_NAMESPACE} xmlns:r="${RELATIONS}"><sheets>${sheets.join('')}</sheets></workbook>`,
    ],
  ];
  yield ['xl/_rels/workbook.xml.rels', createRelationshipsXml(parts)];
  yield ['_rels/.rels', createRelationshipsXml([['officeDocument', 'xl/workbook.xml']])];
  yield [
    '[Content_Types].xml',
    [
      `${XML_DECLARATION}<Types xmlns="${SCHEMAS}/package/2006/content-types">` +
        `<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>${types.join('')}</Types>`,
    ],
  ];
}
