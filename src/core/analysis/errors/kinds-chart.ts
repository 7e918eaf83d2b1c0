import { sum } from 'd3-array';
import {
  createMarkerShape,
  createRowAxis,
  createTextShape,
  createValueAxis,
  type Chart,
  type ChartShape,
} from '../../charts/chart';
import { getEngineColor } from '../../charts/palette';
import { formatQuantity, formatCount } from '../../utils/format';
import { ERROR_KINDS, ERROR_KIND_IDS } from '../../comparison/error-classes/kinds';
import type { ErrorSummary } from './error-summary';
import { getEngineLabel } from '../../model/labels';

const BAR_HEIGHT = 10;
const GROUP_GAP = 14;

/** A group of bars for each kind of error, commonest first, with a bar for each engine. */
export function createErrorKindsChart(
  summary: ErrorSummary,
  engineOrder: readonly number[] = [...summary.kinds.keys()],
): Chart {
  const engines = engineOrder.map((engine) => summary.plan.engines[engine]!);
  const kinds = engineOrder.map((engine) => summary.kinds[engine]!);
  const rows = ERROR_KIND_IDS.filter((kind) => kinds.some((counts) => counts[kind] > 0))
    .map((kind) => ({ kind, label: ERROR_KINDS[kind].label, counts: kinds.map((counts) => counts[kind]) }))
    .sort((a, b) => Number(a.kind === 'other') - Number(b.kind === 'other') || sum(b.counts) - sum(a.counts));
  const barHeight = engines.length > 2 ? BAR_HEIGHT : 1.6 * BAR_HEIGHT;
  const x = createValueAxis(0, Math.max(6, ...rows.flatMap(({ counts }) => counts)), 'Word errors', formatCount);
  const describeRow = (label: string, counts: number[]): string =>
    `${label}: ${counts.map((count, engineIndex) => `${engines[engineIndex]!.name} ${formatCount(count)}`).join(', ')}.`;
  return {
    title: 'Errors by kind and engine',
    description: rows.map(({ label, counts }) => describeRow(label, counts)).join(' '),
    plotHeight: Math.max(1, rows.length) * (engines.length * barHeight + GROUP_GAP),
    marginRight: 60,
    x,
    y: createRowAxis(rows.map(({ label }) => label)),
    legend: engines.map((engine) => ({ label: getEngineLabel(engine), mark: 'dot', engineIndex: engine.index })),
    draw: (frame) =>
      rows.flatMap(({ label, counts }, row) =>
        counts.flatMap((count, engineIndex): ChartShape[] => {
          const { name, index } = engines[engineIndex]!;
          const top = frame.y(row) + (engineIndex - engines.length / 2) * barHeight;
          const width = frame.x(count) - frame.x(0);
          return [
            {
              tag: 'rect',
              title: `${label}, ${name}: ${formatQuantity(count, 'error')}`,
              attributes: {
                x: frame.x(0),
                y: top + 0.5,
                width,
                height: barHeight - 1,
                rx: 1,
                fill: getEngineColor(index),
              },
            },
            createMarkerShape(index, frame.x(count) + 8, top + barHeight / 2),
            createTextShape(formatCount(count), frame.x(count) + 17, top + barHeight / 2, {
              fill: frame.palette.muted,
              fontSize: Math.min(11, barHeight),
            }),
          ];
        }),
      ),
  };
}
