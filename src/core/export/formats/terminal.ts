import type { MetricEstimate } from '../../analysis/significance/jackknife';
import { formatCompactInterval } from '../../analysis/significance/verdict';
import { computePooledValue } from '../../metrics/scores';
import { abbreviateNames } from '../../utils/abbreviate';
import { formatCount, formatPercent } from '../../utils/format';
import { hasScorecard } from '../../scorecard/candidates';
import { describeRankingCaveats, describeRankingOutcome, omitShortNames } from '../../scorecard/describe-ranking';
import { createExportRanking } from '../export-ranking';
import { describeCaveats } from '../caveats';
import { formatPresetName } from '../../model/presets';
import { sanitizeTerminalText, padText, getDisplayWidth, wrapText } from '../../utils/plain-text';
import type { ExportContext } from '../export-context';
import { describeStudySize, createExportSummary } from '../summary';
import { selectCountColumns } from '../tables/metric-tables';

const GAP = '  ';
const MAX_NAME_LENGTH = 32;
const MAX_PROSE_WIDTH = 100;

type Style = (text: string) => string;

/** The first row is the header and the first column the labels. Columns beyond `width` continue in a block below. */
function formatGrid(rows: string[][], width: number, { bold, dim }: Record<'bold' | 'dim', Style>): string[] {
  const widths = rows[0]!.map((_, column) => Math.max(...rows.map((row) => getDisplayWidth(row[column] ?? ''))));
  const blocks: number[][] = [];
  let usedWidth = Infinity;
  for (let column = 1; column < widths.length; column++) {
    const requiredWidth = GAP.length + widths[column]!;
    if (usedWidth + requiredWidth > width) [usedWidth, blocks[blocks.length]] = [widths[0]!, []];
    blocks.at(-1)!.push(column);
    usedWidth += requiredWidth;
  }
  return blocks.flatMap((columns) => {
    const [heading, ...body] = rows.map((row) => {
      if (row.length === 1) return bold(row[0]!);
      const cells = columns.map((column) => padText(row[column]!, widths[column]!, 'right'));
      return [padText(row[0]!, widths[0]!), ...cells].join(GAP);
    });
    return ['', bold(heading!), dim('─'.repeat(getDisplayWidth(heading!))), ...body];
  });
}

/** Figures line up on their percent signs, whatever the length of their intervals. */
function formatEstimateCells(estimates: MetricEstimate[]): string[] {
  const ranges = estimates.map(({ interval }) => (interval ? ` (${formatCompactInterval(interval)})` : ''));
  const width = Math.max(...ranges.map(getDisplayWidth));
  return estimates.map(({ value }, index) => formatPercent(value) + padText(ranges[index]!, width));
}

export async function* writeTerminal(context: ExportContext): AsyncGenerator<string> {
  const { scores, study, terminal: { width, styled } = { width: MAX_PROSE_WIDTH, styled: false } } = context;
  const { plan, totals } = scores;
  const { primaryResults, otherMetricGroups, rankedEngines, verdict, failureLines } =
    await createExportSummary(context);
  const createStyle =
    (code: number): Style =>
    (text) =>
      styled ? `\u001B[${code}m${text}\u001B[22m` : text;
  const styles = { bold: createStyle(1), dim: createStyle(2) };
  const wrapProse = (text: string): string[] => wrapText(sanitizeTerminalText(text), Math.min(width, MAX_PROSE_WIDTH));
  const names = abbreviateNames(
    rankedEngines.map((engine) => sanitizeTerminalText(plan.engines[engine]!.name)),
    MAX_NAME_LENGTH,
  );
  const formatParagraph = ([first, ...others]: string[]): string[] => [
    '',
    ...wrapProse(first!).map(styles.bold),
    ...others.flatMap(wrapProse),
  ];

  const primaryCells = primaryResults.map(({ significance }) => formatEstimateCells(significance.estimates));
  const primaryRows = [
    ['Engine', ...primaryResults.map(({ metric }) => metric.name)],
    ...rankedEngines.map((engine, index) => [names[index]!, ...primaryCells.map((cells) => cells[engine]!)]),
  ];
  const otherRows = [
    ['', ...names],
    ['Word counts'],
    ...selectCountColumns(totals).map(({ id, name }) => [
      `  ${name}`,
      ...rankedEngines.map((engine) => formatCount(totals[engine]![id]!)),
    ]),
    ...otherMetricGroups.flatMap(([group, metrics]) => [
      [group],
      ...metrics.map((metric) => [
        `  ${metric.name} ${metric.better === 'lower' ? '↓' : '↑'}`,
        ...rankedEngines.map((engine) => formatPercent(computePooledValue(scores, metric, engine))),
      ]),
    ]),
  ];
  const { estimates, basis } = primaryResults[0]!.significance;
  const ranking = hasScorecard(study) ? omitShortNames((await createExportRanking(context)).ranking) : null;
  const caveats = describeCaveats(context);
  const lines = [
    ...wrapProse([...describeStudySize(scores), formatPresetName(plan.settings.rules)].join(' · ')).map(styles.dim),
    ...formatParagraph(verdict),
    ...formatParagraph(failureLines),
    ...formatGrid(primaryRows, width, styles),
    ...(estimates.some(({ interval }) => interval)
      ? wrapProse(`95% intervals in brackets. ${basis.description}`).map(styles.dim)
      : []),
    ...formatGrid(otherRows, width, styles),
    ...(otherMetricGroups.length > 0 ? [styles.dim('↓ lower is better, ↑ higher is better')] : []),
    ...(ranking ? formatParagraph([...describeRankingOutcome(ranking), ...describeRankingCaveats(ranking)]) : []),
    ...(caveats.length > 0 ? formatParagraph(['Exclusions and warnings', ...caveats]) : []),
  ];
  yield lines.map((line) => `${line.trimEnd()}\n`).join('');
}
