import type { PlannedEngine } from '../model/study';
import type { DiffLocation } from '../model/diff-location';
import { formatQuantity, formatPercent, truncateText } from '../utils/format';
import { findInlierRange, summarizeBox, type BoxSummary } from './box-summary';
import {
  createLineShape,
  createPercentAxis,
  createRowAxis,
  createTextShape,
  estimateTextWidth,
  type Chart,
  type ChartAxis,
  type ChartFrame,
  type ChartShape,
} from './chart';
import { getEngineColor } from './palette';
import { getEngineLabel } from '../model/labels';

export interface BoxplotSeries {
  engine: PlannedEngine;
  /** Consecutive boxes of one group are drawn under its heading. */
  group?: string;
  values: readonly (number | null)[];
  /** Names the value at `index`. Called only for the points that are drawn. */
  getPoint: (index: number) => { label: string; shortLabel?: string; location?: DiffLocation };
}

export interface BoxplotOptions {
  title: string;
  /** The measure's name, for the axis. */
  measure: string;
  better: 'lower' | 'higher';
  /** What a point is, such as "recording". */
  unit: string;
  boxes: BoxplotSeries[];
}

interface BoxplotRow {
  box: BoxplotSeries;
  summary: BoxSummary;
  worstIndex: number;
}

const ROW_HEIGHT = 34;
const BOX_HALF_HEIGHT = 10;

/** Above this many points in a chart, overlapping points are drawn once. */
const MAX_POINTS = 1200;

const VALUE_COLUMN_WIDTH = 58;
/** The axis ends this fraction of the whiskers' range past them, if outliers would otherwise double its length. */
const OUTLIER_MARGIN = 0.25;

function getWorstLabel({ box, worstIndex }: BoxplotRow): string {
  const { label, shortLabel } = box.getPoint(worstIndex);
  return shortLabel ?? truncateText(label, 22);
}

/** Returns the axis range: that of all values, unless a few outliers would squeeze the boxes. */
function findAxisRange(summaries: BoxSummary[], better: BoxplotOptions['better']): [number, number] {
  const min = better === 'lower' ? 0 : Math.min(1, ...summaries.map((summary) => summary.min));
  const max = Math.max(0, ...summaries.map((summary) => summary.max));
  if (better === 'lower') {
    const [, whisker] = findInlierRange(
      summaries.map(({ upperWhisker }) => upperWhisker),
      3,
    );
    return whisker > 0 && max > 2 * whisker ? [min, whisker * (1 + OUTLIER_MARGIN)] : [min, max];
  }
  const [whisker] = findInlierRange(
    summaries.map(({ lowerWhisker }) => lowerWhisker),
    3,
  );
  const span = max - whisker;
  return span > 0 && max - min > 2 * span ? [whisker - span * OUTLIER_MARGIN, max] : [min, max];
}

/** Returns the indexes of the points to draw, in ascending order of value. */
function selectVisiblePoints({ box, worstIndex }: BoxplotRow, { x }: ChartFrame, minPixelSpacing: number): number[] {
  const getSlot = (index: number): number =>
    minPixelSpacing ? Math.round(x(box.values[index]!) / minPixelSpacing) : index;
  const bySlot = new Map([[getSlot(worstIndex), worstIndex]]);
  box.values.forEach((value, index) => {
    if (value !== null && !bySlot.has(getSlot(index))) bySlot.set(getSlot(index), index);
  });
  return [...bySlot.values()].sort((a, b) => box.values[a]! - box.values[b]!);
}

function describeRow({ box, summary, worstIndex }: BoxplotRow): string {
  const quartiles = `${formatPercent(summary.lowerQuartile)} to ${formatPercent(summary.upperQuartile)}`;
  return (
    `${box.engine.name}${box.group === undefined ? '' : `, ${box.group}`}: median ${formatPercent(summary.median)}, ` +
    `mean ${formatPercent(summary.mean)}, middle half ${quartiles}, worst ${box.getPoint(worstIndex).label} at ${formatPercent(box.values[worstIndex]!)}.`
  );
}

