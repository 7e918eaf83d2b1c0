import { expect, test } from 'vitest';
import { toCsv } from '../../../src/core/utils/csv';
import { EXPORT_FORMATS } from '../../../src/core/export/registry';
import { TABLE_IDS } from '../../../src/core/export/export-context';
import { getCorrectionRows, getNoteRows, getReferenceRows } from '../../../src/core/review/export';
import { formatListCsv } from '../../../src/core/serialization/list-table';
import { createTestStudy } from '../../support/studies';
import { exportToBytes, createExportContext } from '../export/export-helpers';
import { arrangeTestFiles, summarizeTestStudy, importTestStudy } from '../formats/support';

const study = createTestStudy([
  ['we sold red kites', 'we told red kites', 'we sold kites'],
  ['margins held up well', 'margins held up well', null],
]);
const source = await createExportContext(study);
const INPUT_FILES = { 'calls/reference/1.txt': 'one two', 'calls/alpha/1.txt': 'one too' };

const SET_ASIDE = { rows: ['alpha', '1: one two | one too'], statuses: ['ignored'] };

async function importBesideInputs(name: string, content: string | Uint8Array) {
  const path = `calls/${name}`;
  const imported = await importTestStudy({ ...INPUT_FILES, [path]: content });
  const statuses = imported.importState.files.filter((file) => file.path.startsWith(path)).map(({ status }) => status);
  return { rows: summarizeTestStudy(imported), statuses: [...new Set(statuses)] };
}

// Drawing a PNG needs a canvas or the command, and images are set aside by their extension.
const formats = EXPORT_FORMATS.filter(({ id }) => id !== 'png' && id !== 'charts');

test.each(formats)('the $id export is set aside under any name', async ({ id, fileSuffix }) => {
  const bytes = await exportToBytes(id, source);
  for (const name of [`results${fileSuffix}`, 'reference.txt'])
    expect(await importBesideInputs(name, bytes)).toEqual(SET_ASIDE);
});

test.each(TABLE_IDS)('the %s table is set aside, also after a spreadsheet saved it with semicolons', async (table) => {
  const text = (await exportToBytes('csv', source, { table })).toString();
  for (const delimiter of [',', ';'])
    expect(await importBesideInputs('table.csv', text.replaceAll(',', delimiter))).toEqual(SET_ASIDE);
});

test.each([
  ['notes', toCsv([...getNoteRows(study), ['1', 'alpha', 'two', 'too', '', 'homophone', 'in place', 'one [[two]]']])],
  ['corrections', toCsv(getCorrectionRows(study))],
  ['replacements', formatListCsv('replacements', [['ahm', 'um']])],
  ['equivalents', formatListCsv('equivalents', [['a', 'b', 'c']])],
  ['ignored', formatListCsv('ignored', [['well']])],
  ['loanwords', formatListCsv('loanwords', [['bus']])],
])('the %s download is set aside', async (name, text) => {
  expect(await importBesideInputs(`${name}.csv`, text)).toEqual(SET_ASIDE);
});

test.each([
  'engine,wer,werLow,werHigh,recordings,referenceWords,hits,substitutions,deletions,insertions,warnings',
  'Recording,Engine,Word error rate,Reference words,Hits,Substituted,Deleted,Inserted',
  'recording,engine,word,edit,kind,said,heard,before,after,warnings',
  'said,heard,kind,total,recordings,by alpha,warnings',
  'name,type,engine,said,hits,misses,falseAlarms,precision,recall,f1,warnings',
  'engine,place,points,werPoints,wer,warnings',
  'recording,engine,reference,hypothesis,tags,comment,status,context',
  'recording,original,corrected,status,context',
])('a table that 0.1.0 wrote with the header %s is set aside', async (header) => {
  expect(await importBesideInputs('old.csv', `${header}\r\n`)).toEqual(SET_ASIDE);
});

test('scored texts on their own, and a corrected reference, are still inputs', async () => {
  const imported = await importTestStudy({ 'texts.zip': await exportToBytes('trn', source) });
  expect(summarizeTestStudy(imported)).toEqual([
    'A | B',
    'r1-1: we sold red kites | we told red kites | we sold kites',
  ]);
  const { reports } = await arrangeTestFiles({ 'calls-reference.csv': toCsv(getReferenceRows(study)) });
  expect(reports).toMatchObject([{ status: 'read' }]);
});

test.each([
  ['rows.csv', 'recording,engine,reference,hypothesis\n1,alpha,one two,one too\n'],
  ['word.txt', 'Loanword'],
  ['speech.txt', 'From, to'],
])('%s, which only resembles an export, is read', async (name, text) => {
  expect((await arrangeTestFiles({ [name]: text })).reports).toMatchObject([{ status: 'read' }]);
});
