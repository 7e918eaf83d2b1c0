import { getFuzzyKey } from './ids';
import type { PathParts } from './reference-markers';

export interface PathMatch {
  id: string;
  /** The path without the recording id. Its last part is the remainder of the file name, which may be empty. */
  remainder: PathParts;
}

const WORD_PATTERN = /[^\s_.()[\]-]+/g;
const MAX_WORDS = 24;

/** Yields each run of words in `name`, longest first, with the remainder of `name`. */
export function* generateWordRuns(
  name: string,
  maxLength: number = MAX_WORDS,
): Generator<{ run: string; remainder: string }> {
  const words = [...name.matchAll(WORD_PATTERN)].slice(0, MAX_WORDS);
  for (let length = Math.min(maxLength, words.length - 1); length > 0; length--) {
    for (let first = 0; first + length <= words.length; first++) {
      const last = words[first + length - 1]!;
      const [start, end] = [words[first]!.index, last.index + last[0].length];
      const before = name.slice(0, start);
      const after = name.slice(end).replace(/^[\s_.)\]-]+/, '');
      const remainder = (after ? before + after : before.replace(/[\s_.([-]+$/, '')).replace(/^[([](.*)[)\]]$/, '$1');
      yield { run: name.slice(start, end), remainder };
    }
  }
}

/**
 * Creates a function that finds which of `ids` a path names: as its file name, as a directory, or within its file name.
 */
export function createPathMatcher(ids: Iterable<string>): (path: PathParts) => PathMatch | undefined {
  const idsByKey = new Map<string, string[]>();
  const idsByLastPart = new Map<string, string[]>();
  const addToIndex = (index: Map<string, string[]>, key: string, id: string): void => {
    index.getOrInsertComputed(key, () => []).push(id);
  };
  for (const id of ids) {
    const keys = id.split('/').map(getFuzzyKey);
    addToIndex(idsByKey, keys.join('/'), id);
    if (keys.length > 1) addToIndex(idsByLastPart, keys.at(-1)!, id);
  }

  /** `name` is the id's last part; any of `directories` may precede it, as in `en/aws/call1` for `en/call1`. */
  function matchId(name: string, directories: PathParts): PathMatch | undefined {
    const key = getFuzzyKey(name);
    const nearestDirectories = idsByLastPart.has(key) ? directories.slice(-6) : [];
    for (let subsetMask = 2 ** nearestDirectories.length - 1; subsetMask >= 0; subsetMask--) {
      const isInSubset = (index: number): boolean => index >= 0 && ((subsetMask >> index) & 1) === 1;
      const leading = nearestDirectories.filter((_, index) => isInSubset(index));
      const match = idsByKey.get([...leading.map(getFuzzyKey), key].join('/'));
      if (!match) continue;
      const exactId = [...leading, name].join('/');
      const remainder = directories.filter(
        (_, index) => !isInSubset(index - (directories.length - nearestDirectories.length)),
      );
      return { id: match.includes(exactId) ? exactId : match[0]!, remainder };
    }
    const lastPartMatches = idsByLastPart.get(key);
    return lastPartMatches?.length === 1 ? { id: lastPartMatches[0]!, remainder: directories } : undefined;
  }

  return (path) => {
    const [directories, file] = [path.slice(0, -1), path.at(-1)!];
    const createMatch = ({ id, remainder }: PathMatch, ...tail: PathParts): PathMatch => {
      // `call1/call1_aws.txt` names its recording twice.
      const idKey = getFuzzyKey(id.split('/').at(-1)!);
      const name = [...generateWordRuns(tail.at(-1)!)].find(
        ({ run }) => path.length > 1 && getFuzzyKey(run) === idKey,
      )?.remainder;
      const otherDirectories = remainder.filter((directory) => getFuzzyKey(directory) !== idKey);
      return { id, remainder: [...otherDirectories, ...tail.slice(0, -1), name ?? tail.at(-1)!] };
    };
    const fileNameMatch = matchId(file, directories);
    if (fileNameMatch) return createMatch(fileNameMatch, '');
    for (let index = directories.length - 1; index >= 0; index--) {
      const match = matchId(directories[index]!, directories.slice(0, index));
      if (match) return createMatch(match, ...path.slice(index + 1));
    }
    for (const { run, remainder } of generateWordRuns(file)) {
      const match = matchId(run, directories);
      if (match) return { id: match.id, remainder: [...createMatch(match, '').remainder.slice(0, -1), remainder] };
    }
    return undefined;
  };
}
