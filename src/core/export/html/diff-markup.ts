import { range } from 'd3-array';
import { detectRowDirection, detectTextDirection } from '../../analysis/diff/direction';
import { getInlineSpans } from '../../analysis/diff/inline';
import { getRowRanges } from '../../analysis/diff/row-layout';
import type { DiffSpan } from '../../analysis/diff/diff-span';
import { createDiffRows, createRowHeader } from '../../analysis/diff/rows';
import type { ComparedBatch, Comparison } from '../../comparison/comparison';
import { createHtmlElement, type MarkupContent } from './markup';

export function renderDiffSpanMarkup({ text, edit, side, isAnnotation, ignored }: DiffSpan): MarkupContent {
  if (!edit) return isAnnotation ? null : ignored ? createHtmlElement('span', { class: 'muted' }, text) : text;
  return createHtmlElement(side === 'reference' ? 'del' : 'ins', { class: edit }, isAnnotation ? ` (${text})` : text);
}

function renderRows(comparison: Comparison, limit: number | null): string {
  const { tag, spaced } = comparison.normalizer.language;
  const rowsWithErrors = range(getRowRanges(comparison).length)
    .map((index) => createRowHeader(comparison, index))
    .filter(({ errorCount }) => errorCount > 0);
  if (rowsWithErrors.length === 0) return '';
  const selectedRows =
    limit === null ? rowsWithErrors : rowsWithErrors.sort((a, b) => b.errorCount - a.errorCount).slice(0, limit);
  const rows = createDiffRows(comparison, { indexes: selectedRows.map(({ index }) => index).sort((a, b) => a - b) });
  const direction = detectTextDirection(comparison.reference.transcript.text);
  return createHtmlElement(
    'ol',
    { class: 'diff', lang: tag, dir: direction },
    rows.map((row) => {
      const spans = getInlineSpans(row, spaced).map(renderDiffSpanMarkup);
      const text = createHtmlElement('div', { dir: detectRowDirection(row.reference, direction) }, spans);
      return createHtmlElement('li', { value: row.index + 1 }, text);
    }),
  ).markup;
}

/** For each recording and engine, the HTML of its sentences with errors: all, or the `limit` with the most. */
export function renderDiffMarkup({ recordings }: ComparedBatch, { limit }: { limit: number | null }): string[][] {
  return recordings.map(({ comparisons }) => comparisons.map((comparison) => renderRows(comparison, limit)));
}
