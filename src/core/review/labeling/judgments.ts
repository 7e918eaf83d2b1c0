import { DEFAULT_LABELING, type Judgment, type Labeling, type Reviewer } from '../../model/labeling';
import { EMPTY_REVIEW } from '../../model/review';
import type { Study } from '../../model/study';

export function getLabeling({ review }: Study): Labeling {
  return review?.labeling ?? DEFAULT_LABELING;
}

export function updateLabeling(study: Study, update: (labeling: Labeling) => Labeling): Study {
  return { ...study, review: { ...(study.review ?? EMPTY_REVIEW), labeling: update(getLabeling(study)) } };
}

/** Returns the reviewer called `name`, or a new one without labels. */
export function getReviewer({ reviewers }: Labeling, name: string): Reviewer {
  return reviewers.find((reviewer) => reviewer.name === name) ?? { name, judgments: {}, corrections: [] };
}

export function setReviewer(labeling: Labeling, reviewer: Reviewer): Labeling {
  const index = labeling.reviewers.findIndex(({ name }) => name === reviewer.name);
  return {
    ...labeling,
    reviewers: index < 0 ? [...labeling.reviewers, reviewer] : labeling.reviewers.with(index, reviewer),
  };
}

/** Sets the active reviewer's judgment of item `index`, or removes it if `judgment` is null. */
export function setJudgment(labeling: Labeling, index: number, judgment: Judgment | null): Labeling {
  const reviewer = getReviewer(labeling, labeling.activeReviewer);
  const { [index]: _, ...otherJudgments } = reviewer.judgments;
  return setReviewer(labeling, {
    ...reviewer,
    judgments: judgment ? { ...otherJudgments, [index]: judgment } : otherJudgments,
  });
}

export function countJudgments({ judgments }: Pick<Reviewer, 'judgments'>): number {
  return Object.keys(judgments).length;
}

export function hasJudgments({ reviewers }: Labeling): boolean {
  return reviewers.some((reviewer) => countJudgments(reviewer) > 0);
}

/** Returns the first item from `start` on, wrapping around, that the active reviewer has not labeled, or -1. */
export function findUnlabeledItem(labeling: Labeling, start: number = 0): number {
  const itemCount = labeling.sample?.items.length ?? 0;
  const { judgments } = getReviewer(labeling, labeling.activeReviewer);
  for (let offset = 0; offset < itemCount; offset++)
    if (!judgments[(start + offset) % itemCount]) return (start + offset) % itemCount;
  return -1;
}

/** Returns each reviewer's label of item `index`, without those who have given none. */
export function getItemLabels({ reviewers }: Labeling, index: number): string[] {
  return reviewers.flatMap(({ judgments }) => judgments[index]?.label ?? []);
}

/** Returns the indexes of the items that reviewers labeled differently. */
export function findDisagreements(labeling: Labeling): number[] {
  return [...(labeling.sample?.items.keys() ?? [])].filter((index) => new Set(getItemLabels(labeling, index)).size > 1);
}

/** Returns the labels that count for item `index`: its resolution if the reviewers disagree, or else theirs. */
export function getFinalLabels(labeling: Labeling, index: number): string[] {
  const labels = getItemLabels(labeling, index);
  const resolution = labeling.resolutions[index];
  return resolution && new Set(labels).size > 1 ? [resolution.label] : labels;
}
