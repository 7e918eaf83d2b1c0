import * as names from '../formats/name-patterns';
import { getFuzzyKey } from './ids';
import { splitName } from './name-affixes';
import { generateWordRuns } from './name-search';
import type { PathParts } from './reference-markers';

/** A path in which `label` marks a reference. */
interface LabeledPath {
  index: number;
  label: string;
  isDirectory: boolean;
  /** Returns the path with `name` instead of the label. */
  relabel: (name: string) => PathParts;
}

function findLabel(path: PathParts, index: number): LabeledPath | undefined {
  const isLabel = (name: string): boolean => names.isReferenceLabel(names.toNameKey(name));
  const [fileName, directoryIndex] = [path.at(-1)!, path.slice(0, -1).findLastIndex(isLabel)];
  if (directoryIndex >= 0)
    return {
      index,
      label: path[directoryIndex]!,
      isDirectory: true,
      relabel: (name) => path.with(directoryIndex, name),
    };
  if (!isLabel(fileName)) return undefined;
  const { run, remainder } = generateWordRuns(fileName).find(
    (candidate) => fileName.endsWith(candidate.run) && names.STARTS_WITH_REFERENCE.test(names.toNameKey(candidate.run)),
  ) ?? { run: fileName, remainder: '' };
  return {
    index,
    label: run,
    isDirectory: false,
    relabel: (name) => path.with(-1, remainder ? `${remainder}_${name}` : name),
  };
}

/**
 * Creates a test of whether the rest of a label also occurs in the unlabeled `paths`. Beside `aws_noisy`, `ref_noisy`
 * names a recording or a test set, even if `ref_clean` has the same words.
 */
function createQualifierTest(paths: PathParts[]): (labeledPath: LabeledPath) => boolean {
  const directoryWords = new Set([...new Set(paths.flatMap((path) => path.slice(0, -1)))].flatMap(splitName));
  const fileWords = new Set(paths.flatMap((path) => splitName(path.at(-1)!)));
  return ({ label, isDirectory, relabel }) => {
    const qualifier = splitName(label).filter((word) => !names.REFERENCE_NAME.test(word));
    // In `call1.ref2` the recording is already named.
    if (qualifier.length === 0 || (!isDirectory && relabel('').at(-1))) return false;
    return qualifier.every((word) => (isDirectory ? directoryWords : fileWords).has(word));
  };
}

/** The plain name comes first, then a verbatim transcript, because it has every word. */
function compareReferenceLabels(first: string, second: string): number {
  const getRank = (label: string): number => {
    const key = names.toNameKey(label);
    return names.REFERENCE_NAME.test(key) ? 0 : /(?<!non ?|clean )verbatim/.test(key) ? 1 : 2;
  };
  return getRank(first) - getRank(second) || first.localeCompare(second, 'en', { numeric: true });
}

/**
 * Finds several references of the same recordings, as in `reference_verbatim/a` and `reference_clean/a`. Returns
 * `paths` with only the first marked as a reference, and the label of each file of the others.
 */
export function findAdditionalReferences(
  paths: PathParts[],
  areSameRecording: (firstIndex: number, secondIndex: number) => boolean,
): { paths: PathParts[]; labelByIndex: Map<number, string> } {
  const labeledPaths = paths.flatMap((path, index) => findLabel(path, index) ?? []);
  const groups = [
    ...Map.groupBy(labeledPaths, ({ relabel }) => relabel('').map(getFuzzyKey).join('/')).values(),
  ].filter((group) => group.length > 1);
  const labeledIndexes = new Set(labeledPaths.map(({ index }) => index));
  const isQualified = createQualifierTest(
    groups.length > 0 ? paths.filter((_, index) => !labeledIndexes.has(index)) : [],
  );
  const parallelLabels = new Set<string>();
  for (const [first, ...others] of groups as [LabeledPath, ...LabeledPath[]][]) {
    for (const other of others) {
      const isRecorded =
        other.label === first.label || (parallelLabels.has(other.label) && parallelLabels.has(first.label));
      if (isRecorded || (isQualified(first) && isQualified(other))) continue;
      if (areSameRecording(first.index, other.index)) parallelLabels.add(first.label).add(other.label);
    }
  }
  const [firstLabel] = [...parallelLabels].sort(compareReferenceLabels);
  const result = { paths: [...paths], labelByIndex: new Map<number, string>() };
  for (const { index, label, relabel } of labeledPaths) {
    if (!parallelLabels.has(label)) continue;
    result.paths[index] = relabel(label === firstLabel ? 'reference' : 'additional');
    if (label !== firstLabel) result.labelByIndex.set(index, label);
  }
  return result;
}
