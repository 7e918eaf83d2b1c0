import { parseXml } from '@rgrove/parse-xml';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { compareEngines, importStudy } from '../../../src/api';
import { GATE_FORMATS } from '../../../src/core/export/formats/gate-report';
import { createTestStudy } from '../../support/studies';

// Invented sentences.
const REFERENCE = 'the cream has not helped and the rash on my left arm keeps coming back every night';
const ONE_ERROR = REFERENCE.replace('rash', 'rush');
const THREE_ERRORS = ONE_ERROR.replace('left', 'lift').replace('night', 'knight');

const repeatRow = (count: number, ...row: (string | null)[]) => Array.from({ length: count }, () => row);

function compareRows(rows: (string | null)[][], options = {}) {
  return compareEngines(createTestStudy(rows), { baseline: 'A', candidate: 'B', language: 'en', ...options });
}

const getFailedChecks = ({ checks }) =>
  checks.filter(({ status }) => status === 'failed').map(({ kind, metric }) => [kind, metric].join(' ').trim());

test('an identical or better candidate passes, and a worse one fails', async () => {
  expect(await compareRows(repeatRow(12, REFERENCE, ONE_ERROR, ONE_ERROR))).toMatchObject({ passed: true });
  expect(await compareRows(repeatRow(12, REFERENCE, THREE_ERRORS, ONE_ERROR))).toMatchObject({ passed: true });
  const result = await compareRows(repeatRow(12, REFERENCE, ONE_ERROR, THREE_ERRORS));
  expect([result.outcome, getFailedChecks(result)]).toEqual(['failed', ['significance wer']]);
});

test('a candidate with a lower WER fails if it loses its negations', async () => {
  const result = await compareRows(repeatRow(12, REFERENCE, THREE_ERRORS, REFERENCE.replace('not ', '')));
  expect(getFailedChecks(result)).toEqual(['significance negationErrorRate']);
  const { baseline, candidate } = result.checks.find(({ metric }) => metric === 'wer')!;
  expect(candidate).toBeLessThan(baseline!);
});

test('removing any of the candidate’s transcripts fails, under either policy and any allowance', async () => {
  await fc.assert(
    fc.property(
      fc.array(fc.boolean(), { minLength: 8, maxLength: 8 }).filter((flags) => flags.includes(true)),
      fc.constantFrom('leaveOut', 'countAsDeleted'),
      async (removedFlags, missing) => {
        const rows = removedFlags.map((isRemoved) => [REFERENCE, ONE_ERROR, isRemoved ? null : REFERENCE]);
        const result = await compareRows(rows, { missing, maxNewFailures: 100 });
        expect(result.outcome).toBe('failed');
        expect(result.missing).toEqual(removedFlags.flatMap((isRemoved, index) => (isRemoved ? `r${index + 1}` : [])));
      },
    ),
    { numRuns: 20, examples: [[Array(8).fill(true), 'leaveOut']] },
  );
});

test('a third engine’s missing transcripts change nothing', async () => {
  const rows = [...repeatRow(6, REFERENCE, ONE_ERROR, ONE_ERROR, REFERENCE), [REFERENCE, ONE_ERROR, '', null]];
  expect(await compareRows(rows)).toEqual(await compareRows(rows.map((row) => row.slice(0, 3))));
});

test('only failures on recordings where the baseline has none count, up to the allowance', async () => {
  const rows = [...repeatRow(12, REFERENCE, THREE_ERRORS, REFERENCE), [REFERENCE, '', ''], [REFERENCE, REFERENCE, '']];
  const result = await compareRows(rows);
  expect(getFailedChecks(result)).toEqual(['newFailures']);
  expect(result.newFailures).toEqual([{ engine: 'B', recording: 'r14', kind: 'empty' }]);
  expect((await compareRows(rows, { maxNewFailures: 1 })).passed).toBe(true);
});

describe('with too little data for a test', () => {
  const rows = [['one red apple fell', 'one red apple fell', 'one red apple sell']];

  test('the gate is inconclusive', async () => {
    expect(await compareRows(rows)).toMatchObject({ outcome: 'inconclusive', passed: false });
  });

  test.each([
    [{ max: { wer: 0.25 } }, 'passed'],
    [{ max: { wer: 0.24 } }, 'failed'],
    [{ maxRegression: { wer: 0.25 } }, 'passed'],
    [{ maxRegression: { wordAccuracy: 0.2 } }, 'failed'],
  ])('the limit %j decides', async (limits, outcome) => {
    expect((await compareRows(rows, limits)).outcome).toBe(outcome);
  });

  test.each([
    [{ candidate: 'C' }, 'The candidate "C" is not an engine. The engines are A and B.'],
    [{ candidate: 'A' }, 'The baseline and the candidate are both "A".'],
    [{ max: { wer: 12 } }, 'options.max.wer'],
    [{ max: { wordAccuracy: 0.9 } }, 'takes no maximum'],
    [{ max: { negationErrorRate: 0.1 } }, 'no value on these recordings. No negation was found in the reference.'],
    [{ max: { cpwer: 0.1 } }, 'nothing to measure'],
  ])('the options %j are refused', async (options, message) => {
    await expect(compareRows(rows, options)).rejects.toMatchObject({
      code: 'invalid-option',
      message: expect.stringContaining(message),
    });
  });
});

describe('reports', async () => {
  const study = createTestStudy(repeatRow(12, REFERENCE, ONE_ERROR, THREE_ERRORS));
  const candidate = '<b>@new|\u001B[2J"';
  study.engines[1]!.name = candidate;
  const result = await compareEngines(study, { baseline: 'A', candidate, language: 'en' });

  test.each(Object.entries(GATE_FORMATS))(
    '%s quotes no transcript, and is never imported as one',
    async (_, format) => {
      const content = format.write(result);
      expect(content).not.toMatch(/cream|rush|knight/);
      expect(content).not.toContain('\u001B');
      const files = ['reference/a.txt', 'engine/a.txt'].map((path) => ({ path, content: REFERENCE }));
      const imported = await importStudy([...files, { path: `other/a${format.extension}`, content }]);
      expect(imported.engines.map(({ name }) => name)).toEqual(['engine']);
    },
  );

  test('JUnit XML is well formed, and has a test case for each check', () => {
    const { root } = parseXml(GATE_FORMATS.junit.write(result));
    expect(root!.attributes).toMatchObject({ tests: String(result.checks.length), failures: '1', errors: '0' });
  });
});
