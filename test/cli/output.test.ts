import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { assertOutputIsNotInput, validateOutputOptions, writeOutput } from '../../src/cli/output';
import { testRunner, computeTestScores, createTestStudy } from '../support/studies';

const tempDirectory = mkdtempSync(join(tmpdir(), 'hearsay-'));
afterAll(() => rmSync(tempDirectory, { recursive: true }));

const study = createTestStudy([
  ['a b', 'a'],
  ['c d', 'c d'],
]);
const scores = await computeTestScores(study);

test.each([
  ['report.HTML', '<!doctype html>'],
  ['figures.xlsx', 'PK'],
  ['spread.png', '\uFFFDPNG'],
  ['scores.txt', '1 engine'],
])('the name %s chooses the format', async (name, expectedPrefix) => {
  const output = join(tempDirectory, name);
  await writeOutput(testRunner, scores, { output });
  expect(readFileSync(output, 'utf8').slice(0, expectedPrefix.length)).toBe(expectedPrefix);
});

test('refuses options that the format would ignore, and a name that does not fit the format', () => {
  expect(() => validateOutputOptions({ table: 'errors' })).toThrow('--table needs --format csv.');
  expect(() => validateOutputOptions({ output: 'all.zip' })).toThrow('say with --format');
  expect(() => validateOutputOptions({ output: 'report.pdf' })).toThrow('print it from a browser');
  expect(() => validateOutputOptions({ output: 'texts.trn', format: 'trn' })).toThrow('end the name with .zip');
});

test('never overwrites an input, or a file when the export fails', async () => {
  const output = join(tempDirectory, 'rows.csv');
  writeFileSync(output, 'precious');
  expect(() => assertOutputIsNotInput(output, [`${tempDirectory}/./rows.csv`])).toThrow('is one of the inputs');
  await expect(writeOutput(testRunner, scores, { output, format: 'svg', chart: 'none' })).rejects.toThrow('no chart');
  expect(readFileSync(output, 'utf8')).toBe('precious');
});

test('names a file that cannot be written', async () => {
  const output = join(tempDirectory, 'absent', 'scores.csv');
  await expect(writeOutput(testRunner, scores, { output })).rejects.toThrow(`${output} could not be written`);
});

test('refuses a PNG whose labels it cannot draw', async () => {
  const japaneseScores = await computeTestScores({ ...study, engines: [{ name: '音声' }] });
  await expect(writeOutput(testRunner, japaneseScores, { output: join(tempDirectory, 'x.png') })).rejects.toThrow(
    'no font for "音声"',
  );
});
