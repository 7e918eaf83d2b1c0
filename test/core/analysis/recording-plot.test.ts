import { expect, test } from 'vitest';
import { createRecordingPlot } from '../../../src/core/analysis/compare/recording-plot';
import { chartToSvg } from '../../../src/core/charts/svg';
import { wer } from '../../../src/core/metrics/wer';

test('one outlier is pinned at the edge with its value, and does not stretch the axes', () => {
  const rows = Array.from({ length: 20 }, (_, index) => ({
    id: `r${index}`,
    index,
    baseline: 0.05 + index / 400,
    candidate: index === 0 ? 0.97 : 0.06,
    isTie: false,
  }));
  const chart = createRecordingPlot(rows, wer, { baseline: 'A', candidate: 'B' });
  expect(chart.y.domain[1]).toBeLessThan(0.15);
  expect(chartToSvg(chart)).toMatch(/<path [^>]*><title>r0: 5\.0% to 97\.0%/);
});
