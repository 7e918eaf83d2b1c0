import type { Verbalization } from '../respell/verbalization';
import type { VerbalizationCache } from '../respell/verbalization-cache';

interface TrieNode {
  depth: number;
  children: Map<number, TrieNode>;
  terms: number[];
}

const APOSTROPHE = 0x27;

/** Indexes terms by the prefix of each verbalization, without spaces, to select the candidate terms at a token. */
export class PrefixTrie {
  readonly #root: TrieNode = { depth: 0, children: new Map(), terms: [] };
  readonly #depth: number;
  /** The term being inserted, or -1 during a lookup, which collects the terms of the visited nodes. */
  #insertedTerm = -1;
  #matchedTerms: number[] = [];

  constructor(depth: number) {
    this.#depth = depth;
  }

  add(term: number, cache: VerbalizationCache): void {
    this.#insertedTerm = term;
    this.#traverse(this.#root, cache, 0);
    this.#insertedTerm = -1;
  }

  findTerms(cache: VerbalizationCache, start: number): readonly number[] {
    if (this.#matchedTerms.length > 0) this.#matchedTerms = [];
    this.#traverse(this.#root, cache, start);
    return this.#matchedTerms.length > 1
      ? [...new Set(this.#matchedTerms)].sort((first, second) => first - second)
      : this.#matchedTerms;
  }

  #traverse(node: TrieNode, cache: VerbalizationCache, index: number): void {
    const word = cache.passage.tokens[index]?.word;
    if (!word) return this.#markTerminal(node);
    const keyNode = this.#followLetters(node, word.key);
    if (keyNode && keyNode !== node) this.#traverse(keyNode, cache, index + 1);
    const foldedNode = word.folded === word.key ? undefined : this.#followLetters(node, word.folded);
    if (foldedNode && foldedNode !== node) this.#traverse(foldedNode, cache, index + 1);
    for (const { verbalization, end } of cache.getSpans(index))
      for (const next of this.#followVerbalization([node], verbalization))
        if (next !== node) this.#traverse(next, cache, end);
  }

  #markTerminal(node: TrieNode): void {
    if (this.#insertedTerm >= 0 && node.terms.at(-1) !== this.#insertedTerm) node.terms.push(this.#insertedTerm);
  }

  /** Returns the node reached from `from` by `letters`, or undefined if the path ends within them. */
  #followLetters(from: TrieNode, letters: string): TrieNode | undefined {
    let node = from;
    for (let offset = 0; offset < letters.length; offset++) {
      const code = letters.charCodeAt(offset);
      if (code <= 0x20 || code === APOSTROPHE) continue;
      let child = node.children.get(code);
      if (!child && this.#insertedTerm < 0) return undefined;
      if (!child) node.children.set(code, (child = { depth: node.depth + 1, children: new Map(), terms: [] }));
      node = child;
      if (this.#insertedTerm < 0) for (const term of node.terms) this.#matchedTerms.push(term);
      if (node.depth < this.#depth) continue;
      this.#markTerminal(node);
      return undefined;
    }
    return node;
  }

  #followVerbalization(nodes: TrieNode[], verbalization: Verbalization): TrieNode[] {
    if (nodes.length === 0) return nodes;
    if (Array.isArray(verbalization))
      return verbalization.reduce<TrieNode[]>(
        (reachedNodes, item) => this.#followVerbalization(reachedNodes, item),
        nodes,
      );
    const reachedNodes: TrieNode[] = [];
    const addNode = (node: TrieNode | undefined): void => {
      if (node && !reachedNodes.includes(node)) reachedNodes.push(node);
    };
    if (typeof verbalization === 'string') for (const node of nodes) addNode(this.#followLetters(node, verbalization));
    else for (const option of verbalization.any) this.#followVerbalization(nodes, option).forEach(addNode);
    return reachedNodes;
  }
}
