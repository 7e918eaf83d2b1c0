import { parseXml } from '@rgrove/parse-xml';
import readWorkbook from 'read-excel-file/node';
import { expect, test } from 'vitest';
import { generateWorkbookEntries } from '../../../src/core/export/formats/workbook';
import { createExportColumns } from '../../../src/core/export/tables/table';
import { createZipStream } from '../../../src/core/export/zip';
import { BLANK_VENDOR } from '../../../src/core/model/scorecard';
import { createTestSettings, createTestStudy } from '../../support/studies';
import { exportToBytes, exportToFiles, exportToRows, createExportContext, withEngines } from './export-helpers';

const keywordGroups = [{ name: '', terms: ['cat', 'zebra'], event: false }];
const study = withEngines(
  createTestStudy(
    [
      ['the cat sat', 'the hat sat down', 'the cat sat'],
      ['నమస్కారం అండి', 'అండి', 'నమస్కారం అండి'],
      ['', 'noise', ''],
    ],
    [{ engine: 'diesel' }],
  ),
  [{ name: 'A', vendor: { ...BLANK_VENDOR, price: 0 } }, { name: 'B' }],
);
const exportContext = await createExportContext(study, createTestSettings('basic', { keywordGroups }));

test('engines come best first, with rates as fractions', async () => {
  expect(await exportToRows('engines', exportContext)).toMatchObject([
    { engine: 'B', wer: '0', hits: '5' },
    { engine: 'A', wer: '0.8', substitutions: '1', deletions: '1', insertions: '2', referenceWords: '5' },
  ]);
});

test('recordings carry their metadata, and a rate of no words is blank', async () => {
  const rows = await exportToRows('recordings', exportContext);
  expect(rows).toHaveLength(6);
  expect(rows[0]).toMatchObject({ recording: 'r1', engine: 'A', engine_2: 'diesel' });
  expect(rows[4]).toMatchObject({ recording: 'r3', wer: '', insertions: '1' });
});

test('there is a row for each error on the cards', async () => {
  expect(await exportToRows('errors', exportContext)).toMatchObject([
    { recording: 'r1', word: '2', edit: 'substitution', said: 'cat', heard: 'hat', before: 'the', after: 'sat' },
    { recording: 'r1', word: '4', edit: 'insertion', said: '', heard: 'down' },
    { recording: 'r2', word: '1', edit: 'deletion', said: 'నమస్కారం', heard: '' },
    { recording: 'r3', word: '1', edit: 'insertion', heard: 'noise' },
  ]);
});

test('keywords are listed even where no reference contains them', async () => {
  expect((await exportToRows('keywords', exportContext)).filter(({ type }) => type === 'keyword')).toMatchObject([
    { name: 'cat', engine: 'B', hits: '1', recall: '1' },
    { name: 'cat', engine: 'A', misses: '1', recall: '0' },
    { name: 'zebra', said: '0', recall: '' },
  ]);
});

test('the scorecard keeps a blank apart from a zero', async () => {
  expect(await exportToRows('scorecard', exportContext)).toMatchObject([
    { engine: 'B', place: '1', cost: '' },
    { engine: 'A', place: '2', cost: '0' },
  ]);
});

test('another reader finds the workbook’s sheets, numbers and Telugu', async () => {
  const sheets = await readWorkbook(await exportToBytes('xlsx', exportContext));
  const names = [
    'Engines',
    'Recordings',
    'Frequent errors',
    'Errors',
    'Critical errors',
    'Failures',
    'Forgiven differences',
    'Keywords',
    'Scorecard',
    'Method',
  ];
  expect(sheets.map(({ sheet }) => sheet)).toEqual(names);
  expect(sheets[0]!.data[2]!.slice(0, 2)).toEqual(['A', 0.8]);
  expect(sheets[3]!.data[3]).toContain('నమస్కారం');
});

test('a workbook stays well-formed and holds no formula, whatever the text', async () => {
  const injectionStudy = withEngines(createTestStudy([['=1+1 \u0001<x> _x0041_', '\uD800 &']]), [
    { name: '=SUM(A1)</t>' },
  ]);
  const files = await exportToFiles('xlsx', await createExportContext(injectionStudy, createTestSettings('raw')));
  for (const xml of Object.values(files)) expect(() => parseXml(xml)).not.toThrow();
  expect(Object.values(files).join('')).not.toContain('<f>');
  expect(Object.values(files).join('')).toContain('_x005F_x0041_');
});

test('a table too long for a sheet continues on the next', async () => {
  const table = { title: 'Long', columns: createExportColumns('count', { n: 'N' }), rows: [[1], [2], [3], [4]] };
  const blocks = [];
  for await (const block of createZipStream(generateWorkbookEntries([table], 2), exportContext)) blocks.push(block);
  expect(await readWorkbook(Buffer.concat(blocks))).toEqual([
    { sheet: 'Long', data: [['N'], [1], [2]] },
    { sheet: 'Long 2', data: [['N'], [3], [4]] },
  ]);
});
