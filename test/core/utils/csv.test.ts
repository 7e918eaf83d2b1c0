import * as fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { toCsv, unescapeFormulaCell } from '../../../src/core/utils/csv';

const parseCsv = (csv: string) => Papa.parse<string[]>(csv, { delimiter: ',', newline: '\r\n' }).data.slice(0, -1);
const cell = fc.string({ unit: fc.constantFrom(...'\'=+-@ \t\r\n",;aక＝'.split('')), maxLength: 5 });
const rows = fc.array(fc.tuple(cell, cell), { minLength: 1 });

test('starts with a byte order mark, and writes numbers and blanks bare', () => {
  expect(toCsv([['తెలుగు', -0.5, null, "'tis", 'a,"b"']])).toBe('\uFEFFతెలుగు,-0.5,,\'tis,"a,""b"""\r\n');
});

test('no text becomes a formula', async () => {
  await fc.assert(
    fc.property(rows, (inputRows) => {
      for (const text of parseCsv(toCsv(inputRows)).flat()) expect(text).not.toMatch(/^\s*[=+\-@＝]|^[\t\r]/);
    }),
  );
});

test('every cell round-trips unchanged', async () => {
  await fc.assert(
    fc.property(rows, (inputRows) => {
      expect(parseCsv(toCsv(inputRows)).map((row) => row.map(unescapeFormulaCell))).toEqual(inputRows);
    }),
  );
});
