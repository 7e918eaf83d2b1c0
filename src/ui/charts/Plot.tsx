import { memo, type ReactNode } from 'react';
import { CartesianGrid, ScatterChart, XAxis, YAxis, ZIndexLayer } from 'recharts';
import { FONT_SIZE, type ChartAxis, type Chart } from '../../core/charts/chart';
import { AXIS_HEIGHT, computeChartLayout, createChartFrame } from '../../core/charts/layout';
import type { ChartPalette } from '../../core/charts/palette';
import { ChartShapes } from './ChartShapes';
import { fitChart } from '../../core/charts/fit-chart';

const palette: ChartPalette = {
  text: 'var(--text)',
  muted: 'var(--text-muted)',
  grid: 'var(--border)',
  surface: 'var(--surface)',
};

/** recharts draws an axis only for a chart with data. */
const PLACEHOLDER_DATA = [{}];

function getAxisProps({ domain: [from, to], ticks }: ChartAxis, fill: string): object {
  return {
    type: 'number',
    domain: [Math.min(from, to), Math.max(from, to)],
    reversed: from > to,
    allowDataOverflow: true,
    ticks: ticks.map(({ value }) => value),
    interval: 0,
    tickLine: false,
    // A custom tick, because recharts measures and wraps each label, which is slow.
    tick: ({
      x,
      y,
      textAnchor,
      verticalAnchor,
      payload,
    }: {
      x: number;
      y: number;
      textAnchor: 'end' | 'middle';
      verticalAnchor: string;
      payload: { value: number };
    }) => (
      <text x={x} y={y} dy={verticalAnchor === 'start' ? '0.8em' : '0.35em'} textAnchor={textAnchor} fill={fill}>
        {ticks.find(({ value }) => value === payload.value)?.label}
      </text>
    ),
  };
}

interface PlotProps {
  chart: Chart;
  width: number;
  metricId?: string;
}

export default memo(function Plot({ chart: wideChart, width, metricId }: PlotProps): ReactNode {
  const chart = fitChart(wideChart, width);
  const layout = computeChartLayout(chart, width, palette);
  const { height, left, right, top, bottom, decorations } = layout;
  // recharts updates its scales a render after its props, so with them the marks would be drawn twice, first misplaced.
  const marks = chart.draw(createChartFrame(chart, layout, palette));
  return (
    <ScatterChart
      width={width}
      height={height}
      data={PLACEHOLDER_DATA}
      margin={{ top, left: 0, right: width - right, bottom: height - bottom - AXIS_HEIGHT }}
      accessibilityLayer={false}
      style={{ fontSize: FONT_SIZE }}
    >
      <CartesianGrid
        vertical={chart.x.grid ?? false}
        horizontal={chart.y.grid ?? false}
        syncWithTicks
        stroke={palette.grid}
      />
      <XAxis {...getAxisProps(chart.x, palette.muted)} dataKey="x" height={AXIS_HEIGHT} stroke={palette.grid} />
      <YAxis {...getAxisProps(chart.y, palette.text)} dataKey="y" width={left} axisLine={false} />
      <ZIndexLayer zIndex={2500}>
        <ChartShapes shapes={[...marks, ...decorations]} metricId={metricId} />
      </ZIndexLayer>
    </ScatterChart>
  );
});
