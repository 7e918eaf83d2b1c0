import { createTextShape, estimateTextWidth, type Chart, type ChartAxis } from './chart';

/** Below this width in pixels, row labels beside the plot would leave it too little space. */
const NARROW_WIDTH = 560;
const ROW_LABEL_HEIGHT = 16;
const TICK_GAP = 12;

/** Keeps every nth tick, for the smallest n at which no two labels overlap. */
function thinTicks(axis: ChartAxis, plotWidth: number): ChartAxis {
  const pixelsPerUnit = plotWidth / Math.abs(axis.domain[1] - axis.domain[0]);
  const minSpacing = TICK_GAP + Math.max(0, ...axis.ticks.map(({ label }) => estimateTextWidth(label)));
  for (let step = 1; ; step++) {
    const ticks = axis.ticks.filter((_, index) => index % step === 0);
    if (ticks.slice(1).every(({ value }, index) => Math.abs(value - ticks[index]!.value) * pixelsPerUnit >= minSpacing))
      return { ...axis, ticks };
  }
}

/** Moves each row's label from the axis to a line above the row. */
function stackRowLabels(chart: Chart, rowCount: number): Chart {
  const rowHeight = chart.plotHeight / rowCount;
  return {
    ...chart,
    plotHeight: chart.plotHeight + rowCount * ROW_LABEL_HEIGHT,
    y: { ...chart.y, ticks: [] },
    draw: (frame) => [
      ...chart.draw({ ...frame, y: (row) => frame.y(row) + ROW_LABEL_HEIGHT / 2 }),
      ...chart.y.ticks.map(({ value, label }) =>
        createTextShape(label, 4, frame.y(value) - rowHeight / 2 + 2, {
          fill: frame.palette.text,
          stroke: frame.palette.surface,
          strokeWidth: 3,
          paintOrder: 'stroke',
        }),
      ),
    ],
  };
}

/** Returns `chart` adapted to `width`, so that its axes stay legible on a phone. */
export function fitChart(chart: Chart, width: number): Chart {
  if (width >= NARROW_WIDTH) return chart;
  const [bottom, top] = chart.y.domain;
  const stacked = bottom > top ? stackRowLabels(chart, bottom - top) : chart;
  const marginRight = chart.narrowMarginRight ?? chart.marginRight ?? 24;
  const marginLeft = 16 + Math.max(0, ...stacked.y.ticks.map(({ label }) => estimateTextWidth(label)));
  return {
    ...stacked,
    marginRight,
    x: thinTicks(chart.x, width - marginLeft - marginRight),
    draw: (frame) => stacked.draw({ ...frame, isNarrow: true }),
  };
}
