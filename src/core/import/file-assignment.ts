import type { TranscriptRole } from '../model/import-state';
import { inferEngineNames } from './engine-names';
import { areSameRecording, getCommonPrefixLength, splitPath, type LayoutFile } from './layout-file';
import { inferRecordingIds, matchRecordings } from './recording-matching';
import { findReferences } from './reference-detection';
import { findAdditionalReferences } from './reference-labels';

/** The recording ids and engine names of the active study. */
export interface ExistingNames {
  ids: string[];
  engines: string[];
  tablePaths?: string[];
}

export interface FileAssignment {
  role: TranscriptRole;
  id: string;
}

/**
 * Infers each file's role and recording from its path. References are identified by a marker; any other file belongs to
 * the recording that its path names, and the remainder of the path names its engine. This rule covers a directory per
 * engine, a directory per recording and flat names.
 */
export function assignFiles(
  files: LayoutFile[],
  existingNames: ExistingNames,
  innerIds: string[] = [],
): FileAssignment[] {
  const { paths, labelByIndex } = findAdditionalReferences(
    files.map(({ path }) => splitPath(path)),
    (first, second) => areSameRecording([files[first]!, files[second]!]),
  );
  const unmarked = findReferences(files, paths, existingNames.ids);
  const indexes = files.map((_, index) => index);
  const referenceIndexes = indexes.filter((index) => unmarked[index]);
  const otherIndexes = indexes.filter((index) => !unmarked[index]);
  const root = referenceIndexes.length > 0 ? paths[0]!.slice(0, getCommonPrefixLength(paths, 1)) : [];
  const referenceIds = inferRecordingIds(
    referenceIndexes.map((index) => unmarked[index]!),
    root.at(-1),
  );

  const ids = new Set([...existingNames.ids, ...referenceIds, ...innerIds]);
  const relativePaths = paths.map((path) => path.slice(root.length));
  const matchByIndex = matchRecordings(files, relativePaths, otherIndexes, ids, existingNames.engines);

  const assignments: FileAssignment[] = [];
  referenceIndexes.forEach((index, position) => (assignments[index] = { role: null, id: referenceIds[position]! }));
  for (const [index, role] of labelByIndex) assignments[index] = { role, id: matchByIndex.get(index)!.id };
  const engineIndexes = otherIndexes.filter((index) => !labelByIndex.has(index));
  const engineMatches = engineIndexes.map((index) => matchByIndex.get(index)!);
  inferEngineNames(
    engineMatches.map(({ remainder }) => remainder),
    existingNames.engines,
  ).forEach((role, position) => (assignments[engineIndexes[position]!] = { role, id: engineMatches[position]!.id }));
  return assignments;
}
