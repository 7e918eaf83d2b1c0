import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { createTestSettings, createTestStudy } from '../../support/studies';
import { exportToFiles, createExportContext, exportToText, withEngines } from './export-helpers';

const rows = [
  ['the cat sat on the mat', 'the cat sat on hat today now'],
  ['hello big world again', 'hello world again'],
  ['one two three', 'one two three'],
  ['yes', 'um yes'],
  ['a b c d e f g h', 'a b c d x f g h'],
];
const speakers = ['s1', 's1', 's2', 's2', 'a_long_speaker_name'].map((speaker) => ({ speaker }));
const study = withEngines(createTestStudy(rows, speakers), [{ name: 'engine' }]);
study.recordings.forEach((recording, index) => (recording.id = 'abcde'[index]!));

// The fixtures are what sclite printed for this study's trn files.
test.each(['sum', 'pralign'])('%s equals sclite’s, character for character', async (format) => {
  const expected = readFileSync(new URL(`../../fixtures/sclite/${format}.txt`, import.meta.url), 'utf8');
  expect(await exportToText(format, await createExportContext(study), { quote: true })).toBe(expected);
});

const parseTrnWords = (trn: string) =>
  trn
    .split('\n')
    .slice(0, -1)
    .map((line) => line.slice(0, line.lastIndexOf('(')).split(' ').filter(Boolean));

function computeEditDistance(first: string[], second: string[]) {
  let row = Array.from({ length: second.length + 1 }, (_, index) => index);
  for (const word of first) {
    const nextRow = [row[0]! + 1];
    second.forEach((other, index) =>
      nextRow.push(Math.min(nextRow[index]! + 1, row[index + 1]! + 1, row[index]! + Number(word !== other))),
    );
    row = nextRow;
  }
  return row.at(-1)!;
}

test('trn files give the same errors to another aligner, and hold none of sclite’s syntax', async () => {
  const text = fc
    .array(fc.constantFrom('a', 'A', 'a;', 'a%3B', '@', '{', '*', '(x)', '2', 'two', '\n'))
    .map((words) => words.join(' '));
  const pairsArbitrary = fc.array(fc.tuple(text, text), { minLength: 1, maxLength: 4 });
  await fc.assert(
    fc.property(pairsArbitrary, fc.constantFrom('raw' as const, 'standard' as const), async (pairs, preset) => {
      const exportContext = await createExportContext(createTestStudy(pairs), createTestSettings(preset));
      const files = await exportToFiles('trn', exportContext);
      const [referenceWordLists, hypothesisWordLists] = [
        parseTrnWords(files['reference.trn']!),
        parseTrnWords(files['A.trn']!),
      ];
      const { substitutions, deletions, insertions, referenceWords } = exportContext.scores.totals[0]!;
      expect(referenceWordLists.flat()).toHaveLength(referenceWords!);
      expect(
        referenceWordLists.reduce(
          (sum, words, index) => sum + computeEditDistance(words, hypothesisWordLists[index]!),
          0,
        ),
      ).toBe(substitutions! + deletions! + insertions!);
      expect([...referenceWordLists, ...hypothesisWordLists].flat().join(' ')).not.toMatch(/[;{*@]/);
    }),
    { numRuns: 40 },
  );
});

test('Japanese tokens are spaced, so that other tools count the same units', async () => {
  const exportContext = await createExportContext(
    createTestStudy([['今日は晴れ', '今日わ晴れ']]),
    createTestSettings('basic', { language: 'ja' }),
  );
  expect((await exportToFiles('trn', exportContext))['A.trn']).toBe('今 日 わ 晴 れ (r1-1)\n');
});

test('names that collide or contain path traversal become distinct, sanitized names', async () => {
  const collidingStudy = withEngines(createTestStudy(Array.from({ length: 2 }, () => ['a', 'a', 'a', 'a'])), [
    { name: 'Reference' },
    { name: '../x' },
    { name: 'x' },
  ]);
  collidingStudy.recordings.forEach((recording, index) => (recording.id = ['Call (1)', 'call-1'][index]!));
  const files = await exportToFiles('trn', await createExportContext(collidingStudy));
  expect(Object.keys(files)).toEqual(['reference.trn', 'Reference_2.trn', 'x.trn', 'x_2.trn', 'README.txt']);
  expect(files['x.trn']).toBe('a (call_1-1)\na (call_1_2-1)\n');
});
