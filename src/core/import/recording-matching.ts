import * as names from '../formats/name-patterns';
import { isGenericEngineName } from './engine-names';
import { getFuzzyKey } from './ids';
import { areSameRecording, getCommonPrefixLength, type LayoutFile } from './layout-file';
import { createPathMatcher, generateWordRuns, type PathMatch } from './name-search';
import { stripSharedAffix, type PathParts } from './reference-markers';

const UNNAMED_RECORDING = 'recording';

/** Returns the recording id of each reference from its `unmarked` path, or `root` if nothing of the path remains. */
export function inferRecordingIds(unmarked: PathParts[], root: string | undefined): string[] {
  const strippedPaths = stripSharedAffix(unmarked);
  // In `reference/call1/transcript.txt` the directory names the recording.
  const isGenericName = strippedPaths.every((id) => id.length > 1 && names.TEXT_NAME.test(names.toNameKey(id.at(-1)!)));
  const ids = isGenericName ? strippedPaths.map((id) => id.slice(0, -1)) : strippedPaths;
  const depth = getCommonPrefixLength(ids, 1);
  return ids.map((id) => {
    const parts = id.slice(depth).filter((part, index, all) => getFuzzyKey(part) !== getFuzzyKey(all[index - 1] ?? ''));
    return parts.join('/') || (root ?? UNNAMED_RECORDING);
  });
}

const maskDigits = (name: string): string => name.replace(/\d+/g, '#');
const areNumbered = (list: string[]): boolean => new Set(list).size > 1 && new Set(list.map(maskDigits)).size === 1;
const areEngines = (list: string[]): boolean => list.some((name) => names.MENTIONS_ENGINE.test(names.toNameKey(name)));

/** Splits file names in which both the last word and the rest repeat into a recording id and an engine. */
function splitNameGrid(paths: PathParts[]): PathMatch[] | undefined {
  const nameParts = paths.map((path) => /^(.+)[\s_.-]([^\s_.-]+)$/.exec(path.at(-1)!)?.slice(1) ?? [path.at(-1)!, '']);
  const [prefixes, suffixes] = [nameParts.map(([prefix]) => prefix!), nameParts.map(([, suffix]) => suffix!)];
  if (!suffixes.every(Boolean) || new Set(prefixes).size === paths.length || new Set(suffixes).size === paths.length)
    return undefined;
  const [ids, engines] = areEngines(prefixes) || areNumbered(suffixes) ? [suffixes, prefixes] : [prefixes, suffixes];
  return paths.map((path, index) => ({ id: ids[index]!, remainder: path.with(-1, engines[index]!) }));
}

/** Whether two of `files` have most of their ids in common, as engines do and the parts of one engine's output do not. */
function areSideBySide(files: LayoutFile[]): boolean {
  const seenIds = new Set<string>();
  return files.some(({ innerIds = [] }) => {
    const [ids, previousSize] = [new Set(innerIds), seenIds.size];
    for (const id of ids) seenIds.add(id);
    return seenIds.size - previousSize < ids.size / 2;
  });
}

/** Splits `paths` into recording id and remainder by their pattern alone, for imports without a reference. */
function inferRecordingsFromPaths(paths: PathParts[], areOneRecording: boolean): PathMatch[] {
  const fileNames = paths.map((path) => path.at(-1)!);
  const directories = paths.map((path) => path.at(-2) ?? '');
  if (new Set(directories).size > 1 || areEngines(directories)) {
    const isDirectoryPerRecording =
      !areEngines(directories) &&
      (areNumbered(fileNames)
        ? areEngines(fileNames) && areNumbered(directories)
        : areEngines(fileNames) || areNumbered(directories));
    return paths.map((path, index) =>
      isDirectoryPerRecording
        ? { id: directories[index]!, remainder: [fileNames[index]!] }
        : { id: fileNames[index]!, remainder: path.with(-1, '') },
    );
  }
  const gridMatches = splitNameGrid(paths);
  if (gridMatches) return gridMatches;
  return paths.map((path, index) =>
    !areOneRecording && !areEngines(fileNames) && (path.length > 1 || areNumbered(fileNames))
      ? { id: fileNames[index]!, remainder: path.with(-1, '') }
      : { id: UNNAMED_RECORDING, remainder: path },
  );
}

