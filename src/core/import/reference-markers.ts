import * as names from '../formats/name-patterns';

/** A path as its directories, then its file name without the extension. */
export type PathParts = string[];

const SEPARATOR = '[\\s_.()[\\]-]+';

function createAffixPattern(words: string): RegExp {
  const marker = `(?:${words.replaceAll(' ?', '[ _-]?')})(?:${SEPARATOR}(?:transcript|transcription|text)s?)?`;
  return new RegExp(`${SEPARATOR}${marker}[)\\]]?$|^${marker}(?:${SEPARATOR}|(?=\\d))`, 'iu');
}

const REFERENCE_AFFIX = createAffixPattern(names.REFERENCE_WORDS);
const LIKELY_REFERENCE_AFFIX = createAffixPattern(names.LIKELY_REFERENCE_WORDS);

/** Returns `parts` without the reference marker, or undefined if there is none. */
type MarkerMatcher = (parts: PathParts) => PathParts | undefined;

function createDirectoryMatcher(namePattern: RegExp): MarkerMatcher {
  return (parts) => {
    const index = parts.slice(0, -1).findLastIndex((part) => namePattern.test(names.toNameKey(part)));
    return index < 0 ? undefined : parts.toSpliced(index, 1);
  };
}

function createFileNameMatcher(namePattern: RegExp): MarkerMatcher {
  return (parts) => (namePattern.test(names.toNameKey(parts.at(-1)!)) ? parts.slice(0, -1) : undefined);
}

function createAffixMatcher(pattern: RegExp): MarkerMatcher {
  return (parts) => (pattern.test(parts.at(-1)!) ? parts.with(-1, parts.at(-1)!.replace(pattern, '')) : undefined);
}

/** In order of precedence, so that `aws/gold_prices.txt` is not a reference beside `reference/gold_prices.txt`. */
export const DEFINITE_REFERENCE_MARKERS: MarkerMatcher[] = [
  createDirectoryMatcher(names.REFERENCE_NAME),
  createFileNameMatcher(names.REFERENCE_NAME),
  createDirectoryMatcher(names.MENTIONS_REFERENCE),
  createAffixMatcher(REFERENCE_AFFIX),
];

export const LIKELY_REFERENCE_MARKERS: MarkerMatcher[] = [
  createDirectoryMatcher(names.LIKELY_REFERENCE_NAME),
  createFileNameMatcher(names.LIKELY_REFERENCE_NAME),
  createAffixMatcher(LIKELY_REFERENCE_AFFIX),
];

/** Strips a reference affix if all `ids` have it: `reference/call1_ref.txt` has two markers. */
export function stripSharedAffix(ids: PathParts[]): PathParts[] {
  const hasSuffix = (id: PathParts): boolean => (REFERENCE_AFFIX.exec(id.at(-1) ?? '')?.index ?? 0) > 0;
  const stripMarker = createAffixMatcher(REFERENCE_AFFIX);
  const isShared = ids.every(hasSuffix) || (ids.length > 1 && ids.every((id) => id.length > 0 && stripMarker(id)));
  return isShared ? ids.map((id) => stripMarker(id)!) : ids;
}
