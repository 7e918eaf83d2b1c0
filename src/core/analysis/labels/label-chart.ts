import {
  createLineShape,
  createMarkerShape,
  createPercentAxis,
  createRowAxis,
  type Chart,
  type ChartShape,
} from '../../charts/chart';
import { getEngineColor } from '../../charts/palette';
import type { LabelScheme } from '../../model/labeling';
import { getEngineLabel } from '../../model/labels';
import type { Study } from '../../model/study';
import { formatPercent } from '../../utils/format';
import { formatInterval } from '../significance/verdict';
import { findSampledEngine, type EngineLabelResults } from './label-results';

const ENGINE_ROW_HEIGHT = 12;
const GROUP_GAP = 16;

/** Plots, for each label in use, every engine's share with its interval. */
export function createLabelChart(results: readonly EngineLabelResults[], scheme: LabelScheme, study: Study): Chart {
  const rows = scheme.labels
    .map(({ name }, index) => ({ name, shares: results.map(({ shares }) => shares[index]!) }))
    .filter(({ shares }) => shares.some(({ sampleCount }) => sampleCount > 0));
  const engines = results.map(({ name }) => findSampledEngine(study, name));
  const describeShare = (row: (typeof rows)[number], engine: number): string =>
    `${row.name}, ${results[engine]!.name}: ${formatPercent(row.shares[engine]!.value)} (${formatInterval(row.shares[engine]!)})`;
  return {
    title: 'Labels by engine',
    description: rows.flatMap((row) => results.map((_, engine) => describeShare(row, engine))).join('. '),
    plotHeight: Math.max(1, rows.length) * (results.length * ENGINE_ROW_HEIGHT + GROUP_GAP),
    x: createPercentAxis(
      0,
      Math.max(0, ...rows.flatMap(({ shares }) => shares.map(({ high }) => high))),
      'Share of the engine’s errors',
    ),
    y: createRowAxis(rows.map(({ name }) => name)),
    legend: [
      ...engines.map((engine) => ({ label: getEngineLabel(engine), mark: 'dot' as const, engineIndex: engine.index })),
      { label: '95% interval', mark: 'line' },
    ],
    draw: (frame) =>
      rows.flatMap((row, rowIndex) =>
        row.shares.flatMap(({ value, low, high }, engine): ChartShape[] => {
          const y = frame.y(rowIndex) + (engine - (results.length - 1) / 2) * ENGINE_ROW_HEIGHT;
          return [
            createLineShape(frame.x(low), y, frame.x(high), y, {
              stroke: getEngineColor(engines[engine]!.index),
              strokeWidth: 2,
            }),
            { ...createMarkerShape(engines[engine]!.index, frame.x(value), y), title: describeShare(row, engine) },
          ];
        }),
      ),
  };
}