function drawRow(
  row: BoxplotRow,
  centerY: number,
  frame: ChartFrame,
  [low, high]: ChartAxis['domain'],
  minPixelSpacing: number,
): ChartShape[] {
  const { box, summary, worstIndex } = row;
  const { palette } = frame;
  const x = (value: number): number => frame.x(Math.min(high, Math.max(low, value)));
  const isPinned = (value: number): boolean => value < low || value > high;
  const color = getEngineColor(box.engine.index);
  const createVerticalLine = (value: number, halfHeight: number, attributes: ChartShape['attributes']): ChartShape =>
    createLineShape(x(value), centerY - halfHeight, x(value), centerY + halfHeight, attributes);
  const points = selectVisiblePoints(row, { ...frame, x }, minPixelSpacing).map((index): ChartShape => {
    const { label, location } = box.getPoint(index);
    const value = box.values[index]!;
    // Golden-ratio jitter separates equal values and is deterministic.
    const cy = index === worstIndex ? centerY : centerY + (((index * 0.618034) % 1) - 0.5) * 14;
    const pointStyle =
      index === worstIndex
        ? { r: 4.5, stroke: palette.text }
        : { r: summary.count > 60 ? 2.5 : 3.5, stroke: palette.surface, fillOpacity: 0.8 };
    const title = `${label}, ${box.engine.name}: ${formatPercent(value)}`;
    if (isPinned(value)) {
      const direction = value > high ? 1 : -1;
      const d = `M${x(value) + 6 * direction} ${cy}l${-10 * direction} -5v10Z`;
      return { tag: 'path', attributes: { d, fill: color, stroke: palette.text, strokeWidth: 0.75 }, title, location };
    }
    return {
      tag: 'circle',
      attributes: { cx: x(value), cy, fill: color, strokeWidth: 0.75, ...pointStyle } as ChartShape['attributes'],
      title,
      location,
    };
  });
  const valueColumnEnd = frame.x(high) + VALUE_COLUMN_WIDTH - 4;
  const nonInteractive = { pointerEvents: 'none' };
  return [
    createLineShape(x(summary.lowerWhisker), centerY, x(summary.lowerQuartile), centerY, { stroke: color }),
    createLineShape(x(summary.upperQuartile), centerY, x(summary.upperWhisker), centerY, { stroke: color }),
    createVerticalLine(summary.lowerWhisker, 5, { stroke: color }),
    createVerticalLine(summary.upperWhisker, 5, { stroke: color }),
    {
      tag: 'rect',
      title: describeRow(row),
      attributes: {
        x: x(summary.lowerQuartile),
        y: centerY - BOX_HALF_HEIGHT,
        width: Math.max(1, x(summary.upperQuartile) - x(summary.lowerQuartile)),
        height: 2 * BOX_HALF_HEIGHT,
        rx: 2,
        fill: color,
        fillOpacity: 0.14,
        stroke: color,
      },
    },
    ...points,
    createVerticalLine(summary.median, BOX_HALF_HEIGHT + 1, {
      stroke: palette.text,
      strokeWidth: 2,
      ...nonInteractive,
    }),
    createVerticalLine(summary.mean, BOX_HALF_HEIGHT + 1, {
      stroke: palette.text,
      strokeWidth: 1.5,
      strokeDasharray: '1.5 2.5',
      ...nonInteractive,
    }),
    createTextShape(formatPercent(box.values[worstIndex]!), valueColumnEnd, centerY, {
      fill: isPinned(box.values[worstIndex]!) ? palette.text : palette.muted,
      fontSize: 11,
      fontWeight: isPinned(box.values[worstIndex]!) ? 600 : 400,
      textAnchor: 'end',
    }),
    ...(frame.isNarrow
      ? []
      : [createTextShape(getWorstLabel(row), valueColumnEnd + 8, centerY, { fill: palette.muted, fontSize: 11 })]),
  ];
}

/** Omits boxes that have no values. */
export function createBoxplot(options: BoxplotOptions): Chart {
  const { title, measure, better, unit, boxes } = options;
  const rows = boxes.flatMap((box): BoxplotRow[] => {
    const summary = summarizeBox(box.values);
    return summary
      ? [{ box, summary, worstIndex: box.values.indexOf(better === 'lower' ? summary.max : summary.min) }]
      : [];
  });
  const lines = rows.flatMap((row, index): (BoxplotRow | string)[] =>
    row.box.group === undefined || row.box.group === rows[index - 1]?.box.group ? [row] : [row.box.group, row],
  );
  const labelWidth = 4 + Math.max(0, ...rows.map((row) => estimateTextWidth(getWorstLabel(row))));
  const exceedsMaxPoints = rows.reduce((total, { summary }) => total + summary.count, 0) > MAX_POINTS;
  const minPixelSpacing = exceedsMaxPoints ? Math.max(3, (rows.length * 700) / MAX_POINTS) : 0;
  const x = createPercentAxis(
    ...findAxisRange(
      rows.map(({ summary }) => summary),
      better,
    ),
    `${measure} (${better} is better)`,
  );
  const [low, high] = x.domain;
  const hasPinnedPoints = rows.some(({ summary }) => summary.min < low || summary.max > high);

  return {
    title,
    description: `Boxplots of ${formatQuantity(rows[0]?.summary.count ?? 0, unit)}. ${rows.map(describeRow).join(' ')}`,
    plotHeight: Math.max(1, lines.length) * ROW_HEIGHT,
    marginRight: VALUE_COLUMN_WIDTH + labelWidth,
    narrowMarginRight: VALUE_COLUMN_WIDTH,
    x,
    y: createRowAxis(lines.map((line) => (typeof line === 'string' ? '' : getEngineLabel(line.box.engine)))),
    legend: [
      { label: 'Median', mark: 'line' },
      { label: `Mean of ${unit}s`, mark: 'dotted' },
      {
        label: `One ${unit}${exceedsMaxPoints ? ', or several that overlap' : ''}; the worst is at the right`,
        mark: 'dot',
      },
      ...(hasPinnedPoints ? [{ label: 'Off the scale', mark: 'arrow' as const }] : []),
    ],
    draw: (frame) =>
      lines.flatMap((line, index) =>
        typeof line === 'string'
          ? [
              createTextShape(truncateText(line, 80), 4, frame.y(index) + 6, {
                fill: frame.palette.text,
                fontWeight: 600,
              }),
            ]
          : drawRow(line, frame.y(index), frame, x.domain, minPixelSpacing),
      ),
  };
}
