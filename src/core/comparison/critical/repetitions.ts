import type { Token } from '../../normalization/token';
import type { TokenRange } from '../sentences';

const MAX_REPEATED_LENGTH = 6;

/**
 * Whether `second` only repeats `first`, given that they mean the same. It does if they are adjacent, or if the words
 * between them are repeated too: "I don't, I don't know" and "not sure, not sure", but not "no fever, no cough".
 */
function isRepetition(tokens: readonly Token[], first: TokenRange, second: TokenRange): boolean {
  const gapLength = second.start - first.end;
  if (gapLength >= MAX_REPEATED_LENGTH) return false;
  let matchCount = 0;
  while (matchCount < gapLength && tokens[first.end + matchCount]!.text === tokens[second.end + matchCount]?.text)
    matchCount++;
  for (
    let offset = 1;
    matchCount < gapLength && tokens[first.start - offset]?.text === tokens[second.start - offset]!.text;
    offset++
  )
    matchCount++;
  return matchCount >= gapLength;
}

/** Partitions ordered `items` into groups, each of which is one item and its repetitions. */
export function groupRepetitions<Item extends TokenRange>(
  tokens: readonly Token[],
  items: readonly Item[],
  areEqual: (first: Item, second: Item) => boolean,
): Item[][] {
  const groups: Item[][] = [];
  for (const item of items) {
    const previous = groups.at(-1)?.at(-1);
    if (previous && areEqual(previous, item) && isRepetition(tokens, previous, item)) groups.at(-1)!.push(item);
    else groups.push([item]);
  }
  return groups;
}
