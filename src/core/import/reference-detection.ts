import { getFuzzyKey } from './ids';
import { getCommonPrefixLength, type LayoutFile } from './layout-file';
import { generateWordRuns } from './name-search';
import { DEFINITE_REFERENCE_MARKERS, LIKELY_REFERENCE_MARKERS, type PathParts } from './reference-markers';

/** Returns, per file, its path without the reference marker, or undefined if it is not a reference. */
export function findReferences(
  files: LayoutFile[],
  paths: PathParts[],
  existingIds: string[],
): (PathParts | undefined)[] {
  const depth = getCommonPrefixLength(paths, 1);
  const relativePaths = paths.map((path) => path.slice(depth));
  const existingIdKeys = new Set(existingIds.map(getFuzzyKey));
  const isExistingId = (path: PathParts): boolean => existingIdKeys.has(getFuzzyKey(path.at(-1)!));
  const applyMarkers = (
    markerResults: typeof DEFINITE_REFERENCE_MARKERS,
    inputPaths: PathParts[],
  ): (PathParts | undefined)[][] =>
    markerResults.map((stripMarker) =>
      inputPaths.map((path) => {
        const unmarked = stripMarker(path);
        return unmarked?.at(-1) !== path.at(-1) && isExistingId(path) ? undefined : unmarked;
      }),
    );
  const selectReferences = (predicate: (file: LayoutFile, index: number) => unknown): (PathParts | undefined)[] =>
    files.map((file, index) =>
      predicate(file, index) ? relativePaths[index]!.slice(relativePaths[index]!.length > 1 ? 1 : 0) : undefined,
    );
  const stems = new Set(relativePaths.map((path) => getFuzzyKey(path.join('/'))));
  const findEmbeddedStems = (): Set<string> =>
    new Set(
      relativePaths
        .flatMap((path) => [...generateWordRuns(path.join('/'))].map(({ run }) => getFuzzyKey(run)))
        .filter((run) => stems.has(run)),
    );

  // In `score speech.txt gold_rush.txt` the argument order decides; `score call1.aws.txt call1.ref.txt` came from a
  // wildcard.
  const overridesArgumentOrder = (markerResults: (PathParts | undefined)[], markerIndex: number): boolean =>
    markerIndex < 2 ||
    files.every((file, index) => !file.isFirst || markerResults[index]) ||
    markerResults.some(
      (unmarked) =>
        unmarked &&
        relativePaths.some(
          (path, index) => files[index]!.isFirst && getFuzzyKey(path.at(-1)!).includes(getFuzzyKey(unmarked.at(-1)!)),
        ),
    );

  const strategies = [
    () => applyMarkers(DEFINITE_REFERENCE_MARKERS, relativePaths).filter(overridesArgumentOrder),
    () => [selectReferences((file) => file.isFirst)],
    () => (existingIds.length > 0 ? [] : applyMarkers(LIKELY_REFERENCE_MARKERS, relativePaths)),
    () => [selectReferences((file) => file.isLikelyReference)],
    // `call1.txt` beside `call1_aws.txt`.
    () => {
      const embeddedStems = existingIds.length > 0 ? new Set() : findEmbeddedStems();
      return [selectReferences((_, index) => embeddedStems.has(getFuzzyKey(relativePaths[index]!.join('/'))))];
    },
  ];
  for (const strategy of strategies) {
    const referencePaths = strategy().find(
      (markerResults) => markerResults.some(Boolean) && !markerResults.every(Boolean),
    );
    if (referencePaths) return referencePaths;
  }
  // References may be imported separately, before or after the engines' files.
  const pathsWithParent = paths.map((path) => path.slice(Math.max(0, depth - 1)));
  const standaloneReferences = applyMarkers(DEFINITE_REFERENCE_MARKERS, pathsWithParent).find(
    (markerResults, markerIndex) => markerIndex !== 2 && markerResults.every(Boolean),
  );
  return standaloneReferences ?? selectReferences((file) => file.isLikelyReference && existingIds.length === 0);
}
