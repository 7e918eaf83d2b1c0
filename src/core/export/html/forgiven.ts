import { getForgivenRowKey, type ForgivenGroup } from '../../analysis/forgiven/forgiven-rows';
import { countForgivenDifferencesJob, findForgivenExamplesJob } from '../../analysis/forgiven/jobs';
import { getCauseLabel } from '../../normalization/rules/registry';
import { formatCount, NO_VALUE } from '../../utils/format';
import {
  renderEngineTables,
  renderIsolatedText,
  renderNote,
  renderTable,
  renderTaggedText,
  renderTitledBlock,
  type ReportContext,
  type ReportSection,
} from './elements';
import { createHtmlElement, type MarkupContent } from './markup';

const MAX_ROWS_PER_RULE = 3;

const formatCounts = (counts: number[]): string[] => counts.map((count) => (count > 0 ? formatCount(count) : NO_VALUE));

async function renderExamples(report: ReportContext, groups: ForgivenGroup[]): Promise<MarkupContent> {
  const rows = groups.flatMap((group) => group.rows.slice(0, MAX_ROWS_PER_RULE));
  const examplesByKey = await report.runner.analyze(findForgivenExamplesJob, report.scores.plan, {
    keys: rows.map(getForgivenRowKey),
    maxCount: 1,
  });
  const lines = rows.map((row) => {
    const { before, after } = examplesByKey.get(getForgivenRowKey(row))![0]!;
    const texts = [row.referenceText, row.hypothesisText].map((text) => renderIsolatedText(text || '(nothing)'));
    const context = renderTaggedText(before + (row.referenceText || row.hypothesisText) + after);
    return [
      getCauseLabel(row.cause),
      [texts[0], ' = ', texts[1]],
      createHtmlElement('bdi', { class: 'muted' }, context),
      formatCount(row.total),
    ];
  });
  return renderTitledBlock(
    'The most frequent under each rule',
    createHtmlElement(
      'div',
      { class: 'quotes' },
      renderTable(['Rule', 'Reference = engine', 'First context', 'All engines'], lines, 3),
    ),
  );
}

export async function renderForgivenSection(report: ReportContext): Promise<ReportSection | null> {
  const groups = await report.runner.analyze(countForgivenDifferencesJob, report.scores.plan, null);
  if (groups.length === 0) return null;
  return {
    title: 'Forgiven differences',
    content: [
      renderNote(
        'How often each rule kept a difference between the reference and an engine from counting as an error.',
      ),
      renderEngineTables(
        report,
        ['Rule'],
        groups.map(({ cause, counts }) => ({ labels: [getCauseLabel(cause)], cells: formatCounts(counts) })),
      ),
      report.quote && (await renderExamples(report, groups)),
    ],
  };
}
