import type { CriterionId } from '../model/scorecard';
import type { Study } from '../model/study';
import { getScorecard } from './candidates';
import { getKeywordCriterionId, isKeywordCriterionId } from './criteria';
import type { EngineMeasurement } from './measurements';

interface RankingInput {
  measurements: EngineMeasurement[];
  study: Study;
}

/** Replaces the names of keyword groups, which may be words of a transcript, with "group 1" and so on. */
export function anonymizeKeywordGroups({ measurements, study }: RankingInput): RankingInput {
  const groupIds = Object.keys(measurements[0]?.values ?? {}).filter(isKeywordCriterionId);
  const anonymizeId = (id: string): CriterionId =>
    isKeywordCriterionId(id) ? getKeywordCriterionId(`group ${groupIds.indexOf(id) + 1}`) : (id as CriterionId);
  const anonymizeKeys = <Values extends object>(values: Values): Values =>
    Object.fromEntries(Object.entries(values).map(([id, value]) => [anonymizeId(id), value])) as Values;
  const scorecard = getScorecard(study);
  return {
    measurements: measurements.map(({ values, tests, ...fields }) => ({
      ...fields,
      values: anonymizeKeys(values),
      tests: new Map(tests.entries().map(([id, engineTests]) => [anonymizeId(id), engineTests])),
    })),
    study: {
      ...study,
      scorecard: { ...scorecard, weights: anonymizeKeys(scorecard.weights), limits: anonymizeKeys(scorecard.limits) },
    },
  };
}
