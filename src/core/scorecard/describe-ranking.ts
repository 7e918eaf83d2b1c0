import { greatest, least } from 'd3-array';
import { getEngineLabel } from '../model/labels';
import { formatQuantity, formatCount, formatList } from '../utils/format';
import { findUnseparatedRivals } from './uncertain-lead';
import { formatCost } from './amounts';
import {
  getCountedCriteria,
  type RankedEngine,
  type VendorRanking,
  type WeightThreshold,
  type WeightedCriterion,
} from './vendor-ranking';

export function formatScorecardPoints(points: number): string {
  return points.toFixed(1);
}

const getLowercaseName = ({ criterion }: WeightedCriterion): string => criterion.name.toLowerCase();
const formatWeight = (weight: number): string => formatCount(Math.round(weight * 10) / 10);

function findLabel({ ranked }: VendorRanking, engineName: string): string {
  return getEngineLabel(ranked.find(({ engine }) => engine.name === engineName)!.engine);
}

function formatLabels(ranking: VendorRanking, engineNames: string[]): string {
  return formatList(
    engineNames.map((name) => findLabel(ranking, name)),
    4,
  );
}

/** Returns `ranking` without short names, so that its descriptions give each engine's full name. */
export function omitShortNames(ranking: VendorRanking): VendorRanking {
  const ranked = ranking.ranked.map((row) => ({ ...row, engine: { ...row.engine, shortName: undefined } }));
  return { ...ranking, ranked };
}

/** Why a criterion cannot be counted, to follow "Not counted: ". Null where it can. */
function getUncountedReason({ criterion, blankEngines }: WeightedCriterion, ranking: VendorRanking): string | null {
  if (blankEngines.length === 0) return null;
  if (criterion.id === 'features') return 'no feature is answered for every engine';
  if (blankEngines.length < ranking.ranked.length) return `blank for ${formatLabels(ranking, blankEngines)}`;
  return criterion.unmeasuredReason ?? 'nothing is entered';
}

/** How far this weight must move to change the winner. */
export function describeWeightThresholds(weighted: WeightedCriterion, ranking: VendorRanking): string {
  const reason = getUncountedReason(weighted, ranking);
  if (reason) return `Not counted: ${reason}.`;
  const describeThreshold = (word: string, threshold: WeightThreshold | null): string[] =>
    threshold ? [`${word} ${formatWeight(threshold.weight)}, ${findLabel(ranking, threshold.engine)} wins.`] : [];
  return (
    [...describeThreshold('Below', weighted.below), ...describeThreshold('Above', weighted.above)].join(' ') ||
    'No change at any weight.'
  );
}

function describeNearestThreshold(ranking: VendorRanking): string {
  const thresholds = ranking.criteria.flatMap((weighted) =>
    [weighted.below, weighted.above].flatMap((threshold) => (threshold ? [{ weighted, threshold }] : [])),
  );
  const nearest = least(thresholds, ({ weighted, threshold }) => Math.abs(threshold.weight - weighted.weight));
  if (!nearest) return 'No single weight changes the winner, wherever it is set.';
  const { weighted, threshold } = nearest;
  const direction = threshold === weighted.above ? 'rises from' : 'falls from';
  return `The closest call: ${findLabel(ranking, threshold.engine)} wins if the weight of ${getLowercaseName(weighted)} ${direction} ${formatWeight(weighted.weight)} past ${formatWeight(threshold.weight)}.`;
}

function describeMonthlyCost(
  { vendor: { price } }: RankedEngine,
  { scorecard: { hoursPerMonth, currency } }: VendorRanking,
): string[] {
  if (price === null || !hoursPerMonth) return [];
  return [
    `It would cost ${formatCost(price * hoursPerMonth, currency)} a month for ${formatQuantity(hoursPerMonth, 'hour')}.`,
  ];
}

/** The outcome in a few sentences, the main one first. */
export function describeRankingOutcome(ranking: VendorRanking): string[] {
  const [first, second] = ranking.ranked;
  const criteria = getCountedCriteria(ranking);
  if (!first) return ['No engine meets every must-have.'];
  const leader = getEngineLabel(first.engine);
  if (!second) {
    const qualifier = ranking.disqualified.length > 0 ? 'that no must-have rules out' : 'in the study';
    return [`${leader} is the only engine ${qualifier}.`, ...describeMonthlyCost(first, ranking)];
  }
  if (criteria.length === 0) return ['Nothing is ranked, because no criterion that has values has a weight.'];
  const score = `${formatScorecardPoints(first.total)} points out of 100`;
  if (second.rank === 1) {
    const tied = ranking.ranked.filter(({ rank }) => rank === 1).map(({ engine }) => engine.name);
    return [`${formatLabels(ranking, tied)} tie on the scorecard, with ${score}.`];
  }
  const getPointDifference = ({ criterion: { id } }: WeightedCriterion): number =>
    first.points[id]! - second.points[id]!;
  const margin = first.total - second.total;
  const rivals = findUnseparatedRivals(ranking);
  return [
    rivals.length > 0
      ? `No safe winner: ${leader} ranks first, but its lead over ${rivals.length === 1 ? formatLabels(ranking, rivals) : `${rivals.length} others`} could be chance.`
      : `${leader} ranks first on the scorecard, with ${score}.`,
    `It leads ${getEngineLabel(second.engine)} by ${margin < 0.05 ? 'less than 0.1' : formatScorecardPoints(margin)} points, and gains most on ${getLowercaseName(greatest(criteria, getPointDifference)!)}.`,
    ...(rivals.length > 1 ? [`Too close to call: ${formatLabels(ranking, rivals)}.`] : []),
    ...describeMonthlyCost(first, ranking),
    describeNearestThreshold(ranking),
    ...(first.values.failures ? [`${leader} failed ${formatQuantity(first.values.failures, 'recording')}.`] : []),
  ];
}

/** Describes what could change the outcome: blank values. */
export function describeRankingCaveats(ranking: VendorRanking): string[] {
  const { ranked, criteria, scorecard, countedFeatures } = ranking;
  const incompleteCriteria = criteria.filter(({ weight, blankEngines }) => weight > 0 && blankEngines.length > 0);
  const emptyCriteria = incompleteCriteria.filter(
    ({ criterion, blankEngines }) => !criterion.unmeasuredReason && blankEngines.length === ranked.length,
  );
  const partialCriteria = incompleteCriteria.filter(({ blankEngines }) => blankEngines.length < ranked.length);
  const lines = partialCriteria.map(
    (weighted) =>
      `${weighted.criterion.name} is counted for no engine, because it is ${getUncountedReason(weighted, ranking)}.`,
  );
  if (emptyCriteria.length > 0)
    lines.push(`Not counted until filled in for every engine: ${formatList(emptyCriteria.map(getLowercaseName))}.`);
  const unansweredFeatures = scorecard.features
    .filter((feature) => !countedFeatures.includes(feature))
    .map(({ name }) => name);
  if (unansweredFeatures.length > 0 && countedFeatures.length > 0 && (scorecard.weights.features ?? 0) > 0)
    lines.push(`Features not counted until answered for every engine: ${formatList(unansweredFeatures, 8)}.`);
  for (const { engine, unconfirmedRequirements, rank } of ranked)
    if (rank === 1 && unconfirmedRequirements.length > 0)
      lines.push(`Must-haves still to confirm for ${getEngineLabel(engine)}: ${formatList(unconfirmedRequirements)}.`);
  return lines;
}

export const SCORING_METHOD =
  'On each criterion the best engine gets all the points and the others get them in proportion: twice the errors or twice the price earns half. Where the best is zero, points fall evenly to none for the worst.';
