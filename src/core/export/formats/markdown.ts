import { formatCompactInterval } from '../../analysis/significance/verdict';
import { computePooledValue } from '../../metrics/scores';
import { formatCount, formatPercent } from '../../utils/format';
import { describeCaveats } from '../caveats';
import { formatPresetName } from '../../model/presets';
import { escapeMarkdown } from './markdown-syntax';
import type { ExportContext } from '../export-context';
import { describeStudySize, createExportSummary } from '../summary';
import { selectCountColumns } from '../tables/metric-tables';

function formatTable([heading, ...body]: string[][]): string {
  const formatRow = (cells: string[]): string => `| ${cells.join(' | ')} |`;
  const alignments = heading!.map((_, column) => (column === 0 ? ':--' : '--:'));
  return [heading!, alignments, ...body].map(formatRow).join('\n');
}

export async function* writeMarkdown(context: ExportContext): AsyncGenerator<string> {
  const { scores } = context;
  const { plan, totals } = scores;
  const { primaryResults, otherMetricGroups, rankedEngines, verdict, failureLines } =
    await createExportSummary(context);
  const getEngineName = (engine: number): string => escapeMarkdown(plan.engines[engine]!.name);
  const primaryRows = rankedEngines.map((engine) => [
    getEngineName(engine),
    ...primaryResults.map(({ significance }) => {
      const { value, interval } = significance.estimates[engine]!;
      return formatPercent(value) + (interval ? ` (${formatCompactInterval(interval)})` : '');
    }),
  ]);
  const otherRows = [
    ...selectCountColumns(totals).map(({ id, name }) => [
      name,
      ...rankedEngines.map((engine) => formatCount(totals[engine]![id]!)),
    ]),
    ...otherMetricGroups
      .flatMap(([, metrics]) => metrics)
      .map((metric) => [
        metric.name,
        ...rankedEngines.map((engine) => formatPercent(computePooledValue(scores, metric, engine))),
      ]),
  ];
  const hasIntervals = primaryResults.some(({ significance }) =>
    significance.estimates.some(({ interval }) => interval),
  );
  const sizeText = [...describeStudySize(scores), formatPresetName(plan.settings.rules)].join(', ');
  const blocks = [
    escapeMarkdown(verdict.join(' ')),
    `**Failures:** ${escapeMarkdown(failureLines[0]!)}`,
    failureLines
      .slice(1)
      .map((line) => `- ${escapeMarkdown(line)}`)
      .join('\n'),
    formatTable([['Engine', ...primaryResults.map(({ metric }) => metric.name)], ...primaryRows]),
    escapeMarkdown(`${sizeText}.${hasIntervals ? ' 95% intervals are in brackets.' : ''}`),
    describeCaveats(context)
      .map((caveat) => `- ${escapeMarkdown(caveat)}`)
      .join('\n'),
    formatTable([['Measure', ...rankedEngines.map(getEngineName)], ...otherRows]),
  ];
  yield `${blocks.filter(Boolean).join('\n\n')}\n`;
}
