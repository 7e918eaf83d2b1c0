import { Vocabulary } from '../../alignment/vocabulary';
import { encodeWildcard, EPSILON, getPreferredSymbols } from '../../alignment/graph/graph';
import { buildTokenGraph } from '../../alignment/graph/interleave';
import type { ItemAlternation, ItemSequence } from '../../alignment/graph/lane';
import type { ScheduledTurn } from '../../alignment/graph/schedule';
import { prepareGraph, type PreparedGraph } from '../../alignment/graph/search';
import type { Symbols } from '../../alignment/strip';
import type { Transcript } from '../../model/study';
import type { Normalizer } from '../../normalization/normalizer';
import { encodeTokens, type ScoredText } from '../../normalization/token';
import { findMarkupBranches, type ReferenceBranch } from './branches';
import { mergeReference } from './merge-references';
import { assemblePath, type PathItem } from './path-text';
import { findOverlappingTurns, findTurnAtOffset } from './turns';

/** Every token sequence that a recording's references accept. */
export interface ReferenceGraph {
  written: ScoredText;
  writtenSymbols: Symbols;
  /** The path that takes each node's first edge, or null if that is the written one. */
  preferredSymbols: Symbols | null;
  prepared: PreparedGraph;
  /** What each item of `prepared` stands for. */
  items: PathItem[];
  vocabulary: Vocabulary;
  hasWildcard: boolean;
  /** Paths that between them have the tokens of the branches, so that a hypothesis can be respelled as those. */
  variants: ScoredText[];
}

/** How many hypothesis tokens an unintelligible-speech tag absorbs. */
const MAX_ABSORBED_TOKENS = { spaced: 4, unspaced: 12 };

const MAX_VARIANTS = 4;

const SINGLE_TURN: ScheduledTurn[][] = [[{ turn: 0, lane: 0, prerequisiteCounts: [] }]];

function createVariants(
  written: ScoredText,
  writtenItems: PathItem[],
  branchItems: Map<ReferenceBranch, PathItem[]>,
): ScoredText[] {
  const worded = branchItems.keys().filter(({ tokens }) => tokens.start < tokens.end);
  return [...Map.groupBy(worded, ({ variant }) => variant).values()].slice(0, MAX_VARIANTS).map((branches) => {
    const parts: PathItem[][] = [];
    let index = 0;
    for (const branch of branches.sort((a, b) => a.start - b.start || a.end - b.end)) {
      if (branch.start < index) continue;
      parts.push(writtenItems.slice(index, branch.start), branchItems.get(branch)!);
      index = branch.end;
    }
    return assemblePath(written, [...parts.flat(), ...writtenItems.slice(index)]).text;
  });
}

/** Returns null if the references accept only the tokens of the first, `written`, in their written order. */
export function buildReferenceGraph(
  written: ScoredText,
  otherReferences: readonly { name: string; transcript: Transcript }[],
  normalizer: Normalizer,
): ReferenceGraph | null {
  const { tokens, transcript } = written;
  const overlap = normalizer.interleavesTurns && transcript.spans ? findOverlappingTurns(transcript) : null;
  const branches = findMarkupBranches(written, normalizer);
  if (!overlap && branches.length === 0 && otherReferences.length === 0) return null;
  const findTurn = (offset: number): number => (overlap ? findTurnAtOffset(overlap, offset) : 0);
  const tokenTurns = overlap ? Int32Array.from(tokens, ({ start }) => findTurn(start)) : new Int32Array(tokens.length);
  for (const { name, transcript: other } of otherReferences)
    mergeReference(branches, written, tokenTurns, { text: normalizer.normalize(other), source: name }, normalizer);
  if (!overlap && branches.length === 0) return null;

  const vocabulary = new Vocabulary();
  const symbols = encodeTokens(tokens, vocabulary);
  const wildcard = encodeWildcard(MAX_ABSORBED_TOKENS[normalizer.language.spaced ? 'spaced' : 'unspaced']);
  const items: PathItem[] = [];
  const labels: number[] = [];
  const writtenItems: PathItem[] = [];
  const branchItems = new Map<ReferenceBranch, PathItem[]>();
  const sequences = (overlap?.turns ?? [null]).map((): ItemSequence => ({ items: [], alternations: [] }));
  // The id `tokens.length` stands for the end of the text.
  let nextTokenId = tokens.length + 1;

  function addItem(item: PathItem, label: number): number {
    items.push(item);
    return labels.push(label) - 1;
  }

  function addBranchItems(branch: ReferenceBranch): number[] {
    const { start, end } = branch.tokens;
    if (start === end)
      return [addItem({ branch, index: -1, tokenId: -1 }, branch.kind === 'wildcard' ? wildcard : EPSILON)];
    const branchSymbols = encodeTokens(branch.text.tokens.slice(start, end), vocabulary);
    const ids = Array.from(branchSymbols, (symbol, index) =>
      addItem({ branch, index: start + index, tokenId: nextTokenId++ }, symbol),
    );
    branchItems.set(branch, items.slice(ids[0]));
    return ids;
  }

  function addAlternations(index: number, starting: ReferenceBranch[]): void {
    const alternations = new Map<object | null, ItemAlternation>();
    for (const branch of starting.sort((a, b) => a.offset - b.offset)) {
      const turn = branch.end > index ? tokenTurns[index]! : findTurn(branch.offset);
      if (tokenTurns.subarray(index, branch.end).some((other) => other !== turn)) continue;
      const sequence = sequences[turn]!;
      const start = sequence.items.length;
      const key = branch.kind === 'alternative' && branch.end === index ? branch.alternation : branch;
      let alternation = alternations.get(key);
      if (!alternation) {
        alternation = { start, end: start + branch.end - index, branches: [], isRequired: branch.kind === 'required' };
        alternations.set(key, alternation);
        sequence.alternations.push(alternation);
      }
      alternation.branches.push(addBranchItems(branch));
    }
  }

  const branchesByStart = Map.groupBy(branches, ({ start }) => start);
  for (let index = 0; index <= tokens.length; index++) {
    const starting = branchesByStart.get(index);
    if (starting) addAlternations(index, starting);
    if (index === tokens.length) break;
    writtenItems.push({ branch: null, index, tokenId: index });
    sequences[tokenTurns[index]!]!.items.push(addItem(writtenItems[index]!, symbols[index]!));
  }

  const graph = buildTokenGraph(overlap?.schedule.groups ?? SINGLE_TURN, { sequences, labels });
  const variants = createVariants(written, writtenItems, branchItems);
  const preferredSymbols = getPreferredSymbols(graph);
  const prefersWritten =
    preferredSymbols.length === symbols.length && preferredSymbols.every((symbol, index) => symbol === symbols[index]);
  return {
    written,
    writtenSymbols: symbols,
    preferredSymbols: prefersWritten ? null : preferredSymbols,
    prepared: prepareGraph(graph),
    items,
    vocabulary,
    hasWildcard: labels.includes(wildcard),
    variants,
  };
}
