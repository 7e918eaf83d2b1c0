import { sum } from 'd3-array';
import {
  getCountedCriteria,
  TIE_TOLERANCE,
  type RankedEngine,
  type VendorRanking,
  type WeightedCriterion,
} from './vendor-ranking';

/**
 * The points by which `winner` is sure to lead `rival` on one criterion. A measured difference that is not significant
 * is taken at the rival's end of its interval, and never counts for the winner.
 */
function computeSureLead(
  { criterion: { id }, maxPoints }: WeightedCriterion,
  winner: RankedEngine,
  rival: RankedEngine,
): number {
  const lead = winner.points[id]! - rival.points[id]!;
  const tests = winner.tests.get(id);
  const test = tests?.get(rival.engine.name);
  if (!tests || test?.distinct) return lead;
  const maxValue = Math.max(winner.values[id]!, rival.values[id]!);
  const marginShare = test && maxValue > 0 ? Math.min(1, test.margin / maxValue) : 0;
  return Math.min(0, lead - maxPoints * marginShare);
}

/** Returns the names of the engines that sampling error could put level with the first, or ahead of it. */
export function findUnseparatedRivals(ranking: VendorRanking): string[] {
  const [winner, ...rivals] = ranking.ranked;
  return rivals
    .filter(
      (rival) =>
        sum(getCountedCriteria(ranking), (weighted) => computeSureLead(weighted, winner!, rival)) <= TIE_TOLERANCE,
    )
    .map(({ engine }) => engine.name);
}
