import { listCriticalOccurrencesJob } from '../../analysis/critical/jobs';
import { countEntityClasses } from '../../analysis/critical/summary';
import { formatCompactInterval } from '../../analysis/significance/verdict';
import type { ContextQuote } from '../../comparison/quote';
import { computeRatio } from '../../metrics/metric';
import { CRITICAL_KINDS } from '../../model/critical-kinds';
import { formatCount, formatPercent } from '../../utils/format';
import {
  renderEngineName,
  renderEngineTables,
  renderIsolatedText,
  renderNote,
  renderRateCells,
  renderSmallText,
  renderTable,
  renderTaggedText,
  renderTitledBlock,
  type ReportContext,
  type ReportSection,
} from './elements';
import { createHtmlElement, type MarkupContent } from './markup';

const MAX_EXAMPLES_PER_KIND = 5;

function renderRateTable({ criticalResults, rankedEngines, scores: { plan, totals } }: ReportContext): MarkupContent {
  const rows = rankedEngines.map((engine) => [
    renderEngineName(plan.engines[engine]!),
    ...criticalResults.map(({ metric, significance }) => {
      const { value, interval } = significance.estimates[engine]!;
      const rate = formatPercent(value) + (interval ? ` (${formatCompactInterval(interval)})` : '');
      return [formatCount(totals[engine]![metric.errorField]!), ' ', renderSmallText(rate)];
    }),
  ]);
  const header = ['Engine', ...criticalResults.map(({ metric }) => CRITICAL_KINDS[metric.kind].pluralLabel)];
  return createHtmlElement('div', { class: 'stacked' }, renderTable(header, rows));
}

async function renderEntityTable(report: ReportContext): Promise<MarkupContent> {
  const rows = (await countEntityClasses(report.runner, report.scores.plan)).map(({ entityClass, engines }) => ({
    labels: [renderIsolatedText(entityClass), formatCount(engines[0]!.entities)],
    cells: renderRateCells(
      engines.map(({ errors, entities }) => computeRatio(errors, entities)),
      'lower',
    ),
  }));
  return (
    rows.length > 0 &&
    renderTitledBlock('Entities with a wrong word, by class', renderEngineTables(report, ['Class', 'Entities'], rows))
  );
}

/** The leading engine's first negation and number errors, since a reader decides whether to accept that engine. */
async function renderExamples({ runner, scores: { plan }, rankedEngines }: ReportContext): Promise<MarkupContent> {
  const occurrences = await runner.analyze(listCriticalOccurrencesJob, plan, null);
  const renderQuote = ({ before, text, after }: ContextQuote, lang: string): MarkupContent =>
    createHtmlElement(
      'bdi',
      { lang },
      renderTaggedText(before),
      createHtmlElement('b', {}, renderTaggedText(text)),
      renderTaggedText(after),
    );
  const rows = ['negation', 'number']
    .flatMap((kind) =>
      occurrences.filter((row) => row.engine === rankedEngines[0] && row.kind === kind).slice(0, MAX_EXAMPLES_PER_KIND),
    )
    .map(({ kind, reference, hypothesis, language }) => [
      CRITICAL_KINDS[kind].label,
      renderQuote(reference, language),
      renderQuote(hypothesis, language),
    ]);
  const title = ['The first examples from ', renderIsolatedText(plan.engines[rankedEngines[0]!]!.name)];
  return (
    rows.length > 0 &&
    renderTitledBlock(
      title,
      createHtmlElement('div', { class: 'quotes' }, renderTable(['Class', 'Said', 'Heard'], rows, 3)),
    )
  );
}

export async function renderCriticalSection(report: ReportContext): Promise<ReportSection | null> {
  if (report.criticalResults.length === 0) return null;
  return {
    title: 'Critical errors',
    content: [
      renderNote(
        'Errors that can change the meaning: the count, then the rate and its 95% interval. Passages are counted in words.',
      ),
      renderRateTable(report),
      await renderEntityTable(report),
      report.quote && (await renderExamples(report)),
    ],
  };
}
