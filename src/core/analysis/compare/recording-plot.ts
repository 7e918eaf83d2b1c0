import { findInlierRange } from '../../charts/box-summary';
import { createLineShape, createPercentAxis, type Chart, type ChartShape } from '../../charts/chart';
import type { Metric } from '../../metrics/metric';
import { getRecordingCounts, type Scores } from '../../metrics/scores';
import { formatCount, formatPercent, formatQuantity } from '../../utils/format';
import { countsErrors } from '../significance/jackknife';
import { mapPair, type Pair } from './engine-pair';
import { computeChange, computeRegression } from './metric-changes';

export interface RecordingChange extends Pair<number | null> {
  id: string;
  /** The index in the plan. */
  index: number;
  /** The error counts do not differ in the direction of the rates, because the reference lengths differ. */
  isTie: boolean;
}

/** Returns the values of `metric` for each recording of `scores.plan`. */
export function computeRecordingChanges(scores: Scores, metric: Metric, engines: Pair<number>): RecordingChange[] {
  const { recordings, settings } = scores.plan;
  return recordings.map(({ id }, index) => {
    const counts = mapPair((role) => getRecordingCounts(scores, index, engines[role]));
    const values = mapPair((role) => metric.computeValue(counts[role], settings));
    const errorCounts = countsErrors(metric) && mapPair((role) => metric.computeTerms!(counts[role], settings)[0]);
    const isTie = errorCounts && Math.sign(computeChange(errorCounts)!) !== Math.sign(computeChange(values) ?? 0);
    return { id, index, ...values, isTie };
  });
}

/** Above this count, only the recordings with the largest changes are drawn. */
const MAX_POINTS = 1000;
/** A value over this many interquartile ranges above the upper quartile is pinned at the edge of the plot. */
const INLIER_RANGE_COUNT = 6;

export function describeRecordingChanges(rows: readonly RecordingChange[], { better }: Metric): string {
  const countRows = (sign: number): string =>
    formatCount(rows.filter((row) => !row.isTie && Math.sign(computeRegression(row, better) ?? 0) === sign).length);
  return `The candidate is better on ${countRows(-1)} and worse on ${countRows(1)} of ${formatQuantity(rows.length, 'recording')}.`;
}

/** Plots each recording's value for the candidate against its value for the baseline. */
export function createRecordingPlot(rows: readonly RecordingChange[], metric: Metric, names: Pair<string>): Chart {
  const definedRows = rows.flatMap((row) => {
    const regression = computeRegression(row, metric.better);
    return regression === null ? [] : { ...row, baseline: row.baseline!, candidate: row.candidate!, regression };
  });
  const points = definedRows
    .toSorted((first, second) => Math.abs(second.regression) - Math.abs(first.regression))
    .slice(0, MAX_POINTS);
  const [, maxValue] = findInlierRange(
    points.map(({ baseline, candidate }) => Math.max(baseline, candidate)),
    INLIER_RANGE_COUNT,
  );
  const xAxis = createPercentAxis(0, maxValue, `${metric.shortName} of the baseline`);
  const axisEnd = xAxis.domain[1];
  const isPinned = ({ baseline, candidate }: Pair<number>): boolean => Math.max(baseline, candidate) > axisEnd;
  const limitText =
    definedRows.length > MAX_POINTS ? ` (the ${formatCount(MAX_POINTS)} largest changes are drawn)` : '';
  return {
    title: `${names.candidate} against ${names.baseline}`,
    description: `${metric.name} by recording. ${describeRecordingChanges(rows, metric)}`,
    plotHeight: 320,
    x: xAxis,
    y: createPercentAxis(0, maxValue, `${metric.shortName} of the candidate`),
    legend: [
      { label: 'Candidate worse', mark: 'dot' },
      { label: 'Better or equal', mark: 'ring' },
      { label: `No change${limitText}`, mark: 'dotted' },
      ...(points.some(isPinned) ? [{ label: 'Off the scale', mark: 'arrow' as const }] : []),
    ],
    draw: ({ x, y, palette }) => [
      createLineShape(x(0), y(0), x(axisEnd), y(axisEnd), { stroke: palette.muted, strokeDasharray: '2 3' }),
      ...points.map((point): ChartShape => {
        const { id, baseline, candidate, regression, isTie } = point;
        const [cx, cy] = [x(Math.min(baseline, axisEnd)), y(Math.min(candidate, axisEnd))];
        const arrow = candidate > baseline ? `M${cx} ${cy - 5}l5 10h-10Z` : `M${cx + 5} ${cy}l-10 -5v10Z`;
        return {
          tag: isPinned(point) ? 'path' : 'circle',
          title: `${id}: ${formatPercent(baseline)} to ${formatPercent(candidate)}`,
          location: { recording: id, engine: names.candidate },
          attributes: {
            ...(isPinned(point) ? { d: arrow } : { cx, cy, r: points.length > 100 ? 3 : 4 }),
            stroke: palette.text,
            strokeWidth: 1.25,
            fill: regression > 0 && !isTie ? palette.text : palette.surface,
          },
        };
      }),
    ],
  };
}
