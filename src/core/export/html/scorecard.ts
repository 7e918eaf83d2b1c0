import { sortByEngineRank } from '../../metrics/rank-engines';
import { formatCount, formatList, NO_VALUE } from '../../utils/format';
import { formatCost, formatPrice } from '../../scorecard/amounts';
import { getFeatureAnswer, getVendorRequirements, getVendor } from '../../scorecard/candidates';
import { createCostChart } from '../../scorecard/cost-chart';
import { describeDominance, projectCosts } from '../../scorecard/costs';
import { CRITERIA } from '../../scorecard/criteria';
import { describeWeightThresholds, formatScorecardPoints, SCORING_METHOD } from '../../scorecard/describe-ranking';
import type { EngineMeasurement } from '../../scorecard/measurements';
import { getCountedCriteria, type VendorRanking } from '../../scorecard/vendor-ranking';
import { formatFeatureAnswer } from '../tables/scorecard';
import { createHtmlElement, type MarkupContent } from './markup';
import {
  renderEngineName,
  renderEngineTables,
  renderFigure,
  renderIsolatedText,
  renderNote,
  renderParagraph,
  renderSmallText,
  renderTable,
  renderTitledBlock,
  type ReportContext,
  type ReportSection,
} from './elements';

function renderRankingTable(ranking: VendorRanking): MarkupContent {
  const activeCriteria = getCountedCriteria(ranking);
  if (activeCriteria.length === 0) return null;
  const rows = ranking.ranked.map(({ engine, total, points, values }) => [
    renderEngineName(engine),
    createHtmlElement('b', {}, formatScorecardPoints(total)),
    ...activeCriteria.map(({ criterion }) => [
      formatScorecardPoints(points[criterion.id]!),
      ' ',
      renderSmallText(criterion.format(values[criterion.id]!, ranking.scorecard.currency)),
    ]),
  ]);
  const heading = activeCriteria.map(({ criterion, maxPoints }) => [
    criterion.name,
    ' ',
    renderSmallText(`of ${formatScorecardPoints(maxPoints)}`),
  ]);
  return [
    createHtmlElement(
      'div',
      { class: 'stacked' },
      renderTable(['Engine', ['Points ', renderSmallText('of 100')], ...heading], rows),
    ),
    renderNote('Under each criterion’s points stands the value that earned them. ', SCORING_METHOD),
  ];
}

function renderRequirements({ scorecard, criteria, disqualified }: VendorRanking): MarkupContent {
  const labels = getVendorRequirements(
    scorecard,
    criteria.map(({ criterion }) => criterion),
  ).map(({ label }) => label);
  return [
    labels.length > 0 && renderParagraph(`Must-haves: ${formatList(labels)}.`),
    disqualified.map(({ engine, failureReasons }) =>
      renderParagraph(renderEngineName(engine), ` is ruled out. It fails: ${formatList(failureReasons)}.`),
    ),
  ];
}

function renderWeights(ranking: VendorRanking): MarkupContent {
  const rows = ranking.criteria
    .filter(({ weight, above }) => weight > 0 || above)
    .map((weighted) => [
      weighted.criterion.name,
      weighted.criterion.meaning,
      describeWeightThresholds(weighted, ranking),
      formatCount(weighted.weight),
    ]);
  return renderTitledBlock(
    'The weights',
    renderTable(['Criterion', 'Meaning', 'What would change the winner', 'Weight'], rows, 3),
  );
}

function renderCosts(
  { study, scores }: ReportContext,
  { scorecard }: VendorRanking,
  measurements: EngineMeasurement[],
): MarkupContent {
  const { currency, hoursPerMonth } = scorecard;
  const projected = sortByEngineRank(scores, projectCosts(measurements, study), ({ engine }) => engine.name);
  const chart = createCostChart(projected, scorecard);
  if (!chart) return null;
  const rows = projected.map((cost) => [
    renderEngineName(cost.engine),
    describeDominance(cost),
    cost.price === null ? NO_VALUE : formatPrice(cost.price, currency),
    ...(hoursPerMonth === null ? [] : [cost.monthlyCost === null ? NO_VALUE : formatCost(cost.monthlyCost, currency)]),
  ]);
  const monthlyHeader = hoursPerMonth === null ? [] : [`Per month, ${formatCount(hoursPerMonth)} hours`];
  return [
    renderTitledBlock(chart.title, renderNote('The lower left is best.'), renderFigure(chart)),
    renderTable(['Engine', 'On price and accuracy together', 'Price per hour', ...monthlyHeader], rows, 2),
  ];
}

function renderVendorAttributes(report: ReportContext, { scorecard }: VendorRanking): MarkupContent {
  const vendors = report.scores.plan.engines.map(({ name }) => getVendor(report.study, name));
  const enteredValues = CRITERIA.flatMap((criterion) => {
    const { id, name } = criterion;
    if (id !== 'turnaround' && id !== 'support') return [];
    return { name, answers: vendors.map(({ [id]: value }) => (value === null ? null : criterion.format(value, ''))) };
  });
  const features = scorecard.features.map((feature) => ({
    name: feature.name,
    answers: vendors.map((vendor) => formatFeatureAnswer(getFeatureAnswer(vendor, feature))),
  }));
  const rows = [...enteredValues, ...features]
    .filter(({ answers }) => answers.some(Boolean))
    .map(({ name, answers }) => ({
      labels: [renderIsolatedText(name)],
      cells: answers.map((answer) => answer ?? NO_VALUE),
    }));
  return rows.length > 0 && renderTitledBlock('What each vendor offers', renderEngineTables(report, ['Offer'], rows));
}

export function renderScorecardSection(
  report: ReportContext,
  ranking: VendorRanking,
  measurements: EngineMeasurement[],
): ReportSection {
  return {
    title: 'Vendor scorecard',
    content: [
      renderNote(
        'Prices, turnaround, support, features and weights are as the author entered them. The rest is measured.',
      ),
      renderRankingTable(ranking),
      renderRequirements(ranking),
      renderWeights(ranking),
      renderCosts(report, ranking, measurements),
      renderVendorAttributes(report, ranking),
    ],
  };
}
