import { resolveAlignmentTies } from '../../alignment/align';
import { computeEditDistance } from '../../alignment/distance';
import { findBestPath, type GraphPath } from '../../alignment/graph/search';
import { countAlignmentErrors, type Operations } from '../../alignment/operations';
import { traceEdits } from '../../alignment/trace';
import type { Normalizer } from '../../normalization/normalizer';
import { getCauseMask } from '../../normalization/rules/registry';
import { encodeTokens, type ScoredText } from '../../normalization/token';
import { applyTokenEdits, type TokenEdit } from '../../normalization/tokens/edit';
import { createToken } from '../../normalization/tokens/word';
import { flagLoopTokens } from '../critical/passages';
import { assemblePath, type ReferencePath } from './path-text';
import type { ReferenceGraph } from './reference-graph';
import { MIN_PASSAGE_LENGTH } from '../../model/critical-kinds';

export interface PathAlignment {
  reference: ScoredText;
  hypothesis: ScoredText;
  operations: Operations;
  /** Set where `reference` is not the written reference. */
  path?: ReferencePath | undefined;
  /** The search reached its memory limit, so a path with fewer errors may exist. */
  isApproximate?: boolean | undefined;
}

/** Removes the tokens that wildcards absorb, and supplies the optional words that were omitted. */
function editHypothesis({ items, written }: ReferenceGraph, path: GraphPath, hypothesis: ScoredText): ScoredText {
  const edits: TokenEdit[] = [];
  path.items.forEach((item, position) => {
    const { branch } = items[item]!;
    const start = path.hypothesisStarts[position]!;
    const end = path.hypothesisEnds[position]!;
    if (branch?.kind === 'wildcard' && start < end)
      edits.push({ start, end, tokens: [], rules: getCauseMask('absorbed') });
    if (branch?.kind !== 'optionalWord') return;
    const rules = getCauseMask('alternatives');
    const offset = Math.min(hypothesis.tokens[start - 1]?.end ?? 0, hypothesis.tokens[start]?.start ?? Infinity);
    const tokens = written.tokens
      .slice(branch.start, branch.end)
      .map(({ word }) => createToken(word, offset, offset, rules));
    edits.push({ start, end, tokens, rules });
  });
  return applyTokenEdits(hypothesis, edits);
}

/** Aligns `original` with the path of `graph` that is nearest to it. */
export function alignWithGraph(graph: ReferenceGraph, original: ScoredText, normalizer: Normalizer): PathAlignment {
  const { written, writtenSymbols, preferredSymbols, prepared, items, vocabulary, variants } = graph;
  // Formatting must not decide the path, so the search reads the hypothesis respelled as the references are.
  const respelled = variants.reduceRight((text, variant) => normalizer.align(variant, text).hypothesis, original);
  const linear = normalizer.align(written, respelled);
  const symbols = encodeTokens(linear.hypothesis.tokens, vocabulary);
  const unabsorbable = new Uint8Array(symbols.length);
  if (graph.hasWildcard) {
    const minLength = MIN_PASSAGE_LENGTH[normalizer.language.spaced ? 'spaced' : 'unspaced'];
    flagLoopTokens(
      linear.hypothesis.tokens,
      { hypothesisStart: 0, hypothesisEnd: symbols.length },
      minLength,
      unabsorbable,
    );
  }
  const maxCost = preferredSymbols
    ? computeEditDistance(preferredSymbols, symbols)
    : countAlignmentErrors(linear.operations);
  const best = findBestPath(prepared, { symbols, unabsorbable }, maxCost);
  if (!best) return { reference: written, ...linear, isApproximate: true };

  const isApproximate = !best.isExact;
  const hypothesis = editHypothesis(graph, best, linear.hypothesis);
  const pathItems = best.items.map((item) => items[item]!).filter(({ branch }) => branch?.kind !== 'wildcard');
  if (pathItems.length === written.tokens.length && pathItems.every(({ tokenId }, index) => tokenId === index)) {
    if (hypothesis === linear.hypothesis) return { reference: written, ...linear, isApproximate };
    const editedSymbols = encodeTokens(hypothesis.tokens, vocabulary);
    const edits = traceEdits(writtenSymbols, editedSymbols, best.errorCount);
    const operations = resolveAlignmentTies(writtenSymbols, editedSymbols, vocabulary, edits);
    return { reference: written, hypothesis, operations, isApproximate };
  }
  const { text: reference, path } = assemblePath(written, pathItems);
  return { reference, ...normalizer.align(reference, hypothesis), path, isApproximate };
}
