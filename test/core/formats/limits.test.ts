import { gzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { parseInputFile } from '../../../src/core/import/read-file';
import { LIMITS } from '../../../src/core/model/limits';
import { parseTestFile, importTestStudy, readSpokenText } from './support';
import { createDocx, createZip } from './samples';

test('a transcript may have 250,000 words, and no more', async () => {
  expect((await parseTestFile('word '.repeat(LIMITS.transcriptWords))).problem).toBeUndefined();
  expect(await readSpokenText('word '.repeat(LIMITS.transcriptWords + 1))).toBe(
    'The word count of one transcript is at least 250,001; the maximum is 250,000.',
  );
  expect(await readSpokenText('語'.repeat(LIMITS.transcriptCharacters + 1))).toContain(
    'character count of one transcript',
  );
});

test('a table may have 200,000 rows, and no more', async () => {
  const createTable = (rowCount: number) =>
    `id,reference,hypothesis\n${Array.from({ length: rowCount }, (_, row) => `${row},a,b\n`).join('')}`;
  expect((await importTestStudy({ 'rows.csv': createTable(LIMITS.rows) })).recordings).toHaveLength(LIMITS.rows);
  expect(await readSpokenText(createTable(LIMITS.rows + 1))).toBe(
    'The row or recording count is at least 200,001; the maximum is 200,000.',
  );
});

test('a table of too many transcripts is refused before its last rows are parsed', async () => {
  const header = ['reference', ...Array.from({ length: 100 }, (_, engine) => `engine ${engine + 1}`)].join(',');
  const row = `${Array(101).fill('we saw it').join(',')}\n`;
  expect(await readSpokenText(`${header}\n${row.repeat(13_000)}"not closed`)).toMatch(
    /^The transcript count \(recordings × engines\) is at least 1,[12]\d\d,\d00; the maximum is 1,000,000/,
  );
});

test('a zip is rejected by its declared sizes, before it is unpacked', async () => {
  const zip = zipSync({ 'a.txt': [new Uint8Array(1e6), { level: 0 }] });
  const directory = Buffer.from(zip).indexOf('PK\x01\x02');
  new DataView(zip.buffer).setUint32(directory + 24, 6e8, true);
  zip[directory + 10] = 8; // Claims to be deflated.
  expect(await readSpokenText(zip)).toMatch(/^The size of one file is at least [\d,]+ MB; the maximum is 500 MB/);
});

test('a gzip file is unpacked no further than the limit', async () => {
  const file = { path: 'big.txt.gz', bytes: gzipSync(new Uint8Array(100_000)) };
  const [result] = await parseInputFile(file, undefined, 0, { bytes: 999_950_000 });
  expect(result!.problem?.message).toMatch(/^The total unpacked size is at least [\d,]+ MB; the maximum is 1,000 MB/);
});

test('nesting is bounded', async () => {
  let zip = createZip({ 'a.txt': 'a' });
  for (let depth = 0; depth < LIMITS.archiveDepth; depth++) zip = createZip({ 'inner.zip': zip });
  expect((await parseInputFile({ path: 'outer.zip', bytes: zip }))[0]!.problem?.message).toBe(
    'The archive nesting depth is at least 4; the maximum is 3.',
  );
  for (const nestedContent of [
    '{"a":'.repeat(1e5),
    `${'{ '.repeat(1e5)}(s_1)\n`,
    createDocx(`${'<w:p>'.repeat(1e5)}${'</w:p>'.repeat(1e5)}`),
  ])
    expect(await readSpokenText(nestedContent, {}, 'a.trn')).toMatch(/nesting depth|cut short|^\{ \{/);
  expect(await readSpokenText(`{ ${'{ a / b } '.repeat(40)} / c } (s_1)`)).toContain('the maximum is 256');
});
