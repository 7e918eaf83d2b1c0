import { computeLabelAgreement, describeAgreement } from '../../analysis/labels/label-agreement';
import { createLabelChart } from '../../analysis/labels/label-chart';
import {
  findSampledEngine,
  LABEL_RESULTS_METHOD,
  rankLabelResults,
  type EngineLabelResults,
} from '../../analysis/labels/label-results';
import { formatCompactInterval } from '../../analysis/significance/verdict';
import { getLabeling } from '../../review/labeling/judgments';
import type { ProportionEstimate } from '../../statistics/stratified-proportion';
import { formatCount, formatPercent } from '../../utils/format';
import {
  renderEngineColumns,
  renderFigure,
  renderIsolatedText,
  renderNote,
  renderParagraph,
  renderSmallText,
  type EngineTableRow,
  type ReportContext,
  type ReportSection,
} from './elements';
import { createHtmlElement, type MarkupContent } from './markup';

const renderEstimate = (estimate: ProportionEstimate): MarkupContent => [
  formatPercent(estimate.value),
  ' ',
  renderSmallText(formatCompactInterval(estimate)),
];

export function renderLabelSection({ study, scores }: ReportContext): ReportSection | null {
  const labeling = getLabeling(study);
  const results = rankLabelResults(labeling, scores);
  if (results.length === 0) return null;
  const { labels } = labeling.scheme;
  const agreement = computeLabelAgreement(labeling);
  const createRow = (label: string, renderCell: (result: EngineLabelResults) => MarkupContent): EngineTableRow => ({
    labels: [renderIsolatedText(label)],
    cells: results.map(renderCell),
  });
  const rows = [
    createRow('Labelled', ({ labeledCount }) => formatCount(labeledCount)),
    createRow('WER', ({ errorRate }) => formatPercent(errorRate)),
    ...(labels.some(({ isHarmless }) => isHarmless)
      ? [createRow('Without harmless', ({ harmfulErrorRate }) => renderEstimate(harmfulErrorRate))]
      : []),
    ...labels.map(({ name, isHarmless }, index) =>
      createRow(isHarmless ? `${name} (harmless)` : name, ({ shares }) => renderEstimate(shares[index]!)),
    ),
  ];
  const columns = results.map(({ name }, cellIndex) => ({ engine: findSampledEngine(study, name), cellIndex }));
  return {
    title: 'Labelled errors',
    content: [
      renderNote(LABEL_RESULTS_METHOD),
      createHtmlElement('div', { class: 'stacked' }, renderEngineColumns(columns, ['Label'], rows)),
      renderFigure(createLabelChart(results, labeling.scheme, study)),
      agreement && renderParagraph(describeAgreement(agreement)),
    ],
  };
}