/** Resolves the files of one directory whose names contain no recording id, or more text than their siblings' names. */
function resolveDirectoryMatches(
  files: LayoutFile[],
  paths: PathParts[],
  pathMatches: (PathMatch | undefined)[],
  engines: Set<string>,
): PathMatch[] {
  const gridMatches = pathMatches.some(Boolean) ? undefined : splitNameGrid(paths);
  if (gridMatches && areSameRecording(files.filter((_, index) => gridMatches[index]!.id === gridMatches[0]!.id)))
    return gridMatches;
  const hasExactMatch = pathMatches.some((match, index) => match?.remainder.at(-1) === '' && paths[index]!.length > 1);
  const matches = pathMatches.filter((match) => match !== undefined);
  const areAllDistinct = (getKey: (match: PathMatch) => string | undefined): boolean =>
    new Set(matches.map(getKey)).size === matches.length;
  // `aws/call1_0912.json` and `aws/call2_0915.json` carry a date or a job's number, not an engine's name.
  const hasVaryingSuffix =
    matches.length > 1 &&
    areAllDistinct(({ id }) => id) &&
    areAllDistinct(({ remainder }) => remainder.at(-1)) &&
    !areSideBySide(files);
  // In `aws/call1_final_transcript.txt`, what all the names share describes the files.
  const sharedKey = names.toNameKey(matches[0]?.remainder.at(-1) ?? '');
  const hasSharedSuffix =
    names.MENTIONS_TEXT.test(sharedKey) &&
    !names.MENTIONS_VENDOR.test(sharedKey) &&
    !isGenericEngineName(paths[0]!.at(-2) ?? 'output') &&
    !files.some(({ innerIds }) => innerIds) &&
    matches.every(({ remainder }) => remainder.at(-1) === matches[0]!.remainder.at(-1));
  if (!hasExactMatch && paths[0]!.length > 1 && (hasVaryingSuffix || hasSharedSuffix))
    for (const match of matches) match.remainder = match.remainder.with(-1, '');
  const siblingMatch = pathMatches.find((match) => match?.remainder.at(-1) === '');
  return paths.map((path, index) => {
    const [match, file] = [pathMatches[index], path.at(-1)!];
    const extraText = match?.remainder.at(-1);
    // Beside `aws/call1.txt`, `aws/call1_part2.txt` is another recording and not another engine.
    const isOtherRecording = hasExactMatch && extraText && !names.MENTIONS_ENGINE.test(names.toNameKey(extraText));
    if (match && !isOtherRecording) return match;
    if (siblingMatch) return { id: file, remainder: siblingMatch.remainder };
    if (engines.has(getFuzzyKey(file)) && path.length > 1)
      return { id: path.at(-2)!, remainder: path.toSpliced(-2, 1) };
    const engineRun = [...generateWordRuns(file)].find(({ run }) => engines.has(getFuzzyKey(run)));
    return engineRun
      ? { id: engineRun.remainder, remainder: path.with(-1, engineRun.run) }
      : { id: file, remainder: path.with(-1, '') };
  });
}

/** Splits the path of each file at `indexes` into a recording id, preferably one of `ids`, and a remainder. */
export function matchRecordings(
  files: LayoutFile[],
  paths: PathParts[],
  indexes: number[],
  ids: Set<string>,
  existingEngines: string[],
): Map<number, PathMatch | undefined> {
  const getDirectory = (index: number): string => paths[index]!.slice(0, -1).join('/');
  const matchPath = createPathMatcher(ids);
  const matchByIndex = new Map(indexes.map((index) => [index, matchPath(paths[index]!)]));
  const isEngineFile = (index: number): boolean => files[index]!.innerIds !== undefined && !matchByIndex.get(index);
  for (const index of indexes.filter(isEngineFile))
    matchByIndex.set(index, { id: paths[index]!.at(-1)!, remainder: paths[index]! });

  const unmatchedIndexes = indexes.filter((index) => !matchByIndex.get(index));
  if (ids.size === 0) {
    inferRecordingsFromPaths(
      unmatchedIndexes.map((index) => paths[index]!),
      areSameRecording(unmatchedIndexes.map((index) => files[index]!)),
    ).forEach((match, position) => matchByIndex.set(unmatchedIndexes[position]!, match));
  } else if (ids.size === 1) {
    // With one recording, a file need not name it, unless other files in its directory do.
    const matchedDirectories = new Set(
      indexes.filter((index) => matchByIndex.get(index)?.remainder.at(-1) === '').map(getDirectory),
    );
    for (const index of unmatchedIndexes)
      if (
        !matchedDirectories.has(getDirectory(index)) &&
        !names.METADATA_NAME.test(names.toNameKey(paths[index]!.at(-1)!))
      )
        matchByIndex.set(index, { id: [...ids][0]!, remainder: paths[index]! });
  }
  const engines = new Set(
    [...existingEngines, ...[...matchByIndex.values()].map((match) => match?.remainder.at(-1) ?? '')].map(getFuzzyKey),
  );
  for (const group of Map.groupBy(indexes, getDirectory).values()) {
    const resolvedMatches = resolveDirectoryMatches(
      group.map((index) => files[index]!),
      group.map((index) => paths[index]!),
      group.map((index) => matchByIndex.get(index)),
      engines,
    );
    group.forEach((index, position) => matchByIndex.set(index, resolvedMatches[position]!));
  }
  return matchByIndex;
}
