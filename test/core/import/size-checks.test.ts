import { expect, test } from 'vitest';
import { importSources } from '../../../src/core/import/importer';
import { createRowCountCheck } from '../../../src/core/import/size-checks';

const ENGINE_NAMES = Array.from({ length: 100 }, (_, index) => `engine${index}`);
const HEADER = `id,reference,${ENGINE_NAMES.join(',')}\n`;
const formatRows = (rowCount, cell) =>
  Array.from({ length: rowCount }, (_, index) => `r${index}${`,${cell}`.repeat(101)}\n`).join('');

function importTable(...parts) {
  const bytes = Buffer.concat(parts.map((part) => Buffer.from(part)));
  return importSources([{ path: 'rows.csv', size: bytes.length, readBytes: () => bytes }], { name: 'rows' });
}

test('a table far over the transcript limit is refused before it is decoded', async () => {
  // Decoding would report the invalid last byte instead.
  await expect(importTable(HEADER, formatRows(12_000, 'a red kite'), [0xff])).rejects.toThrow(
    'rows.csv: The transcript count (recordings × engines) is at least 1,069,200; the maximum is 1,000,000.',
  );
});

test.each([
  ['empty rows', formatRows(20, 'a red kite') + `${','.repeat(101)}\n`.repeat(40_000), 20],
  ['line breaks in quoted cells', formatRows(100, `"${'a red kite\n'.repeat(40)}"`), 100],
])('%s do not count as recordings', async (_, rows, recordingCount) => {
  expect((await importTable(HEADER, rows)).study.recordings).toHaveLength(recordingCount);
});

test('files of utterances are refused once their total is clearly over the limit', () => {
  const checkRowCount = createRowCountCheck();
  const file = { path: 'text', content: { kind: 'utterances', utterances: Array(200_000) } };
  // A reference, a metadata table and five engines.
  for (let fileCount = 0; fileCount < 7; fileCount++) checkRowCount(file);
  expect(() => checkRowCount(file)).toThrow('is at least 1,200,000; the maximum is 1,000,000');
});
