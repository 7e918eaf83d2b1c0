import * as names from '../formats/name-patterns';
import { getFuzzyKey } from './ids';
import { getCommonPrefixLength } from './layout-file';
import type { PathParts } from './reference-markers';

export const UNNAMED_ENGINE = 'hypothesis';

export const isGenericEngineName = (part: string): boolean =>
  [names.HYPOTHESIS_NAME, names.TEXT_NAME, names.ENGINE_COLUMN].some((name) => name.test(names.toNameKey(part)));

/** Returns the shortest names that distinguish the engines, from the `remainders` of their paths. */
export function inferEngineNames(remainders: PathParts[], existingEngines: string[]): string[] {
  const getKey = (remainder: PathParts): string => remainder.map(getFuzzyKey).join('/');
  const distinctRemainders = Array.from(Map.groupBy(remainders, getKey).values(), ([remainder]) => remainder!);
  const distinctiveParts = distinctRemainders.map((remainder) => {
    const nonEmptyParts = remainder.filter(Boolean);
    const parts = nonEmptyParts.filter((part) => !isGenericEngineName(part));
    return parts.length > 0 ? parts : nonEmptyParts.slice(-1);
  });
  const nameByKey = new Map(existingEngines.map((name) => [getFuzzyKey(name), name]));
  const firstParts = distinctiveParts.map((parts) => getFuzzyKey(parts[0] ?? ''));
  const depth = getCommonPrefixLength(distinctiveParts, 1);
  const nameByRemainder = new Map(
    distinctRemainders.map((remainder, index) => {
      const parts = distinctiveParts[index]!.filter(
        (part, partIndex, all) => getFuzzyKey(part) !== getFuzzyKey(all[partIndex - 1] ?? ''),
      );
      const hasUniqueFirstPart = firstParts.indexOf(firstParts[index]!) === firstParts.lastIndexOf(firstParts[index]!);
      const nameParts =
        distinctRemainders.length > 1 && hasUniqueFirstPart
          ? parts.slice(0, 1)
          : parts.slice(Math.min(depth, parts.length - 1));
      const name = nameParts.join(' ') || UNNAMED_ENGINE;
      if (!nameByKey.has(getFuzzyKey(name))) nameByKey.set(getFuzzyKey(name), name);
      return [getKey(remainder), nameByKey.get(getFuzzyKey(name))!];
    }),
  );
  return remainders.map((remainder) => nameByRemainder.get(getKey(remainder))!);
}
