import { resolveAlignmentTies } from '../../alignment/align';
import { countAlignmentErrors, type Operations } from '../../alignment/operations';
import type { Symbols } from '../../alignment/strip';
import { traceEdits } from '../../alignment/trace';
import { Vocabulary } from '../../alignment/vocabulary';
import type { EqualEntries } from '../lists/equal-entries';
import { getCauseMask } from '../rules/registry';
import { encodeTokens, type ScoredText } from '../token';
import type { ScoredFormatting } from '../tokens/rewording';
import { createEquivalenceProposer } from './equivalence-proposer';
import type { Equivalences } from './equivalences';
import type { RespellProposal, Proposer } from './proposal';
import { respellHypothesis, splitLargeWindows, type RespellOptions } from './respell';
import type { VerbalizationCache } from './verbalization-cache';

export interface AlignedHypothesis {
  hypothesis: ScoredText;
  operations: Operations;
}

/** Values computed once per reference and shared by all engines. */
interface PreparedReference {
  cache: VerbalizationCache;
  /** The pass that applies the user's equal entries. */
  listPass: { cache: VerbalizationCache; options: RespellOptions } | null;
  vocabulary: Vocabulary;
  words: Symbols;
}

export interface AlignerOptions {
  equivalences: Equivalences;
  /** The rules' proposers. They run after the equivalence proposer and receive its proposals. */
  proposers: readonly Proposer[];
  scoredFormatting: ScoredFormatting;
  equalEntries: EqualEntries | null;
  vocabulary: Vocabulary;
}

const EQUIVALENTS_MASK = getCauseMask('equivalents');

/** Engines are aligned consecutively, each with a reference graph's variants, its written text and one path. */
const MAX_RECENT_REFERENCES = 6;
/** Past this size a reference gets its own vocabulary, so that its ids fit the alignment's tables. */
const MAX_SHARED_VOCABULARY_SIZE = 500_000;

export function createAligner(
  options: AlignerOptions,
): (reference: ScoredText, hypothesis: ScoredText) => AlignedHypothesis {
  const { equivalences, scoredFormatting, equalEntries } = options;
  const ruleOptions: RespellOptions = {
    proposers: equivalences.isEmpty
      ? options.proposers
      : [createEquivalenceProposer(equivalences), ...options.proposers],
    scoredFormatting,
    contextHits: equivalences.contextHits,
  };

  /** Proposes the entries themselves, and the agreements that depend on an entry. */
  function createListProposer({ propose }: EqualEntries): Proposer {
    const proposeAgreements = createEquivalenceProposer(equivalences);
    return (pair, window, proposals) => {
      if (!propose(pair, window, proposals)) return;
      const candidates: RespellProposal[] = [];
      proposeAgreements(pair, window, candidates);
      for (const agreement of candidates) if (agreement.rules & EQUIVALENTS_MASK) proposals.push(agreement);
    };
  }

  function prepareReference(reference: ScoredText): PreparedReference {
    const vocabulary =
      options.vocabulary.entries.length > MAX_SHARED_VOCABULARY_SIZE ? new Vocabulary() : options.vocabulary;
    const words = encodeTokens(reference.tokens, vocabulary);
    const listPass = equalEntries && {
      cache: equivalences.createCache(reference, equalEntries.reader),
      options: {
        proposers: [createListProposer(equalEntries)],
        scoredFormatting,
        contextHits: Math.max(ruleOptions.contextHits, equalEntries.reach),
      },
    };
    return { cache: equivalences.createCache(reference), listPass, vocabulary, words };
  }

  function applyRules({ cache, vocabulary, words }: PreparedReference, hypothesis: ScoredText): AlignedHypothesis {
    const hypothesisWords = encodeTokens(hypothesis.tokens, vocabulary);
    const edits = traceEdits(words, hypothesisWords);
    const respelled =
      ruleOptions.proposers.length === 0
        ? hypothesis
        : respellHypothesis(
            hypothesis,
            { reference: cache, hypothesis: equivalences.createCache(hypothesis) },
            edits,
            ruleOptions,
          );
    if (respelled !== hypothesis) {
      const respelledWords = encodeTokens(respelled.tokens, vocabulary);
      const initialErrorCount = countAlignmentErrors(edits);
      const respelledEdits = traceEdits(words, respelledWords, initialErrorCount);
      // Only sliding windows, which select proposals without seeing the whole window, can increase the error count.
      if (countAlignmentErrors(respelledEdits) <= initialErrorCount)
        return {
          hypothesis: respelled,
          operations: resolveAlignmentTies(words, respelledWords, vocabulary, respelledEdits),
        };
    }
    return { hypothesis, operations: resolveAlignmentTies(words, hypothesisWords, vocabulary, edits) };
  }

  /**
   * Starts from the alignment that the user sees without equal entries, and accepts only a lower error count. It
   * repeats because realignment can pair two more members.
   */
  function applyEqualEntries(
    { listPass, vocabulary, words }: PreparedReference,
    aligned: AlignedHypothesis,
  ): AlignedHypothesis {
    if (!listPass) return aligned;
    const reduceErrors = (
      { hypothesis, operations }: AlignedHypothesis,
      findWindows?: typeof splitLargeWindows,
    ): AlignedHypothesis | null => {
      const pair = {
        reference: listPass.cache,
        hypothesis: equivalences.createCache(hypothesis, equalEntries?.reader),
      };
      const respelled = respellHypothesis(hypothesis, pair, operations, listPass.options, findWindows);
      if (respelled === hypothesis) return null;
      const encoded = encodeTokens(respelled.tokens, vocabulary);
      const previousErrorCount = countAlignmentErrors(operations);
      const edits = traceEdits(words, encoded, previousErrorCount);
      return countAlignmentErrors(edits) < previousErrorCount
        ? { hypothesis: respelled, operations: resolveAlignmentTies(words, encoded, vocabulary, edits) }
        : null;
    };
    let current = aligned;
    // Slides can leave the alignment and skip a listed substitution, which the split windows then cover.
    for (let next; (next = reduceErrors(current) ?? reduceErrors(current, splitLargeWindows));) current = next;
    return current;
  }

  // Most recently used first.
  const recentReferences: PreparedReference[] = [];
  return (reference, hypothesis) => {
    const index = recentReferences.findIndex(({ cache }) => cache.passage === reference);
    const prepared = index < 0 ? prepareReference(reference) : recentReferences.splice(index, 1)[0]!;
    if (recentReferences.unshift(prepared) > MAX_RECENT_REFERENCES) recentReferences.pop();
    return applyEqualEntries(prepared, applyRules(prepared, hypothesis));
  };
}
