import { createIntervalPlot } from '../../analysis/significance/interval-plot';
import { formatCompactInterval } from '../../analysis/significance/verdict';
import type { Metric } from '../../metrics/metric';
import { computePooledValue } from '../../metrics/scores';
import type { PlannedEngine } from '../../model/study';
import { formatCount } from '../../utils/format';
import { selectCountColumns } from '../tables/metric-tables';
import { createHtmlElement, type MarkupContent } from './markup';
import {
  renderEngineName,
  renderEngineTables,
  renderFigure,
  renderIsolatedText,
  renderNote,
  renderParagraph,
  renderRateCells,
  renderSmallText,
  renderTable,
  renderTitledBlock,
  type ReportContext,
  type ReportSection,
} from './elements';
import { groupTestSets, scoreTestSets } from '../../analysis/test-set-scores';
import { findMetadataQuotes } from '../../model/metadata-quotes';
import { TEST_SET_COLUMN } from '../../model/test-sets';

function explainMetric(metric: Metric, { scores: { plan, totals } }: ReportContext): string {
  const metricNote = metric.getNote?.(totals[0]!, plan.settings, plan.language.tag);
  return [metric.meaning, metricNote, `${metric.better === 'lower' ? 'Lower' : 'Higher'} is better.`]
    .filter(Boolean)
    .join(' ');
}

/** The leaderboard gives each full name, and so defines the labels that the other tables and the charts use. */
function renderFullEngineName(engine: PlannedEngine): MarkupContent {
  const { name, shortName } = engine;
  return [
    renderEngineName(engine, name),
    shortName && !shortName.includes('…') && [' ', renderSmallText(renderIsolatedText(shortName))],
  ];
}

function renderTestSetTable(report: ReportContext): MarkupContent {
  const { scores, primaryResults } = report;
  const grouping = groupTestSets(scores.plan);
  if (!grouping) return null;
  const quotes =
    report.quote || grouping.dimension === 'language' ? null : findMetadataQuotes(scores.plan.study, TEST_SET_COLUMN);
  const rows = scoreTestSets(scores, grouping, primaryResults[0]!.metric, !scores.plan.settings.leadMetrics).map(
    ({ name, metric, values }) => ({
      labels: [renderIsolatedText(quotes?.getQuoteFreeLabel(name) ?? name), metric.shortName],
      cells: renderRateCells(values, metric.better),
    }),
  );
  const header = [grouping.dimension === 'language' ? 'Language' : 'Test set', 'Metric'];
  return renderTitledBlock(`By ${grouping.dimension}`, renderEngineTables(report, header, rows, 2));
}

export function renderAccuracySection(report: ReportContext): ReportSection {
  const { primaryResults, rankedEngines, scores } = report;
  const { engines } = scores.plan;
  const firstResult = primaryResults[0]!;
  const columns = primaryResults.map(({ metric, significance: { estimates } }): MarkupContent[] =>
    renderRateCells(
      estimates.map(({ value }) => value),
      metric.better,
    ).map((rate, engine) => [
      rate,
      ' ',
      estimates[engine]!.interval && renderSmallText(formatCompactInterval(estimates[engine]!.interval)),
    ]),
  );
  const hasIntervals = firstResult.significance.estimates.some(({ interval }) => interval);
  return {
    title: 'Accuracy',
    content: [
      createHtmlElement(
        'div',
        { class: 'leading' },
        renderTable(
          ['Engine', ...primaryResults.map(({ metric }) => metric.name), 'Failures'],
          rankedEngines.map((engine) => [
            renderFullEngineName(engines[engine]!),
            ...columns.map((cells) => cells[engine]),
            formatCount(report.failures.filter((failure) => failure.engine === engines[engine]!.name).length),
          ]),
        ),
      ),
      renderNote(
        primaryResults.map(({ metric }) => [
          createHtmlElement('b', {}, `${metric.name}. `),
          explainMetric(metric, report),
          ' ',
        ]),
      ),
      firstResult.significance.pairs.length > 0 &&
        renderTitledBlock('The evidence', renderParagraph(firstResult.significance.verdict.join(' '))),
      renderTestSetTable(report),
      hasIntervals &&
        renderTitledBlock(
          'How sure the figures are',
          renderNote(
            'The small figures above and the bars below are 95% intervals: where the figure would probably lie with much more speech of this kind. ',
            engines.length > 1 &&
              'Two engines whose bars overlap can still clearly differ, because the verdict compares them on the same speech. ',
            firstResult.significance.basis.description,
          ),
          renderFigure(createIntervalPlot(firstResult.significance, engines)),
        ),
    ],
  };
}

export function renderMeasuresSection(report: ReportContext): ReportSection {
  const { scores, otherMetricGroups } = report;
  const rows = [
    { labels: ['Word counts'] },
    ...selectCountColumns(report.scores.totals).map(({ id, name }) => ({
      labels: [name],
      cells: scores.totals.map((total) => formatCount(total[id]!)),
    })),
    ...otherMetricGroups.flatMap(([group, metrics]) => [
      { labels: [group] },
      ...metrics.map((metric) => ({
        labels: [`${metric.name}\u00A0${metric.better === 'lower' ? '↓' : '↑'}`],
        cells: renderRateCells(
          scores.totals.map((_, engine) => computePooledValue(scores, metric, engine)),
          metric.better,
        ),
      })),
    ]),
  ];
  const glossary = otherMetricGroups.flatMap(([, metrics]) =>
    metrics.map(({ name, meaning }) => renderNote(createHtmlElement('b', {}, `${name}. `), meaning)),
  );
  return {
    title: 'Other measures',
    content: [
      otherMetricGroups.length > 0 &&
        renderNote('↓ Lower is better. ↑ Higher is better. A dash means that the texts give nothing to measure.'),
      renderEngineTables(report, ['Measure'], rows),
      otherMetricGroups.length > 0 &&
        renderTitledBlock('What they mean', createHtmlElement('div', { class: 'glossary' }, glossary)),
    ],
  };
}
