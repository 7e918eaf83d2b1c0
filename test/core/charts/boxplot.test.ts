import { parseXml } from '@rgrove/parse-xml';
import { expect, test } from 'vitest';
import { summarizeBox } from '../../../src/core/charts/box-summary';
import { createBoxplot } from '../../../src/core/charts/boxplot';
import type { Chart } from '../../../src/core/charts/chart';
import { PRINT_PALETTE } from '../../../src/core/charts/palette';
import { createRecordingBoxplot } from '../../../src/core/analysis/recording-boxplot';
import { chartToSvg } from '../../../src/core/charts/svg';
import { wer } from '../../../src/core/metrics/wer';
import { wordAccuracy } from '../../../src/core/metrics/word-accuracy';
import { computeTestScores, createTestStudy } from '../../support/studies';
import { fitChart } from '../../../src/core/charts/fit-chart';
import { computeChartLayout } from '../../../src/core/charts/layout';

const drawShapes = (chart: Chart) =>
  chart.draw({ x: (value) => value * 700, y: (value) => value * 30, palette: PRINT_PALETTE });
const getLabels = (chart: Chart) => drawShapes(chart).flatMap(({ text }) => text ?? []);

test('quartiles interpolate, and whiskers stop at the last value within 1.5 interquartile ranges', () => {
  expect(summarizeBox([4, 1, null, 2, 3, 5, 100])).toMatchObject({
    count: 6,
    lowerQuartile: 2.25,
    median: 3.5,
    upperQuartile: 4.75,
    lowerWhisker: 1,
    upperWhisker: 5,
    max: 100,
  });
  expect(summarizeBox([null])).toBeNull();
});

const study = createTestStudy(
  [
    ['a b', 'a b'],
    ['a b', 'x y'],
    ['a b', 'a y'],
  ],
  [{ topic: 'art' }, { topic: 'law' }, { topic: 'art' }],
);

test('the worst recording is named in either direction, and each point leads to its diff', async () => {
  const scores = await computeTestScores(study);
  expect(getLabels(createRecordingBoxplot(scores, wer))).toEqual(['100.0%', 'r2']);
  expect(getLabels(createRecordingBoxplot(scores, wordAccuracy))).toEqual(['0.0%', 'r2']);
  expect(drawShapes(createRecordingBoxplot(scores, wer)).flatMap(({ location }) => location ?? [])).toEqual(
    ['r1', 'r3', 'r2'].map((recording) => ({ recording, engine: 'A' })),
  );
});

test('a column splits the boxes', async () => {
  expect(getLabels(createRecordingBoxplot(await computeTestScores(study), wer, 'topic'))).toEqual([
    'art · 2 recordings',
    '50.0%',
    'r3',
    'law · 1 recording',
    '100.0%',
    'r2',
  ]);
});

test('a large point set is downsampled, and the worst point is preserved', () => {
  const values = Array.from({ length: 50_000 }, (_, index) => (index === 777 ? 1 : (index % 500) / 1000));
  const getPoint = (index: number) => ({ label: `row ${index}`, location: { recording: `row ${index}`, engine: 'A' } });
  const chart = createBoxplot({
    title: '',
    measure: '',
    better: 'lower',
    unit: 'row',
    boxes: [{ engine: { name: 'A', index: 0 }, values, getPoint }],
  });
  const recordingIds = drawShapes(chart).flatMap(({ location }) => location?.recording ?? []);
  expect(recordingIds.length).toBeLessThan(300);
  expect(recordingIds.at(-1)).toBe('row 777');
});

test.each([
  ['lower', [0.04, 0.05, 0.06, 0.07, 0.08, 0.97], '97.0%'],
  ['higher', [0.96, 0.95, 0.94, 0.93, 0.92, 0.03], '3.0%'],
] as const)('where %s is better, an outlier is pinned at the edge with its value', (better, values, expected) => {
  const boxes = [{ engine: { name: 'A', index: 0 }, values, getPoint: (index: number) => ({ label: `row ${index}` }) }];
  const chart = createBoxplot({ title: '', measure: '', better, unit: 'row', boxes });
  expect(chart.x.domain[1] - chart.x.domain[0]).toBeLessThan(0.15);
  expect(getLabels(chart)).toEqual([expected, 'row 5']);
  expect(drawShapes(chart).filter(({ tag }) => tag === 'path')).toMatchObject([{ title: `row 5, A: ${expected}` }]);
});

test('on a phone, row labels move above their rows and the plot keeps most of the width', async () => {
  const scores = await computeTestScores({ ...study, engines: [{ name: 'a-rather-long-name-v2' }] });
  const chart = fitChart(createRecordingBoxplot(scores, wer), 300);
  const { left, right } = computeChartLayout(chart, 300, PRINT_PALETTE);
  expect(right - left).toBeGreaterThan(200);
  expect(getLabels(chart)).toEqual(['100.0%', 'a-rather-long-name-v2']);
});

test('names stay text in an exported chart', async () => {
  const name = '<script>"&\u0001';
  const svg = chartToSvg(createRecordingBoxplot(await computeTestScores({ ...study, engines: [{ name }] }), wer));
  expect(svg).not.toContain('<script');
  expect(parseXml(svg).text).toContain('<script>"&');
});
