import { sum } from 'd3-array';
import { findFrequentErrors, type ErrorQuery } from '../../analysis/errors/frequent';
import { formatCompactInterval } from '../../analysis/significance/verdict';
import { ERROR_KINDS } from '../../comparison/error-classes/kinds';
import { getVisibleErrorKinds, summarizeErrors } from '../../analysis/errors/error-summary';
import { analyzeKeywords, type KeywordRow } from '../../analysis/keywords/keywords';
import { computeRatio } from '../../metrics/metric';
import { formatQuantity, formatCount, NO_VALUE } from '../../utils/format';
import { shouldExportKeywords } from '../tables/keywords';
import { createHtmlElement, type MarkupContent } from './markup';
import {
  renderEngineTables,
  renderSmallText,
  renderIsolatedText,
  renderNote,
  renderRateCells,
  renderTitledBlock,
  type EngineTableRow,
  type ReportContext,
  type ReportSection,
} from './elements';

const MAX_ROWS = 10;

function renderQuote(text: string, { scores }: ReportContext): MarkupContent {
  return text
    ? createHtmlElement('bdi', { lang: scores.plan.language.tag }, text)
    : createHtmlElement('em', { class: 'muted' }, 'nothing');
}

export async function renderKeywordSection(report: ReportContext): Promise<ReportSection | null> {
  const { runner, scores, quote } = report;
  if (!shouldExportKeywords(scores)) return null;
  const { totals, groups, terms, events, neverSaid } = await analyzeKeywords(runner, scores.plan);
  const renderRates = (engines: typeof totals, field: 'recall' | 'precision'): MarkupContent[] =>
    renderRateCells(
      engines.map((score) => score[field]),
      'higher',
    );
  const createRecallRow = (label: MarkupContent, { said: referenceCount, engines }: KeywordRow): EngineTableRow => ({
    labels: [label, formatCount(referenceCount)],
    cells: renderRates(engines, 'recall').map((rate, engine) => {
      const interval = engines[engine]!.recallInterval;
      return interval ? [rate, ' ', renderSmallText(formatCompactInterval(interval))] : rate;
    }),
  });
  // A group is often named by one of its phrases.
  const renderRowName = (noun: string, { name }: KeywordRow, index: number): MarkupContent =>
    quote ? renderIsolatedText(name) : `${noun} ${index + 1}`;
  const countMisses = ({ engines }: KeywordRow): number => sum(engines, ({ misses }) => misses);
  const missedTerms = terms.filter(countMisses).sort((a, b) => countMisses(b) - countMisses(a));
  const referenceCount = totals[0]!.hits + totals[0]!.misses;
  return {
    title: 'Keywords',
    content: [
      groups.length > 0 && [
        renderNote(
          `The listed keywords are said ${formatQuantity(referenceCount, 'time')}.`,
          neverSaid.length > 0 &&
            ` ${formatQuantity(neverSaid.length, 'keyword on the list is', 'keywords on the list are')} never said.`,
        ),
        renderEngineTables(
          report,
          ['All keywords'],
          [
            { labels: ['Found, of those said (recall)'], cells: renderRates(totals, 'recall') },
            { labels: ['Right, of those written (precision)'], cells: renderRates(totals, 'precision') },
            { labels: ['Missed'], cells: totals.map(({ misses }) => formatCount(misses)) },
            { labels: ['False alarms'], cells: totals.map(({ falseAlarms }) => formatCount(falseAlarms)) },
          ],
        ),
      ],
      groups.length > 1 &&
        renderTitledBlock(
          'Share found, by group',
          renderEngineTables(
            report,
            ['Group', 'Said'],
            groups.map((row, index) => createRecallRow(renderRowName('Group', row, index), row)),
          ),
        ),
      events.length > 0 &&
        renderTitledBlock(
          'Events',
          renderEngineTables(
            report,
            ['Event', 'Recordings'],
            events.flatMap((row, index) => [
              createRecallRow([renderRowName('Event', row, index), ': found'], row),
              {
                labels: [[renderRowName('Event', row, index), ': false alarms'], ''],
                cells: row.engines.map(({ falseAlarms }) => formatCount(falseAlarms)),
              },
            ]),
          ),
        ),
      quote &&
        missedTerms.length > 0 &&
        renderTitledBlock(
          'Share found of the keywords missed most',
          renderEngineTables(
            report,
            ['Keyword', 'Said'],
            missedTerms.slice(0, MAX_ROWS).map((row) => createRecallRow(renderQuote(row.name, report), row)),
          ),
        ),
    ],
  };
}

/** The most frequent errors overall are function words, so names and numbers have separate lists. */
const ERROR_LISTS: [title: string, query: ErrorQuery][] = [
  ['The most frequent errors', {}],
  ['The most frequent errors in names and keywords', { kind: 'name' }],
  ['The most frequent errors in numbers', { kind: 'number' }],
];

async function renderFrequentErrorTables(report: ReportContext): Promise<MarkupContent> {
  const tables: MarkupContent[] = [];
  for (const [title, query] of ERROR_LISTS) {
    const { rows } = await findFrequentErrors(report.runner, report.scores.plan, { ...query, limit: MAX_ROWS });
    const lines = rows.map(({ referenceText, hypothesisText, counts }) => ({
      labels: [renderQuote(referenceText, report), renderQuote(hypothesisText, report)],
      cells: counts.map((count) => (count > 0 ? formatCount(count) : NO_VALUE)),
    }));
    if (lines.length > 0)
      tables.push(renderTitledBlock(title, renderEngineTables(report, ['Said', 'Heard'], lines, 2)));
  }
  return tables;
}

async function renderKindTables(report: ReportContext): Promise<MarkupContent> {
  const summary = await summarizeErrors(report.runner, report.scores.plan);
  const rows = getVisibleErrorKinds(summary).map((kind) => ({
    labels: [[ERROR_KINDS[kind].label, ' ', renderSmallText(ERROR_KINDS[kind].rule)]],
    cells: renderRateCells(
      summary.kinds.map((counts, engine) => computeRatio(counts[kind], report.scores.totals[engine]!.referenceWords!)),
      'lower',
    ),
  }));
  return renderTitledBlock(
    'What kinds of error each engine makes',
    renderNote('An error is of the first kind that fits it. An engine’s column adds up to its word error rate.'),
    createHtmlElement('div', { class: 'stacked' }, renderEngineTables(report, ['Kind'], rows)),
  );
}

export async function renderErrorSection(report: ReportContext): Promise<ReportSection | null> {
  const { scores, quote } = report;
  if (scores.totals.every(({ substitutions, deletions, insertions }) => !substitutions && !deletions && !insertions))
    return null;
  return {
    title: 'Errors',
    content: [
      await renderKindTables(report),
      quote
        ? await renderFrequentErrorTables(report)
        : renderNote('The most frequent errors are not listed, because this report does not quote the transcripts.'),
    ],
  };
}
