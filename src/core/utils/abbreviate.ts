/** Up to 16 letters or digits with the separators after them, or leading separators. */
const PART_PATTERN = /(?:[\p{L}\p{N}]\p{M}*){1,16}[^\p{L}\p{N}]*|[^\p{L}\p{N}]+/gu;
const TRAILING_SEPARATORS = /[^\p{L}\p{M}\p{N}]+$/u;

interface PrefixNode {
  nameCount: number;
  children: Map<string, PrefixNode>;
}

const createNode = (): PrefixNode => ({ nameCount: 0, children: new Map() });

/** Inserts `parts` into the trie at `root`, and returns the node of each part. */
function insertParts(root: PrefixNode, parts: string[]): PrefixNode[] {
  let node = root;
  return parts.map((part) => {
    node = node.children.getOrInsertComputed(part.replace(TRAILING_SEPARATORS, ''), createNode);
    node.nameCount++;
    return node;
  });
}

function joinParts(parts: string[], elidedIndexes: Set<number>): string {
  return parts.reduce((text, part, index) => {
    if (!elidedIndexes.has(index)) return text + part;
    return elidedIndexes.has(index - 1) ? text : `${text.replace(TRAILING_SEPARATORS, '')}…`;
  }, '');
}

function elideParts(parts: string[], nodes: PrefixNode[], maxLength: number): string {
  const isBranch = (index: number): boolean => index === 0 || nodes[index]!.nameCount < nodes[index - 1]!.nameCount;
  const isShared = (index: number): boolean => nodes[index]!.nameCount > 1;
  const candidates = [...parts.keys()].filter((index) => !isBranch(index)).reverse();
  // A name that is a prefix of another is identified by its last part.
  const sharedIndexes = candidates.filter((index) => isShared(index) && index < parts.length - 1);
  const elidedIndexes = new Set<number>();
  let text = parts.join('');
  for (const index of [...sharedIndexes, ...candidates.filter((candidate) => !isShared(candidate))]) {
    if (text.length <= maxLength) break;
    text = joinParts(parts, elidedIndexes.add(index));
  }
  return text;
}

/**
 * Shortens each name over `maxLength`, eliding first the parts that it shares with another name and then its tail. A
 * part at which two names diverge is never elided, so a result can exceed `maxLength`. Distinct names stay distinct.
 */
export function abbreviateNames(names: readonly string[], maxLength: number): string[] {
  if (names.every((name) => name.length <= maxLength)) return [...names];
  const root = createNode();
  const uniqueNames = [...new Set(names)];
  const partLists = uniqueNames.map((name) => name.match(PART_PATTERN) ?? []);
  const nodeLists = partLists.map((parts) => insertParts(root, parts));
  const labels = partLists.map((parts, index) => elideParts(parts, nodeLists[index]!, maxLength));
  const duplicates = Map.groupBy(labels, (label) => label);
  const labelsByName = new Map(
    uniqueNames.map((name, index) => [name, duplicates.get(labels[index]!)!.length > 1 ? name : labels[index]!]),
  );
  return names.map((name) => labelsByName.get(name)!);
}
