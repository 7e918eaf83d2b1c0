import type { Labeling, Reviewer } from '../../model/labeling';
import { countJudgments, getItemLabels } from '../../review/labeling/judgments';
import { computeCohenKappa, computeKrippendorffAlpha, computeRawAgreement } from '../../statistics/agreement';
import { formatPercent, formatQuantity } from '../../utils/format';

export interface LabelAgreement {
  /** The reviewers who have labeled anything. */
  reviewers: Reviewer[];
  /** The errors that at least two of them labeled. */
  itemCount: number;
  rawAgreement: number;
  coefficientName: string;
  /** Null if only one label was used. */
  coefficient: number | null;
}

/** Measures agreement on the reviewers' own labels, before any was settled. Null if no error has two labels. */
export function computeLabelAgreement(labeling: Labeling): LabelAgreement | null {
  const reviewers = labeling.reviewers.filter((reviewer) => countJudgments(reviewer) > 0);
  const units = (labeling.sample?.items ?? [])
    .map((_, index) => getItemLabels(labeling, index))
    .filter((labels) => labels.length > 1);
  if (units.length === 0) return null;
  const isPair = reviewers.length === 2;
  return {
    reviewers,
    itemCount: units.length,
    rawAgreement: computeRawAgreement(units),
    coefficientName: isPair ? 'Cohen’s kappa' : 'Krippendorff’s alpha',
    coefficient: (isPair ? computeCohenKappa : computeKrippendorffAlpha)(units),
  };
}

export function describeAgreement({
  reviewers,
  itemCount,
  rawAgreement,
  coefficientName,
  coefficient,
}: LabelAgreement): string {
  const value =
    coefficient === null
      ? 'is not defined, since only one label was used'
      : `is ${coefficient.toFixed(3).replace('-', '−')}`;
  return `${reviewers.length} reviewers agree on ${formatPercent(rawAgreement)} of ${formatQuantity(itemCount, 'error')}. ${coefficientName} ${value}.`;
}

/** Counts the errors that `first` gave `firstLabel` and `second` gave `secondLabel`. */
export function countLabelPair(first: Reviewer, second: Reviewer, firstLabel: string, secondLabel: string): number {
  return Object.entries(first.judgments).filter(
    ([index, { label }]) => label === firstLabel && second.judgments[index]?.label === secondLabel,
  ).length;
}
