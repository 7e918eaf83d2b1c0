import { WORD_BOUNDARY, OPTIONAL_SPACE, type Verbalization } from './verbalization';

interface Wording {
  text: string;
  /** The number of fragments that the target contains, minus those that it lacks. */
  score: number;
}

const BEAM_WIDTH = 6;

/** Returns up to `BEAM_WIDTH` expansions of `verbalization`, the most similar to `target` first. */
export function findClosestWordings(verbalization: Verbalization, target: string): string[] {
  const cache = new Map<Verbalization, Wording[]>();
  const selectBestWordings = (wordings: Wording[]): Wording[] =>
    [...new Map(wordings.map((wording) => [wording.text, wording])).values()]
      .sort((a, b) => b.score - a.score)
      .slice(0, BEAM_WIDTH);

  const words = new Set(target.split(' '));

  function scoreFragment(fragment: string): number {
    // A verbalization contains literal digits only so that they match other digits.
    if (/\d/.test(fragment)) return -10;
    return words.has(fragment) ? 1 : target.includes(fragment) ? -0.1 : -1;
  }

  function expandPart(part: Verbalization): Wording[] {
    if (part === '' || part === OPTIONAL_SPACE || part === WORD_BOUNDARY) return [{ text: part, score: 0 }];
    if (typeof part === 'string') return [{ text: part, score: scoreFragment(part) }];
    let partWordings = cache.get(part);
    if (partWordings) return partWordings;
    if (Array.isArray(part)) {
      partWordings = [{ text: '', score: 0 }];
      for (const item of part) {
        const itemWordings = expandPart(item);
        partWordings = selectBestWordings(
          partWordings.flatMap((left) =>
            itemWordings.map((right) => ({ text: left.text + right.text, score: left.score + right.score })),
          ),
        );
      }
    } else partWordings = selectBestWordings(part.any.flatMap(expandPart));
    cache.set(part, partWordings);
    return partWordings;
  }

  return expandPart(verbalization).map(({ text }) => text);
}

/** Returns every expansion of a small `verbalization`. */
export function listAllWordings(verbalization: Verbalization): string[] {
  if (typeof verbalization === 'string') return [verbalization];
  if (!Array.isArray(verbalization)) return verbalization.any.flatMap(listAllWordings);
  return verbalization.reduce<string[]>(
    (prefixes, item) => listAllWordings(item).flatMap((right) => prefixes.map((left) => left + right)),
    [''],
  );
}
