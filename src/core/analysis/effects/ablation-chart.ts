import {
  createPercentAxis,
  createMarkerShape,
  createRowAxis,
  createTextShape,
  estimateTextWidth,
  type ChartAxis,
  type Chart,
  type ChartFrame,
  type ChartShape,
} from '../../charts/chart';
import { getEngineColor } from '../../charts/palette';
import { formatPercent, formatList } from '../../utils/format';
import { getBestEngines, describeRankingChanges, type RuleAblation } from './rule-ablation';
import { formatRateChange } from './format-change';
import { getEngineLabel } from '../../model/labels';

const ROW_HEIGHT = 32;

/** From this ratio of the highest rate to the lowest, a linear scale would crowd the best engines together. */
const LOG_SCALE_RATIO = 4;
const LOG_TICK_RATES = [0.01, 0.1, 1, 10].flatMap((decade) => [1, 1.5, 2, 3, 5, 7].map((step) => step * decade));

/** Returns the axis and the function that maps a rate to its domain. */
function createRateAxis(
  minRate: number,
  maxRate: number,
  note: string,
): { axis: ChartAxis; transform: (rate: number) => number } {
  if (minRate < LOG_TICK_RATES[0]! || maxRate < LOG_SCALE_RATIO * minRate)
    return {
      axis: createPercentAxis(minRate, maxRate, `Word error rate (lower is better)${note}`),
      transform: (rate) => rate,
    };
  const domainStart = LOG_TICK_RATES.findLast((rate) => rate <= minRate)!;
  const ticks = LOG_TICK_RATES.filter((rate) => rate >= domainStart && rate <= maxRate).map((rate) => ({
    value: Math.log(rate),
    label: `${Number((rate * 100).toFixed(1))}%`,
  }));
  const title = `Word error rate (lower is better, logarithmic scale)${note}`;
  return {
    axis: { domain: [Math.log(domainStart), Math.log(maxRate * 1.05)], ticks, title, grid: true },
    transform: Math.log,
  };
}

function drawEngine({ engines, steps }: RuleAblation, engine: number, { x, y, palette }: ChartFrame): ChartShape[] {
  const { name, index } = engines[engine]!;
  const color = getEngineColor(index);
  const points = steps.map(({ label, rates }, row): ChartShape => {
    const rate = rates[engine]!;
    const changeLabel = row === 0 ? '' : ` (${formatRateChange(rate - steps[row - 1]!.rates[engine]!)} points)`;
    return {
      ...createMarkerShape(index, x(rate), y(row), { stroke: palette.surface, strokeWidth: 0.75 }),
      title: `${name}, ${label}: ${formatPercent(rate)}${changeLabel}`,
    };
  });
  const path = steps.map(({ rates }, row) => `${x(rates[engine]!)},${y(row)}`).join('L');
  return [{ tag: 'path', attributes: { d: `M${path}`, fill: 'none', stroke: color, strokeWidth: 1.75 } }, ...points];
}

/**
 * Draws a line per engine, from Raw at the top to the current settings at the bottom. `ablation` needs at least one
 * step.
 */
export function createAblationChart(ablation: RuleAblation): Chart {
  const { engines, steps, estimate } = ablation;
  const rates = steps.flatMap((step) => step.rates);
  const [rawRates, finalRates] = [steps[0]!.rates, steps.at(-1)!.rates];
  const rankedEngines = engines.map((_, engine) => engine).sort((a, b) => finalRates[a]! - finalRates[b]!);
  const formatRateRange = (engine: number): string =>
    `${formatPercent(rawRates[engine]!)} to ${formatPercent(finalRates[engine]!)}`;
  const getLabel = (name: string): string => getEngineLabel(engines.find((engine) => engine.name === name)!);
  const bestEngineLabels = steps.map((step) =>
    formatList(getBestEngines(ablation, step).map(getLabel), engines.some(({ name }) => name.length > 10) ? 1 : 2),
  );
  // The best engine is named on the first row and wherever it changes.
  const notes = bestEngineLabels.map((names, row) =>
    engines.length > 1 && names !== bestEngineLabels[row - 1] ? `Best: ${names}` : '',
  );
  const { axis: x, transform } = createRateAxis(
    Math.min(...rates),
    Math.max(...rates),
    estimate === null ? '' : `. ${estimate}`,
  );

  return {
    title: 'From Raw to your settings',
    description: [
      ...rankedEngines.map((engine) => `${engines[engine]!.name}: ${formatRateRange(engine)}.`),
      describeRankingChanges(ablation).summary,
    ].join(' '),
    plotHeight: steps.length * ROW_HEIGHT,
    marginRight: 24 + Math.max(...notes.map(estimateTextWidth)),
    narrowMarginRight: 16,
    x,
    y: {
      ...createRowAxis(steps.map(() => '')),
      ticks: steps.map(({ label }, value) => ({ value, label: value === 0 ? label : `+ ${label}` })),
    },
    legend: rankedEngines.map((engine) => ({
      label: `${getEngineLabel(engines[engine]!)}, ${formatRateRange(engine)}`,
      mark: 'dot',
      engineIndex: engines[engine]!.index,
    })),
    draw: (frame) => [
      ...rankedEngines
        .toReversed()
        .flatMap((engine) => drawEngine(ablation, engine, { ...frame, x: (rate) => frame.x(transform(rate)) })),
      ...notes.flatMap((note, row) =>
        note && !frame.isNarrow
          ? createTextShape(note, frame.x(x.domain[1]) + 12, frame.y(row), { fill: frame.palette.muted })
          : [],
      ),
    ],
  };
}
