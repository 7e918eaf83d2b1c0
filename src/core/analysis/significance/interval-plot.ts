import {
  createLineShape,
  createMarkerShape,
  createPercentAxis,
  createRowAxis,
  createTextShape,
  estimateTextWidth,
  type Chart,
  type ChartShape,
} from '../../charts/chart';
import { getEngineColor } from '../../charts/palette';
import { getMetricById } from '../../metrics/registry';
import type { PlannedEngine } from '../../model/study';
import { formatPercent } from '../../utils/format';
import type { Significance } from './significance';
import { formatInterval } from './verdict';
import { getEngineLabel } from '../../model/labels';

const ROW_HEIGHT = 30;

/** Plots each engine's value with its confidence interval, in `engineOrder`. */
export function createIntervalPlot(
  { metricId, estimates, ranking }: Significance,
  engines: readonly PlannedEngine[],
  engineOrder: readonly number[] = ranking,
): Chart {
  const metric = getMetricById(metricId);
  const rows = engineOrder
    .filter((engineIndex) => ranking.includes(engineIndex))
    .map((engineIndex) => {
      const value = estimates[engineIndex]!.value!;
      const { interval } = estimates[engineIndex]!;
      const label = `${formatPercent(value)}${interval ? ` (${formatInterval(interval)})` : ''}`;
      return { engine: engines[engineIndex]!, value, ...(interval ?? { low: value, high: value }), label };
    });
  const minValue = Math.min(1, ...rows.map(({ low }) => low));
  const maxValue = Math.max(0, ...rows.map(({ high }) => high));
  const x = createPercentAxis(minValue, maxValue, `${metric.name} (${metric.better} is better)`);
  return {
    title: `${metric.name} with 95% intervals`,
    description: rows.map(({ engine, label }) => `${engine.name}: ${label}.`).join(' '),
    plotHeight: Math.max(1, rows.length) * ROW_HEIGHT,
    marginRight: 24 + Math.max(0, ...rows.map(({ label }) => estimateTextWidth(label))),
    narrowMarginRight: 60,
    x,
    y: createRowAxis(rows.map(({ engine }) => getEngineLabel(engine))),
    legend: [
      { label: 'This study', mark: 'dot' },
      { label: '95% interval', mark: 'line' },
    ],
    draw: (frame) =>
      rows.flatMap(({ engine, value, low, high, label }, rowIndex): ChartShape[] => {
        const y = frame.y(rowIndex);
        const color = getEngineColor(engine.index);
        return [
          createLineShape(frame.x(low), y, frame.x(high), y, { stroke: color, strokeWidth: 2 }),
          ...[low, high].map((end) =>
            createLineShape(frame.x(end), y - 4, frame.x(end), y + 4, { stroke: color, strokeWidth: 1.5 }),
          ),
          {
            ...createMarkerShape(engine.index, frame.x(value), y, { stroke: frame.palette.surface }),
            title: `${engine.name}: ${label}`,
          },
          createTextShape(frame.isNarrow ? formatPercent(value) : label, frame.x(x.domain[1]) + 16, y, {
            fill: frame.palette.muted,
          }),
        ];
      }),
  };
}
