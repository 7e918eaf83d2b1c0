import { computeTrigramSimilarity } from './column-values';
import { stripExtension } from './ids';
import type { PathParts } from './reference-markers';

export interface LayoutFile {
  path: string;
  /** Set if the file contains many recordings with their own ids, so that its path determines only its role. */
  innerIds?: string[];
  getTextSample: () => string;
  /** Whether the file's format is typical of references. */
  isLikelyReference?: boolean;
  /** Whether the file was the first argument, where the reference is expected. */
  isFirst?: boolean;
}

export function splitPath(path: string): PathParts {
  return path
    .normalize('NFC')
    .split('/')
    .filter(Boolean)
    .map((part) => stripExtension(part));
}

/** Returns the number of leading parts that all `paths` share, leaving each at least `minRemainingParts`. */
export function getCommonPrefixLength(paths: PathParts[], minRemainingParts: number): number {
  let depth = 0;
  while (
    paths.length > 0 &&
    paths.every((path) => depth < path.length - minRemainingParts && path[depth] === paths[0]![depth])
  )
    depth++;
  return depth;
}

/** Whether the first two files seem to be transcripts of one recording. */
export function areSameRecording([first, second]: LayoutFile[]): boolean {
  return second !== undefined && computeTrigramSimilarity([first!.getTextSample()], [second.getTextSample()]) > 0.45;
}
