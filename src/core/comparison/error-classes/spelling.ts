import { toCodePoints, computeEditDistance } from '../../alignment/distance';
import { splitGraphemes } from '../../normalization/clusters';
import { countScripts } from '../../languages/scripts';
import { findIndicContrast, isIndic, expandIndicSigns, normalizeFinalU } from './indic';
import type { ErrorKind } from './kinds';

/** At most this share of the longer word's letters may differ in a near spelling. */
export const MAX_NEAR_SPELLING_RATIO = 1 / 4;

const FINAL_VIRAMA = /[\u0bcd\u0c4d\u0ccd\u0d4d]$/u;
const LOWERCASE_ASCII = /^[a-z]*$/;
/** Accents, joiners and punctuation, but neither marks that are spoken nor an apostrophe inside a word (we're, were). */
const MARKS = /(?![%&@#*'])\p{P}|^'+|'+$|[\u0300-\u036f\u200c\u200d]/gu;

export function computeLetterDistance(first: string, second: string): number {
  return computeEditDistance(toCodePoints(first), toCodePoints(second));
}

/** A word without case, accents and punctuation. A sign or mark among digits is part of the number, and stays. */
export function toPlainWord(word: string): string {
  if (LOWERCASE_ASCII.test(word)) return word;
  const lower = word.toLowerCase();
  if (/\d/.test(word)) return lower.replace(/[.,;:!?]+$/, '');
  return lower.replaceAll('’', "'").normalize('NFD').replace(MARKS, '').normalize();
}

export function haveDifferentScripts(first: string, second: string): boolean {
  if (first.charCodeAt(0) >> 7 === second.charCodeAt(0) >> 7 && first.charCodeAt(0) < 0x3000) return false;
  const [firstScripts, secondScripts] = [countScripts(first), countScripts(second)];
  return (
    firstScripts.size > 0 &&
    secondScripts.size > 0 &&
    ![...firstScripts.keys()].some((script) => secondScripts.has(script))
  );
}

function haveDifferentEndings(first: string, second: string): boolean {
  let prefixLength = 0;
  while (prefixLength < first.length && first[prefixLength] === second[prefixLength]) prefixLength++;
  if (first.replace("'", '') === second.replace("'", '')) return true;
  if (prefixLength < (isIndic(first) ? 2 : 3) || 2 * prefixLength < Math.max(first.length, second.length)) return false;
  return (
    prefixLength === Math.min(first.length, second.length) ||
    splitGraphemes(first).at(-1) !== splitGraphemes(second).at(-1)
  );
}

function isNearSpelling(first: string, second: string): boolean {
  const maxDistance = MAX_NEAR_SPELLING_RATIO * Math.max(first.length, second.length);
  return Math.abs(first.length - second.length) <= maxDistance && computeLetterDistance(first, second) <= maxDistance;
}

/** Returns the phonetic contrast, if any, between two results of `toPlainWord`. */
export function findSoundContrast(first: string, second: string): ErrorKind | undefined {
  return isIndic(first) && Math.abs(first.length - second.length) <= 6 ? findIndicContrast(first, second) : undefined;
}

/** Classifies the similarity, if any, of two results of `toPlainWord`. */
export function classifySimilarity(first: string, second: string): 'ending' | 'nearSpelling' | undefined {
  const [firstWord, secondWord] = isIndic(first)
    ? [expandIndicSigns(first), expandIndicSigns(second)]
    : [first, second];
  if (isIndic(first) && normalizeFinalU(firstWord) === normalizeFinalU(secondWord)) return 'nearSpelling';
  // An ending replaces its stem's final virama.
  if (haveDifferentEndings(firstWord.replace(FINAL_VIRAMA, ''), secondWord.replace(FINAL_VIRAMA, ''))) return 'ending';
  return isNearSpelling(firstWord, secondWord) ? 'nearSpelling' : undefined;
}
