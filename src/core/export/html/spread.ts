import { mean } from 'd3-array';
import { computeBreakdown, getBreakdownRows, type BreakdownBy } from '../../analysis/breakdown/breakdown';
import { computeRecordingValues } from '../../metrics/scores';
import { findMetadataQuotes } from '../../model/metadata-quotes';
import { TEST_SET_COLUMN } from '../../model/test-sets';
import { formatCount } from '../../utils/format';
import { findCategoryColumns, createSpreadChart } from '../charts';
import type { MarkupContent } from './markup';
import {
  renderEngineTables,
  renderFigure,
  renderIsolatedText,
  renderNote,
  renderRateCells,
  renderTitledBlock,
  type ReportContext,
  type ReportSection,
} from './elements';

const MAX_CHARTED_METRICS = 2;
const HARDEST_RECORDING_COUNT = 10;
const MAX_ROWS = 20;

async function renderHardestRecordings(report: ReportContext): Promise<MarkupContent> {
  const { scores, primaryResults, runner } = report;
  const { recordings, engines } = scores.plan;
  const { metric } = primaryResults[0]!;
  const values: (number | null)[][] = [];
  for (const engine of engines.keys()) {
    await runner.yieldControl();
    values.push(computeRecordingValues(scores, metric, engine));
  }
  const sign = metric.better === 'lower' ? 1 : -1;
  const difficulty = recordings.map((_, index) => sign * (mean(values, (column) => column[index]) ?? -sign * Infinity));
  await runner.yieldControl();
  const rowCount = recordings.length < 2 * HARDEST_RECORDING_COUNT ? recordings.length : HARDEST_RECORDING_COUNT;
  // Sorting 100,000 recordings would block the page, so those below `minDifficulty` are filtered out first.
  const minDifficulty = Float64Array.from(difficulty).sort().at(-rowCount)!;
  const hardest = [...difficulty.keys()]
    .filter((index) => difficulty[index]! >= minDifficulty)
    .sort((a, b) => difficulty[b]! - difficulty[a]! || 0)
    .slice(0, rowCount);
  const rows = hardest.map((index) => ({
    labels: [
      renderIsolatedText(recordings[index]!.id),
      formatCount(scores.columns.referenceWords![index * engines.length]!),
    ],
    cells: renderRateCells(
      values.map((column) => column[index] ?? null),
      metric.better,
    ),
  }));
  const scopeText =
    hardest.length < recordings.length ? `the ${hardest.length} hardest recordings` : 'each recording, hardest first';
  return renderTitledBlock(`${metric.name} on ${scopeText}`, renderEngineTables(report, ['Recording', 'Words'], rows));
}

export async function renderSpreadSection(report: ReportContext): Promise<ReportSection> {
  const { scores, primaryResults, quote, runner } = report;
  const hasMultipleRecordings = scores.plan.recordings.length > 1;
  const unit = hasMultipleRecordings ? 'recording' : 'sentence';
  const content: MarkupContent[] = [
    renderNote(
      `Each point is a ${unit}, and each box holds the middle half of them. A narrow box means a consistent engine.`,
    ),
  ];
  for (const { metric } of primaryResults.slice(0, MAX_CHARTED_METRICS)) {
    await runner.yieldControl();
    content.push(renderTitledBlock(metric.name, renderFigure(await createSpreadChart(report, metric), quote)));
  }
  if (hasMultipleRecordings) content.push(await renderHardestRecordings(report));
  return { title: `From ${unit} to ${unit}`, content };
}

async function renderBreakdownTable(report: ReportContext, by: BreakdownBy, subject: string): Promise<MarkupContent> {
  const { metric } = report.primaryResults[0]!;
  await report.runner.yieldControl();
  const allRows = getBreakdownRows(await computeBreakdown(report.runner, report.scores, { by, metric }));
  if (allRows.length < 2) return null;
  const visibleRows = allRows.sort((a, b) => b.wordCount - a.wordCount).slice(0, MAX_ROWS);
  const quotes = by.kind === 'column' && !report.quote ? findMetadataQuotes(report.scores.plan.study, by.column) : null;
  const rows = visibleRows.map(({ label, wordCount, values }) => ({
    labels: [renderIsolatedText(quotes?.getQuoteFreeLabel(label) ?? label), formatCount(wordCount)],
    cells: renderRateCells(values, metric.better),
  }));
  return renderTitledBlock(
    [`${metric.name} by `, renderIsolatedText(subject)],
    visibleRows.length < allRows.length &&
      renderNote(`The ${visibleRows.length} of ${formatCount(allRows.length)} with the most words.`),
    renderEngineTables(report, [renderIsolatedText(subject), 'Words'], rows),
  );
}

export async function renderBreakdownSection(report: ReportContext): Promise<ReportSection | null> {
  const { plan } = report.scores;
  const tables: MarkupContent[] = [];
  // The Accuracy section has the table of test sets.
  for (const column of findCategoryColumns(plan).filter((name) => name !== TEST_SET_COLUMN))
    tables.push(await renderBreakdownTable(report, { kind: 'column', column }, column));
  // Speakers' names are written in the transcripts.
  if (report.quote) tables.push(await renderBreakdownTable(report, { kind: 'speaker' }, 'speaker'));
  return tables.some(Boolean) ? { title: 'Breakdowns', content: tables } : null;
}
