import { sum } from 'd3-array';
import type { Study } from '../model/study';
import { createVendorCandidates, getFeatureAnswer, getScorecard, type VendorCandidate } from './candidates';
import { getCriteria, type Criterion } from './criteria';
import type { EngineMeasurement } from './measurements';
import { MAX_CRITERION_WEIGHT, type CriterionId, type VendorFeature, type Scorecard } from '../model/scorecard';

export interface RankedEngine extends VendorCandidate {
  /** From 1; engines that tie share a rank. */
  rank: number;
  /** Out of 100. */
  total: number;
  /** What each counted criterion adds to the total. */
  points: Partial<Record<CriterionId, number>>;
}

/** The weight beyond which another engine wins, with all other weights unchanged. */
export interface WeightThreshold {
  weight: number;
  engine: string;
}

export interface WeightedCriterion {
  criterion: Criterion;
  weight: number;
  /** The maximum points, out of 100. Zero if the criterion is not counted. */
  maxPoints: number;
  /** Eligible engines that have no value. If there are any, the criterion is not counted. */
  blankEngines: string[];
  below: WeightThreshold | null;
  above: WeightThreshold | null;
}

export interface VendorRanking {
  scorecard: Scorecard;
  criteria: WeightedCriterion[];
  /** Best first. */
  ranked: RankedEngine[];
  disqualified: VendorCandidate[];
  /** The features answered for every eligible engine. */
  countedFeatures: VendorFeature[];
}

/** Sums closer than this differ only by rounding. */
export const TIE_TOLERANCE = 1e-9;

/**
 * Scales `values` in proportion to the best, as in public tenders. Scaling the worst to 0 would make a negligible gap
 * decisive, and would let a poor engine determine the order of the good ones.
 */
function normalizeValues(values: number[], better: Criterion['better']): number[] {
  const [minValue, maxValue] = [Math.min(...values), Math.max(...values)];
  return values.map((value) => {
    if (maxValue === 0) return 1;
    if (better === 'higher') return value / maxValue;
    // A ratio to zero is degenerate: next to a free engine, every paid one would score 0.
    return minValue === 0 ? 1 - value / maxValue : minValue / value;
  });
}

/**
 * `totalMargins` is the winner's margin over each engine in weighted normalized value; `criterionMargins` is its margin
 * in this criterion's normalized value.
 */
function findWeightThresholds(
  weight: number,
  totalMargins: number[],
  criterionMargins: number[],
  engines: VendorCandidate[],
): Pick<WeightedCriterion, 'below' | 'above'> {
  const crossings = engines
    .map(({ engine }, index) => ({
      engine: engine.name,
      weight: weight - totalMargins[index]! / criterionMargins[index]!,
      margin: criterionMargins[index]!,
    }))
    .filter(
      (crossing) =>
        Math.abs(crossing.margin) > TIE_TOLERANCE &&
        crossing.weight > TIE_TOLERANCE &&
        crossing.weight < MAX_CRITERION_WEIGHT,
    )
    .sort((a, b) => a.weight - b.weight);
  const toThreshold = (crossing?: WeightThreshold): WeightThreshold | null =>
    crossing ? { weight: crossing.weight, engine: crossing.engine } : null;
  return {
    below: toThreshold(crossings.findLast(({ margin }) => margin > 0)),
    above: toThreshold(crossings.find(({ margin }) => margin < 0)),
  };
}

/** Like recordings, a criterion counts only if every eligible engine has a value: a blank is never a zero. */
export function rankVendors(measurements: readonly EngineMeasurement[], study: Study): VendorRanking {
  const scorecard = getScorecard(study);
  const candidates = createVendorCandidates(measurements, study);
  const passing = candidates.filter(({ failedRequirements }) => failedRequirements.length === 0);
  const countedFeatures = scorecard.features.filter((feature) =>
    passing.every(({ vendor }) => getFeatureAnswer(vendor, feature) !== null),
  );
  const eligible = passing.map((candidate): VendorCandidate => {
    const supportedFeatures = countedFeatures.filter((feature) => getFeatureAnswer(candidate.vendor, feature));
    return {
      ...candidate,
      values: { ...candidate.values, features: countedFeatures.length > 0 ? supportedFeatures.length : null },
    };
  });

  const speakerMetric = measurements[0]?.speakerMetric;
  const ratedCriteria = getCriteria(measurements[0]?.values).map((definition) => {
    const criterion =
      definition.id === 'speakers' && speakerMetric
        ? { ...definition, meaning: `${speakerMetric.name} (${speakerMetric.shortName})` }
        : definition;
    const { id, better } = criterion;
    const blankEngines = eligible
      .filter(({ values }) => (values[id] ?? null) === null)
      .map(({ engine }) => engine.name);
    const criterionValues = eligible.map(({ values }) => values[id]!);
    const normalized =
      blankEngines.length === 0 && eligible.length > 0 ? normalizeValues(criterionValues, better) : null;
    return { criterion, weight: scorecard.weights[id] ?? 0, blankEngines, normalized };
  });
  const activeCriteria = ratedCriteria.filter(({ normalized, weight }) => normalized && weight > 0);
  const totalWeight = sum(activeCriteria, ({ weight }) => weight);
  const pointScale = totalWeight > 0 ? 100 / totalWeight : 0;
  const sums = eligible.map((_, index) =>
    sum(activeCriteria, ({ weight, normalized }) => weight * normalized![index]!),
  );
  const winnerIndex = sums.indexOf(Math.max(...sums));
  const computeMargins = (values: number[]): number[] => values.map((value) => values[winnerIndex]! - value);

  return {
    scorecard,
    countedFeatures,
    disqualified: candidates.filter(({ failedRequirements }) => failedRequirements.length > 0),
    criteria: ratedCriteria.map(({ normalized, ...fields }) => ({
      ...fields,
      maxPoints: normalized ? fields.weight * pointScale : 0,
      ...(normalized && totalWeight > 0
        ? findWeightThresholds(fields.weight, computeMargins(sums), computeMargins(normalized), eligible)
        : { below: null, above: null }),
    })),
    ranked: eligible
      .map((candidate, index) => ({
        ...candidate,
        rank: 1 + sums.filter((other) => other > sums[index]! + TIE_TOLERANCE).length,
        total: sums[index]! * pointScale,
        points: Object.fromEntries(
          activeCriteria.map(({ criterion, weight, normalized }) => [
            criterion.id,
            weight * normalized![index]! * pointScale,
          ]),
        ),
      }))
      .sort((a, b) => a.rank - b.rank),
  };
}

export function getCountedCriteria({ criteria }: VendorRanking): WeightedCriterion[] {
  return criteria.filter(({ maxPoints }) => maxPoints > 0);
}
