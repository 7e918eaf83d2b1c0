import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { generateWorkbookEntries } from '../../../src/core/export/formats/workbook';
import { createExportColumns } from '../../../src/core/export/tables/table';
import { createZip } from './samples';
import { importTestStudy, readSpokenText, summarizeTestStudy } from './support';

test('a chart sheet is skipped', async () => {
  const columns = createExportColumns('text', { id: 'id', reference: 'reference' });
  const entries = generateWorkbookEntries([{ title: 'Calls', columns, rows: [['1', 'one two']] }]);
  const files = Object.fromEntries(entries.map(([path, pieces]) => [path, [...pieces].join('')]));
  files['xl/chartsheets/sheet1.xml'] = '<chartsheet/>';
  files['xl/workbook.xml'] = files['xl/workbook.xml'].replace(
    '</sheets>',
    '<sheet name="Chart" sheetId="9" r:id="rId9"/>$&',
  );
  files['xl/_rels/workbook.xml.rels'] = files['xl/_rels/workbook.xml.rels'].replace(
    '</Relationships>',
    '<Relationship Id="rId9" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/chartsheet" Target="chartsheets/sheet1.xml"/>$&',
  );
  const bytes = zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, strToU8(text)])));
  expect(await readSpokenText(bytes)).toBe('one two');
});

const formatText = (text: string) => `<c t="inlineStr"><is><t>${text}</t></is></c>`;
const formatRow = (...cells: string[]) =>
  `<row>${cells.map((cell) => (cell.startsWith('<') ? cell : formatText(cell))).join('')}</row>`;
const HEADER_ROW = formatRow('id', 'reference', 'hypothesis');

/** The second sheet is hidden. */
function importWorkbook(rows: string[], { extraXml = '', sharedStrings = '' } = {}) {
  const formatRelation = (id: string, type: string) =>
    `<Relationship Id="${id}" Type="urn:x/${type}" Target="/xl/${id}.xml"/>`;
  const bytes = createZip({
    'xl/workbook.xml':
      '<workbook><sheet name="New" r:id="new"/><sheet name="Old" state="hidden" r:id="old"/></workbook>',
    'xl/_rels/workbook.xml.rels': [
      formatRelation('new', 'worksheet'),
      formatRelation('old', 'worksheet'),
      formatRelation('styles', 'styles'),
      formatRelation('strings', 'sharedStrings'),
    ].join(''),
    'xl/new.xml': `<x:worksheet><sheetData>${rows.join('')}</sheetData>${extraXml}</x:worksheet>`,
    'xl/old.xml': `<worksheet>${HEADER_ROW}${formatRow('old', 'a', 'b')}</worksheet>`,
    'xl/strings.xml': `<sst>${sharedStrings}</sst>`,
    'xl/styles.xml':
      '<numFmt numFmtId="164" formatCode="&quot;$&quot;#,##0"/><cellXfs><xf numFmtId="0"/><xf numFmtId="9"/><xf numFmtId="20"/><xf numFmtId="164"/></cellXfs>',
  });
  return importTestStudy({ 'book.xlsx': bytes });
}

test('cells give their displayed values, and hidden sheets are only reported', async () => {
  const cells = [
    '<c s="1"><v>0.5</v></c>',
    '<c s="2"><v>0.4375</v></c>',
    '<c s="3"><v>2000</v></c>',
    '<c t="e"><f>NA()</f><v>#N/A</v></c>',
    '<c t="s"><v>0</v></c>',
  ];
  const study = await importWorkbook(
    [HEADER_ROW, ...cells.map((cell, index) => formatRow(`u${index}`, 'said', cell))],
    {
      sharedStrings: '<si><r><t>東京</t></r><r><t> &amp;_x0020_co</t></r><rPh><t>トウキョウ</t></rPh></si>',
    },
  );
  expect(study.recordings.map(({ hypotheses }) => hypotheses[0]?.text)).toEqual([
    '50%',
    '10:30',
    '$2,000',
    undefined,
    '東京 & co',
  ]);
  expect(study.warnings.map(({ code }) => code)).toEqual(['hidden-sheets']);
});

test('merged cells fill their rows, also in a header of two rows', async () => {
  const longTable = [
    formatRow('id', 'reference', 'engine', 'hypothesis'),
    formatRow('u1', 'yes', 'x', 'yet'),
    formatRow('<c/>', '<c/>', 'y', 'yes'),
  ];
  const wideTable = [
    formatRow('id', 'reference', 'Engines'),
    formatRow('<c/>', '<c/>', 'x', 'y'),
    formatRow('u1', 'yes', 'yet', 'yes'),
  ];
  for (const [rows, ranges] of [
    [longTable, ['A2:A3', 'B2:B3']],
    [wideTable, ['A1:A2', 'B1:B2', 'C1:D1']],
  ] as const) {
    const extraXml = ranges.map((range) => `<mergeCell ref="${range}"/>`).join('');
    expect(summarizeTestStudy(await importWorkbook([...rows], { extraXml }))).toEqual(['x | y', 'u1: yes | yet | yes']);
  }
});

test('a distant formatted cell changes nothing, and a cut cell is missing', async () => {
  const study = await importWorkbook([
    HEADER_ROW,
    formatRow('u1', 'yes', 'yes'),
    formatRow('u2', 'no', 'word '.repeat(7000).slice(0, 32_767)),
    '<row r="1048576"><c r="XFD1048576" s="1"/></row>',
  ]);
  expect(summarizeTestStudy(study).slice(1)).toEqual(['u1: yes | yes', 'u2: no | -']);
  expect(study.warnings.map(({ code }) => code)).toContain('cut-cells');
});
