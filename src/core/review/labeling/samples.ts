import type { ErrorSample, Judgments, LabeledSample, Labeling, SampleItem } from '../../model/labeling';
import { hasJudgments } from './judgments';

function getItemKey({ engines, strata }: ErrorSample, item: SampleItem): string {
  const { name } = engines[strata[item.stratum]!.engine]!;
  return JSON.stringify([name, item.recording, item.hypothesisOffset, item.referenceText]);
}

/** Whether two samples have the same errors in the same order, so that their labels share indexes. */
export function areSamplesEqual(first: ErrorSample, second: ErrorSample): boolean {
  return (
    first.items.length === second.items.length &&
    first.items.every((item, index) => getItemKey(first, item) === getItemKey(second, second.items[index]!))
  );
}

/** Returns the samples that have labels, newest first. */
function listLabeledSamples(labeling: Labeling): LabeledSample[] {
  const { sample, reviewers, resolutions, earlierSamples = [] } = labeling;
  if (!sample || !hasJudgments(labeling)) return earlierSamples;
  const current = { sample, reviewers: reviewers.map(({ name, judgments }) => ({ name, judgments })), resolutions };
  return [current, ...earlierSamples];
}

/** Returns `sample` with the labels that its errors have in the newest of `sources` that holds them. */
function copyLabels(sample: ErrorSample, sources: LabeledSample[], reviewerNames: string[]): LabeledSample {
  // Adjacent deletions of one word differ only in their reference offsets.
  const getKey = (owner: ErrorSample, item: SampleItem): string =>
    JSON.stringify([getItemKey(owner, item), item.referenceOffset, item.hypothesisText]);
  const origins = new Map<string, [LabeledSample, number]>();
  for (const source of sources)
    source.sample.items.forEach((item, index) => origins.getOrInsert(getKey(source.sample, item), [source, index]));
  const itemOrigins = sample.items.map((item) => origins.get(getKey(sample, item)));
  const copyJudgments = (select: (source: LabeledSample) => Judgments | undefined): Judgments =>
    Object.fromEntries(
      itemOrigins.flatMap((origin, index) => {
        const judgment = origin && select(origin[0])?.[origin[1]];
        return judgment ? [[index, judgment]] : [];
      }),
    );
  return {
    sample,
    reviewers: reviewerNames.map((name) => ({
      name,
      judgments: copyJudgments(({ reviewers }) => reviewers.find((reviewer) => reviewer.name === name)?.judgments),
    })),
    resolutions: copyJudgments(({ resolutions }) => resolutions),
  };
}

/**
 * Makes `sample` the current one, and moves a labeled current one to `earlierSamples`. A sample that was labeled before
 * gets its own labels back; a new one gets those of the errors that it shares with the others.
 */
export function replaceSample(labeling: Labeling, sample: ErrorSample): Labeling {
  const sources = listLabeledSamples(labeling);
  const names = labeling.reviewers.map(({ name }) => name);
  const labels = sources.find((source) => areSamplesEqual(source.sample, sample)) ?? copyLabels(sample, sources, names);
  const reviewers = new Map(labeling.reviewers.map((reviewer) => [reviewer.name, { ...reviewer, judgments: {} }]));
  for (const { name, judgments } of labels.reviewers)
    reviewers.set(name, { name, judgments, corrections: reviewers.get(name)?.corrections ?? [] });
  return {
    ...labeling,
    sample,
    reviewers: [...reviewers.values()],
    resolutions: labels.resolutions,
    earlierSamples: sources.filter((source) => source !== labels),
  };
}
