import {
  createLineShape,
  createMarkerShape,
  createPercentAxis,
  createTextShape,
  estimateTextWidth,
  createValueAxis,
  type Chart,
  type ChartFrame,
  type ChartShape,
} from '../charts/chart';
import { getEngineColor } from '../charts/palette';
import { formatCount, formatPercent, formatList } from '../utils/format';
import { formatCost, formatPrice } from './amounts';
import type { EngineCost } from './costs';
import type { Scorecard } from '../model/scorecard';
import type { PlannedEngine } from '../model/study';
import { layoutLabels } from './label-layout';
import { getEngineLabel } from '../model/labels';

interface CostPoint extends EngineCost {
  wer: number;
  dominatedBy: PlannedEngine[];
  cost: number;
  label: string;
}

const LABEL_GAP = 10;

function createLabelShapes(points: CostPoint[], { x, y, palette }: ChartFrame): ChartShape[] {
  const labelTargets = points.map(({ cost, wer, interval, label }) => ({
    x: x(cost),
    y: y(wer),
    top: y(interval?.high ?? wer),
    bottom: y(interval?.low ?? wer),
    width: estimateTextWidth(label),
  }));
  return layoutLabels(labelTargets, LABEL_GAP, x(0)).flatMap((position, index) => {
    const { label, dominatedBy } = points[index]!;
    if (!position) return [];
    return createTextShape(label, position.x, position.y, {
      ...(dominatedBy.length === 0 ? { fill: palette.text, fontWeight: 600 } : { fill: palette.muted }),
      textAnchor: position.anchor,
      stroke: palette.surface,
      strokeWidth: 3,
      paintOrder: 'stroke',
    });
  });
}

function createIntervalShape({ engine, interval, cost }: CostPoint, { x, y }: ChartFrame): ChartShape[] {
  const style = { stroke: getEngineColor(engine.index), strokeWidth: 1.5, opacity: 0.5 };
  return interval ? [createLineShape(x(cost), y(interval.low), x(cost), y(interval.high), style)] : [];
}

/** The engine's marker, which is hollow if another engine dominates it. */
function createPointShape({ engine, cost, wer, dominatedBy }: CostPoint, { x, y, palette }: ChartFrame): ChartShape {
  return createMarkerShape(engine.index, x(cost), y(wer), {
    stroke: getEngineColor(engine.index),
    strokeWidth: 1.5,
    ...(dominatedBy.length > 0 && { fill: palette.surface }),
  });
}

/** Returns null if no eligible engine has a price. */
export function createCostChart(costs: readonly EngineCost[], { currency, hoursPerMonth }: Scorecard): Chart | null {
  const points = costs.flatMap((engineCost): CostPoint[] => {
    const { wer, dominatedBy, engine } = engineCost;
    if (wer === null || dominatedBy === null) return [];
    const cost = hoursPerMonth ? engineCost.monthlyCost! : engineCost.price!;
    return [{ ...engineCost, wer, dominatedBy, cost, label: getEngineLabel(engine) }];
  });
  if (points.length === 0) return null;

  const formatAmount = (cost: number): string => (hoursPerMonth ? formatCost : formatPrice)(cost, currency);
  const describePoint = ({ engine, wer, interval, cost, dominatedBy }: CostPoint): string =>
    `${engine.name}: ${formatPercent(wer)}` +
    (interval ? ` (${formatPercent(interval.low)} to ${formatPercent(interval.high)})` : '') +
    ` at ${formatAmount(cost)} ${hoursPerMonth ? 'a month' : 'an hour'}, ` +
    (dominatedBy.length > 0
      ? `beaten by ${formatList(
          dominatedBy.map(({ name }) => name),
          3,
        )}.`
      : 'unbeaten.');
  const rates = points.flatMap(({ wer, interval }) => (interval ? [wer, interval.low, interval.high] : [wer]));
  const maxCost = Math.max(...points.map(({ cost }) => cost));
  const frontier = points.filter(({ dominatedBy }) => dominatedBy.length === 0).sort((a, b) => a.cost - b.cost);
  const costTitle = hoursPerMonth ? `Cost per month, for ${formatCount(hoursPerMonth)} hours` : 'Price per hour';

  return {
    title: 'Accuracy against cost',
    description: `Word error rate against cost. ${points.map(describePoint).join(' ')}`,
    plotHeight: 320,
    marginRight: Math.max(32, ...points.map(({ label }) => estimateTextWidth(label) + LABEL_GAP + 8)),
    narrowMarginRight: 24,
    x: createValueAxis(0, maxCost, costTitle, (cost) =>
      maxCost < 10 ? formatAmount(cost) : formatAmount(cost).replace(/\.00$/, ''),
    ),
    y: createPercentAxis(Math.min(...rates) * 0.98, Math.max(...rates) * 1.02, 'Word error rate (lower is better)'),
    legend: [
      ...points.map(({ label, engine }) => ({ label, mark: 'dot' as const, engineIndex: engine.index })),
      { label: 'Unbeaten', mark: 'dot' },
      { label: 'Beaten', mark: 'ring' },
      ...(points.some(({ interval }) => interval) ? [{ label: '95% interval', mark: 'line' as const }] : []),
    ],
    draw: (frame) => [
      ...frontier.slice(1).map((point, index) =>
        createLineShape(
          frame.x(frontier[index]!.cost),
          frame.y(frontier[index]!.wer),
          frame.x(point.cost),
          frame.y(point.wer),
          {
            stroke: frame.palette.muted,
            strokeDasharray: '2 3',
          },
        ),
      ),
      ...points.flatMap((point) => createIntervalShape(point, frame)),
      ...points.map((point) => ({ ...createPointShape(point, frame), title: describePoint(point) })),
      // Labels are positioned in order, so those on the frontier have priority. The legend names every engine.
      ...(frame.isNarrow ? [] : createLabelShapes([...new Set([...frontier, ...points])], frame)),
    ],
  };
}
