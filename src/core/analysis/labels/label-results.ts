import { sum } from 'd3-array';
import { sortByEngineRank } from '../../metrics/rank-engines';
import type { Scores } from '../../metrics/scores';
import type { Labeling } from '../../model/labeling';
import { getFinalLabels } from '../../review/labeling/judgments';
import { estimateProportion, type ProportionEstimate } from '../../statistics/stratified-proportion';
import { toPlannedEngines } from '../../model/labels';
import type { PlannedEngine, Study } from '../../model/study';

export interface LabelEstimate extends ProportionEstimate {
  /** The sampled errors with the label. An unsettled disagreement is divided among the reviewers' labels. */
  sampleCount: number;
}

export interface EngineLabelResults {
  name: string;
  /** In the whole study, when the sample was drawn. */
  errorCount: number;
  errorRate: number;
  labeledCount: number;
  /** For each label of the scheme, its share of the engine's errors. */
  shares: LabelEstimate[];
  /** The error rate without the harmless labels. */
  harmfulErrorRate: ProportionEstimate;
}

/** Scales the labels from the sample to the study. Returns the engines that have a labeled error, in the sample's order. */
export function computeLabelResults(labeling: Labeling): EngineLabelResults[] {
  const { sample, scheme } = labeling;
  if (!sample) return [];
  const labelsByStratum = sample.strata.map((): string[][] => []);
  sample.items.forEach(({ stratum }, index) => {
    const labels = getFinalLabels(labeling, index);
    if (labels.length > 0) labelsByStratum[stratum]!.push(labels);
  });
  const harmlessNames = new Set(scheme.labels.filter(({ isHarmless }) => isHarmless).map(({ name }) => name));
  return sample.engines.flatMap(({ name, referenceWords }, engineIndex) => {
    const strata = sample.strata.flatMap(({ engine, errorCount }, index) =>
      engine === engineIndex ? { errorCount, items: labelsByStratum[index]! } : [],
    );
    const labeledCount = sum(strata, ({ items }) => items.length);
    if (labeledCount === 0 || referenceWords === 0) return [];
    const estimateShare = (isMatch: (label: string) => boolean): LabelEstimate => {
      const counts = strata.map(({ errorCount, items }) => ({
        populationSize: errorCount,
        sampleSize: items.length,
        matchCount: sum(items, (labels) => labels.filter(isMatch).length / labels.length),
      }));
      return { ...estimateProportion(counts)!, sampleCount: sum(counts, ({ matchCount }) => matchCount) };
    };
    const errorCount = sum(strata, (stratum) => stratum.errorCount);
    const errorRate = errorCount / referenceWords;
    const { value, low, high } =
      harmlessNames.size > 0 ? estimateShare((label) => !harmlessNames.has(label)) : { value: 1, low: 1, high: 1 };
    return {
      name,
      errorCount,
      errorRate,
      labeledCount,
      shares: scheme.labels.map((label) => estimateShare((other) => other === label.name)),
      harmfulErrorRate: { value: value * errorRate, low: low * errorRate, high: high * errorRate },
    };
  });
}

/** Returns `computeLabelResults` in the rank order of `scores`, which may be newer than the sample. */
export function rankLabelResults(labeling: Labeling, scores: Scores): EngineLabelResults[] {
  return sortByEngineRank(scores, computeLabelResults(labeling), ({ name }) => name);
}

/** Returns the study's engine called `name`, for its marker and short name. It may have been removed since the draw. */
export function findSampledEngine(study: Study, name: string): PlannedEngine {
  return (
    toPlannedEngines(study.engines).find((engine) => engine.name === name) ?? { name, index: study.engines.length }
  );
}

export const LABEL_RESULTS_METHOD =
  'Each share is of the engine’s word errors, scaled from the sample to the study, with its 95% interval. The figures describe the scores as they were when the sample was drawn.';
