import {
  MAX_LABEL_COUNT,
  type Judgments,
  type LabeledSample,
  type Labeling,
  type LabelScheme,
} from '../../model/labeling';
import { InputError } from '../../utils/input-error';

type Label = LabelScheme['labels'][number];

const MAX_NAME_LENGTH = 60;

const SCHEME_HEADER = ['label', 'harmless'];

/** Returns the trimmed name of a label or a reviewer. Throws if it is empty or too long. */
export function parseName(text: string): string {
  const name = text.trim().replace(/\s+/g, ' ').normalize();
  if (name === '' || name.length > MAX_NAME_LENGTH)
    throw new InputError(`A name has 1 to ${MAX_NAME_LENGTH} characters; this one has ${name.length}.`);
  return name;
}

/** Appends the `labels` whose names the scheme lacks. */
export function addLabels(labeling: Labeling, labels: readonly Label[]): Labeling {
  const labelsByName = new Map(labeling.scheme.labels.map((label) => [label.name, label]));
  for (const label of labels) labelsByName.getOrInsert(label.name, label);
  if (labelsByName.size > MAX_LABEL_COUNT)
    throw new InputError(`The scheme would have ${labelsByName.size} labels; the maximum is ${MAX_LABEL_COUNT}.`);
  return { ...labeling, scheme: { ...labeling.scheme, labels: [...labelsByName.values()] } };
}

export function isLabelUsed(labeling: Labeling, name: string): boolean {
  return [labeling, ...(labeling.earlierSamples ?? [])]
    .flatMap(({ reviewers, resolutions }) => [resolutions, ...reviewers.map(({ judgments }) => judgments)])
    .some((judgments) => Object.values(judgments).some(({ label }) => label === name));
}

/** Replaces the scheme's labels with `labels`. Those in use stay, after the new ones. */
export function replaceLabels(labeling: Labeling, labels: readonly Label[]): Labeling {
  const usedLabels = labeling.scheme.labels.filter(({ name }) => isLabelUsed(labeling, name));
  return addLabels({ ...labeling, scheme: { ...labeling.scheme, labels: [] } }, [...labels, ...usedLabels]);
}

/** Renames a label in the scheme and in every judgment. An existing `newName` merges the two labels. */
export function renameLabel(labeling: Labeling, oldName: string, newName: string): Labeling {
  const renameJudgments = (judgments: Judgments): Judgments =>
    Object.fromEntries(
      Object.entries(judgments).map(([index, judgment]) => [
        index,
        judgment.label === oldName ? { ...judgment, label: newName } : judgment,
      ]),
    );
  const renameInSample = <Labels extends Omit<LabeledSample, 'sample'>>(labels: Labels): Labels => ({
    ...labels,
    reviewers: labels.reviewers.map((reviewer) => ({ ...reviewer, judgments: renameJudgments(reviewer.judgments) })),
    resolutions: renameJudgments(labels.resolutions),
  });
  return replaceLabels(
    { ...renameInSample(labeling), earlierSamples: labeling.earlierSamples?.map(renameInSample) ?? [] },
    labeling.scheme.labels.map((label) => (label.name === oldName ? { ...label, name: newName } : label)),
  );
}

/** Parses a table with a label's name in the first column and, optionally, whether it is harmless in the second. */
export function parseSchemeRows(rows: readonly (readonly string[])[]): Label[] {
  const body = /^labels?$/i.test(rows[0]?.[0] ?? '') ? rows.slice(1) : rows;
  if (body.length === 0) throw new InputError('The file has no labels.');
  return body.map(([name = '', harmless = '']) => ({
    name: parseName(name),
    isHarmless: /^(?:harmless|yes|y|true|x|1)$/i.test(harmless),
  }));
}

export function getSchemeRows({ labels }: LabelScheme): string[][] {
  return [SCHEME_HEADER, ...labels.map(({ name, isHarmless }) => [name, isHarmless ? 'yes' : 'no'])];
}
