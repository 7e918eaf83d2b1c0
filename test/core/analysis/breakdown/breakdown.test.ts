import { sum } from 'd3-array';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  computeBreakdown,
  getBreakdownRows,
  getBreakdownRowLocation,
  type BreakdownBy,
} from '../../../../src/core/analysis/breakdown/breakdown';
import {
  createBreakdownBoxplot,
  createSentenceBoxplot,
} from '../../../../src/core/analysis/breakdown/breakdown-boxplot';
import { getMetricById } from '../../../../src/core/metrics/registry';
import { wer } from '../../../../src/core/metrics/wer';
import type { Study } from '../../../../src/core/model/study';
import { testRunner, computeTestScores, createTestStudy } from '../../../support/studies';

const computeTestBreakdown = async (study: Study, by: BreakdownBy, metricId = 'wer') =>
  computeBreakdown(testRunner, await computeTestScores(study), { by, metric: getMetricById(metricId) });
const computeTable = async (...args: Parameters<typeof computeTestBreakdown>) =>
  getBreakdownRows(await computeTestBreakdown(...args)).map(({ label, wordCount, values }) => [
    label,
    wordCount,
    ...values,
  ]);

test('every breakdown adds up to the study’s counts', () => {
  const text = fc
    .array(fc.constantFrom('red', 'blue.', 'green\n', '\nAgent:', '\nCustomer:'), { maxLength: 14 })
    .map((words) => words.join(' '));
  const dimensions: BreakdownBy[] = [
    { kind: 'sentence' },
    { kind: 'line' },
    { kind: 'speaker' },
    { kind: 'time', seconds: 1 },
    { kind: 'column', column: 'x' },
  ];
  return fc.assert(
    fc.property(
      fc.array(fc.tuple(text, text, text), { minLength: 1, maxLength: 3 }),
      fc.constantFrom(...dimensions),
      async (rows, by) => {
        const scores = await computeTestScores(createTestStudy(rows));
        const { columns } = await computeBreakdown(testRunner, scores, { by, metric: wer });
        for (const field of ['referenceWords', 'hits', 'substitutions', 'deletions', 'insertions'])
          expect([0, 1].map((engine) => sum(columns[field]!.filter((_, index) => index % 2 === engine)))).toEqual(
            scores.totals.map((total) => total[field]),
          );
      },
    ),
  );
});

test('by sentence, for any metric, in the user’s own text', async () => {
  const study = createTestStudy([['Yes, we came. They left!', 'Yes we came. They lift!']]);
  expect(await computeTable(study, { kind: 'sentence' })).toEqual([
    ['Yes, we came.', 3, 0],
    ['They left!', 2, 0.5],
  ]);
  expect((await computeTable(study, { kind: 'sentence' }, 'cer'))[1]![2]).toBe(1 / 9);
  expect((await computeTable(study, { kind: 'sentence' }, 'punctuationErrorRate')).map((row) => row[2])).toEqual([
    0.5, 0,
  ]);
});

test('by speaker, from labels; numbered speakers belong to their recording', async () => {
  const call = ['Agent: good morning\nSpeaker 2: my bill\nAgent: one moment', 'good morning my pill one moment'];
  expect(await computeTable(createTestStudy([call, call]), { kind: 'speaker' })).toEqual([
    ['Agent', 8, 0],
    ['Speaker 2 in r1', 2, 0.5],
    ['Speaker 2 in r2', 2, 0.5],
  ]);
});

test('by speaker, from a column, whose values hold across recordings', async () => {
  const study = createTestStudy(
    [
      ['red', 'red'],
      ['blue', 'glue'],
    ],
    [{ speaker: '7' }, { speaker: '7' }],
  );
  expect(await computeTable(study, { kind: 'speaker' })).toEqual([['7', 2, 0.5]]);
});

test('a sentence is shown without the label or filler that follows it', async () => {
  const rows = await computeTable(createTestStudy([['Agent: Ready?\nCustomer: Um, yes.', 'ready yes']]), {
    kind: 'sentence',
  });
  expect(rows.map(([label]) => label)).toEqual(['Ready?', 'yes.']);
});

test('by time, from an engine’s times where the reference has none', async () => {
  const study = createTestStudy([['red green blue pink', 'red green glue pink', 'red blue pink']]);
  study.recordings[0]!.hypotheses[1]!.spans = [
    { start: 0, end: 3, startTime: 5, endTime: 6 },
    { start: 4, end: 13, startTime: 70, endTime: 75 },
  ];
  expect(await computeTable(study, { kind: 'time', seconds: 60 })).toEqual([
    ['0:00–1:00', 2, 0, 0.5],
    ['1:00–2:00', 2, 0.5, 0],
  ]);
});

test('says when the files give no speakers or times', async () => {
  const study = createTestStudy([['red', 'red']]);
  expect((await computeTestBreakdown(study, { kind: 'speaker' })).lacksKeys).toBe(true);
  expect((await computeTestBreakdown(study, { kind: 'time', seconds: 60 })).lacksKeys).toBe(true);
});

test('by a column, pooled, each row linking to its worst recording', async () => {
  const study = createTestStudy(
    [
      ['red', 'red'],
      ['red green blue', 'red'],
      ['pink', 'pink'],
    ],
    [{ room: 'hall' }, { room: 'hall' }],
  );
  const by = { kind: 'column', column: 'room' } as const;
  expect(await computeTable(study, by)).toEqual([
    ['hall', 4, 0.5],
    ['No room', 1, 0],
  ]);
  expect(getBreakdownRowLocation(await computeTestBreakdown(study, by), 0, 0)).toMatchObject({
    recording: 'r2',
    engine: 'A',
  });
  expect(createBreakdownBoxplot(await computeTestBreakdown(study, by)).description).toContain('hall · 2 recordings');
});

test('with one recording, the boxplot’s points are its sentences', async () => {
  const chart = await createSentenceBoxplot(
    testRunner,
    await computeTestScores(createTestStudy([['We came. They left.', 'we came they lift']])),
    wer,
  );
  expect(chart.description).toContain('worst “They left.” at 50.0%');
});
