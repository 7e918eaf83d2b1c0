import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../../../src/core/utils/input-error';
import { isStudyFile, parseStudyFile, serializeStudyFile } from '../../../src/core/serialization/study-file';
import { createTestStudy } from '../../support/studies';

const { study, settings } = parseStudyFile(readFileSync('test/fixtures/stored/1/study.hearsay.json', 'utf8'), 'sample');
const serializeStudy = (inputStudy = study) => [...serializeStudyFile(inputStudy, settings)].join('');
const text = serializeStudy();

test('a study with every field round-trips, also after reformatting', () => {
  for (const form of [text, JSON.stringify(JSON.parse(text), null, 2).replaceAll('\n', '\r\n')]) {
    expect(isStudyFile(form)).toBe(true);
    expect(parseStudyFile(form, 'a.json')).toMatchObject({ study, settings });
  }
});

test('any text survives, and so does a study without recordings', async () => {
  const anyText = fc.string({ unit: fc.nat(0xffff).map((code) => String.fromCharCode(code)) });
  await fc.assert(
    fc.property(fc.array(fc.tuple(anyText, fc.option(anyText))), (rows) => {
      const inputStudy = rows.length > 0 ? createTestStudy(rows) : { ...createTestStudy([['']]), recordings: [] };
      expect(parseStudyFile(serializeStudy(inputStudy), 'a.json').study).toEqual(inputStudy);
    }),
  );
});

test('a file that is truncated anywhere is rejected', async () => {
  await fc.assert(
    fc.property(fc.nat(text.length - 2), (length) => {
      expect(() => parseStudyFile(text.slice(0, length), 'a.json')).toThrow(InputError);
    }),
  );
});

test.each([
  ['"version":2', '"version":3', 'a.json was made by a newer version of Hearsay.'],
  ['"id":"007"', '"id":7', 'a.json is damaged: "recordings.1.id" is missing or not valid.'],
  [',{"name":"Cedar"}', '', 'recording "call-1" has 3 hypotheses for 2 engines'],
  ['{"name":"Cedar"}', '{"name":"Alder"}', 'two of its engines have the same name'],
  ['hearsay-study', 'other', 'a.json is not a Hearsay study file.'],
])('with %s as %j, the cause is named', (from, to, message) => {
  expect(() => parseStudyFile(text.replace(from, to), 'a.json')).toThrow(message);
});

test('the example in the manual opens', () => {
  const [, example] = /```json\n([^`]+)```/.exec(readFileSync('docs/storage.md', 'utf8'))!;
  expect(parseStudyFile(example!, 'a.json').study.recordings[0]!.reference.spans).toEqual([
    { start: 0, end: 11, startTime: 0.5, endTime: 1.2, speaker: 'Agent' },
  ]);
});
