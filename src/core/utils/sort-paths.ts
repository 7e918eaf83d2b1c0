import { memoizeOnce } from './memoize';

const getNaturalCollator = memoizeOnce(() => new Intl.Collator('en', { numeric: true }));

/** Orders the names in one directory, with `part2` before `part10`. */
export function compareFileNames(first: string, second: string): number {
  return getNaturalCollator().compare(first, second);
}

function compareSegments(first: string[], second: string[]): number {
  for (const [index, name] of first.entries()) {
    if (index === second.length) break;
    const order = name === second[index] ? 0 : compareFileNames(name, second[index]!);
    if (order !== 0) return order;
  }
  return first.length - second.length;
}

/**
 * Returns `files` in the order of a depth-first directory listing. Comparing whole paths would put `model-2/a` before
 * `model/a`, and the import order decides each engine's color.
 */
export function sortByPath<File extends { path: string }>(files: readonly File[]): File[] {
  return files
    .map((file) => ({ file, segments: file.path.split('/') }))
    .sort((first, second) => compareSegments(first.segments, second.segments))
    .map(({ file }) => file);
}
