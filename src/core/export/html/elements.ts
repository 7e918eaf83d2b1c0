import { range } from 'd3-array';
import type { Chart } from '../../charts/chart';
import { fitChart } from '../../charts/fit-chart';
import { getEngineMarkerPath, MARKER_VIEW_BOX, getEngineColor } from '../../charts/palette';
import { chartToSvg } from '../../charts/svg';
import type { Metric } from '../../metrics/metric';
import type { PlannedEngine } from '../../model/study';
import { formatPercent } from '../../utils/format';
import { splitAtTags } from '../../utils/markup';
import type { ExportContext } from '../export-context';
import type { ExportSummary } from '../summary';
import { createHtmlElement, type MarkupContent, type Markup } from './markup';
import { getEngineLabel } from '../../model/labels';

/** What each section of the report is written from. */
export interface ReportContext extends ExportContext, ExportSummary {
  quote: boolean;
}

export interface ReportSection {
  title: string;
  content: MarkupContent;
}

/** The width of the text on paper, so that charts print at their own size. */
const CHART_WIDTH = 720;
const NARROW_CHART_WIDTH = 340;
const MAX_ENGINE_COLUMNS = 10;
/** A table with more engine columns than this has smaller headers and gaps. */
const MAX_SPACIOUS_COLUMNS = 7;

export const renderParagraph = (...content: MarkupContent[]): Markup => createHtmlElement('p', {}, content);
export const renderNote = (...content: MarkupContent[]): Markup => createHtmlElement('p', { class: 'note' }, content);
export const renderSmallText = (...content: MarkupContent[]): Markup => createHtmlElement('small', {}, content);
export const renderIsolatedText = (text: string): Markup => createHtmlElement('bdi', {}, text);

/** A heading that stays on one page with the start of what follows it. */
export function renderTitledBlock(title: MarkupContent, ...content: MarkupContent[]): Markup {
  return createHtmlElement('div', { class: 'part' }, createHtmlElement('h3', {}, title), content);
}

/** Transcript text in which markup tags are small and muted. */
export function renderTaggedText(text: string): MarkupContent {
  return splitAtTags(text).map((part, index) => (index % 2 === 0 ? part : renderSmallText(part)));
}

/** Draws `chart` at two widths, of which the style sheet shows one, because a scaled chart is illegible on a phone. */
export function renderFigure(chart: Chart, quote: boolean = false): Markup {
  const exportedChart = quote ? chart : { ...(chart.createQuoteFreeChart?.() ?? chart), notes: chart.notes };
  return createHtmlElement(
    'figure',
    {},
    [CHART_WIDTH, NARROW_CHART_WIDTH].map((width) => ({
      markup: chartToSvg(fitChart(exportedChart, width), { width, titled: false, quote: true }),
    })),
  );
}

export function renderEngineName(engine: PlannedEngine, label: string = getEngineLabel(engine)): Markup {
  const path = createHtmlElement('path', { d: getEngineMarkerPath(engine.index), fill: getEngineColor(engine.index) });
  const marker = createHtmlElement('svg', { viewBox: MARKER_VIEW_BOX, 'aria-hidden': 'true' }, path);
  // Browsers wrap after a hyphen, but not after an underscore.
  const parts = label.split(/(?<=_)/).map((part, index) => [index > 0 && { markup: '<wbr>' }, part]);
  return createHtmlElement('span', { class: 'engine' }, marker, createHtmlElement('bdi', {}, parts));
}

/** The first `textColumns` are words and the others figures. A row of one cell is a heading. */
export function renderTable(header: MarkupContent[], rows: MarkupContent[][], textColumns: number = 1): Markup {
  const getColumnClass = (column: number): string | undefined => (column < textColumns ? 'text' : undefined);
  const renderCell = (content: MarkupContent, column: number): Markup =>
    column === 0
      ? createHtmlElement('th', { scope: 'row', class: 'text' }, content)
      : createHtmlElement('td', { class: getColumnClass(column) }, content);
  const renderRow = (row: MarkupContent[]): Markup =>
    createHtmlElement(
      'tr',
      {},
      row.length > 1
        ? row.map(renderCell)
        : createHtmlElement('th', { colspan: header.length, class: 'text group' }, row),
    );
  const headerCells = header.map((content, column) =>
    createHtmlElement('th', { scope: 'col', class: getColumnClass(column) }, content),
  );
  return createHtmlElement(
    'div',
    // Focusable, so that the keyboard can scroll it.
    { class: 'table', tabindex: 0 },
    createHtmlElement(
      'table',
      {},
      createHtmlElement('thead', {}, createHtmlElement('tr', {}, headerCells)),
      createHtmlElement('tbody', {}, rows.map(renderRow)),
    ),
  );
}

export interface EngineTableRow {
  labels: MarkupContent[];
  /** Indexed by the engine's plan index, or by `cellIndex`. Absent in a heading row. */
  cells?: MarkupContent[];
}

/** A column for each of `columns`, in as many tables as it takes to fit on paper. `cellIndex` indexes a row's cells. */
export function renderEngineColumns(
  columns: { engine: PlannedEngine; cellIndex: number }[],
  header: MarkupContent[],
  rows: EngineTableRow[],
  textColumns: number = 1,
): Markup[] {
  const columnsPerTable = Math.ceil(columns.length / Math.ceil(columns.length / MAX_ENGINE_COLUMNS));
  return range(0, columns.length, columnsPerTable).map((start) => {
    const block = columns.slice(start, start + columnsPerTable);
    const table = renderTable(
      [...header, ...block.map(({ engine }) => renderEngineName(engine))],
      rows.map(({ labels, cells }) => [...labels, ...(cells ? block.map(({ cellIndex }) => cells[cellIndex]) : [])]),
      textColumns,
    );
    return createHtmlElement('div', { class: block.length > MAX_SPACIOUS_COLUMNS ? 'dense' : undefined }, table);
  });
}

/** A column for each engine of the plan, best first. */
export function renderEngineTables(
  { rankedEngines, scores }: ReportContext,
  header: MarkupContent[],
  rows: EngineTableRow[],
  textColumns: number = 1,
): Markup[] {
  const columns = rankedEngines.map((cellIndex) => ({ engine: scores.plan.engines[cellIndex]!, cellIndex }));
  return renderEngineColumns(columns, header, rows, textColumns);
}

/** Percentages with the best in bold, unless all read the same. */
export function renderRateCells(values: (number | null)[], better: Metric['better']): MarkupContent[] {
  const definedValues = values.filter((value) => value !== null);
  const best = formatPercent(better === 'lower' ? Math.min(...definedValues) : Math.max(...definedValues));
  const hasDifferentValues = definedValues.some((value) => formatPercent(value) !== best);
  return values
    .map(formatPercent)
    .map((text) => (hasDifferentValues && text === best ? createHtmlElement('b', {}, text) : text));
}
