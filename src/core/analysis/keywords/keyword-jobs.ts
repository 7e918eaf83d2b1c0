import { DELETION, HIT, INSERTION, SUBSTITUTION } from '../../alignment/operations';
import { collectExcerpts, type BatchExcerpts, type ExcerptRange } from '../../comparison/alignment-excerpts';
import type { ComparedBatch, Comparison } from '../../comparison/comparison';
import { matchEvents } from './events';
import {
  countKeywordOutcomes,
  createOutcomeCounts,
  matchKeywords,
  deduplicateKeywordMatches,
  type KeywordOutcome,
  type KeywordMatch,
  type KeywordOutcomeCounts,
} from '../../comparison/keyword-spotting';
import { indexTerms } from '../../model/term-index';

/**
 * Counts for each engine. `terms` is keyed by position in the term index, and `groups` by index in
 * `settings.keywordGroups`.
 */
export interface KeywordBatchCounts {
  totals: KeywordOutcomeCounts[];
  terms: Map<number, KeywordOutcomeCounts[]>;
  groups: Map<number, KeywordOutcomeCounts[]>;
}

/** All keywords, one term, or one group or event. */
export type KeywordScope = { kind: 'all' } | { kind: 'term' | 'group'; index: number };

export function countKeywords({ recordings, settings }: ComparedBatch): KeywordBatchCounts {
  const { groupsByTerm } = indexTerms(settings, false);
  const createZeroCounts = (): KeywordOutcomeCounts[] => recordings[0]!.comparisons.map(createOutcomeCounts);
  const batchCounts: KeywordBatchCounts = { totals: createZeroCounts(), terms: new Map(), groups: new Map() };
  const getOrCreateRow = (rows: Map<number, KeywordOutcomeCounts[]>, index: number): KeywordOutcomeCounts[] =>
    rows.get(index) ?? rows.set(index, createZeroCounts()).get(index)!;

  for (const { comparisons } of recordings) {
    comparisons.forEach((comparison, engine) => {
      const matches = matchKeywords(comparison, settings);
      const byGroup = new Map<number, KeywordMatch[]>();
      countKeywordOutcomes(matches, batchCounts.totals[engine]);
      for (const match of matches) {
        getOrCreateRow(batchCounts.terms, match.term)[engine]![match.outcome]++;
        for (const group of groupsByTerm[match.term]!) byGroup.getOrInsertComputed(group, () => []).push(match);
      }
      for (const [group, groupMatches] of byGroup)
        countKeywordOutcomes(groupMatches, getOrCreateRow(batchCounts.groups, group)[engine]);
      for (const [event, { outcome }] of matchEvents(comparison, settings))
        getOrCreateRow(batchCounts.groups, event)[engine]![outcome]++;
    });
  }
  return batchCounts;
}

/**
 * One word is often recognized as several, so the range includes up to three extra words of the other side at each end.
 * `selectedStep` stays within the term, on its first wrong word.
 */
function expandMatchRange({ outcome, stepStart, stepEnd }: KeywordMatch, { operations }: Comparison): ExcerptRange {
  const extraOperation = outcome === 'misses' ? INSERTION : outcome === 'falseAlarms' ? DELETION : -1;
  const steps = { stepStart, stepEnd };
  while (operations[steps.stepStart - 1] === extraOperation && stepStart - steps.stepStart < 3) steps.stepStart--;
  while (operations[steps.stepEnd] === extraOperation && steps.stepEnd - stepEnd < 3) steps.stepEnd++;
  // A term that was only deleted or inserted next to a substitution is part of the same misrecognition.
  const isOneSided = operations
    .subarray(steps.stepStart, steps.stepEnd)
    .every((operation) => operation === (outcome === 'misses' ? DELETION : INSERTION));
  if (isOneSided && operations[steps.stepEnd] === SUBSTITUTION) steps.stepEnd++;
  else if (isOneSided && operations[steps.stepStart - 1] === SUBSTITUTION) steps.stepStart--;
  const errorOffset = operations
    .subarray(stepStart, stepEnd)
    .findIndex((operation) => operation !== HIT && operation !== extraOperation);
  return { ...steps, selectedStep: stepStart + Math.max(0, errorOffset) };
}

export interface KeywordMatchQuery {
  scope: KeywordScope;
  engine: number;
  outcome: KeywordOutcome;
}

export function listKeywordMatches(
  { recordings, settings }: ComparedBatch,
  { scope, engine, outcome }: KeywordMatchQuery,
): BatchExcerpts {
  const { groupsByTerm } = indexTerms(settings, false);
  const isInScope = ({ term }: KeywordMatch): boolean =>
    scope.kind === 'all' || (scope.kind === 'term' ? term === scope.index : groupsByTerm[term]!.includes(scope.index));
  const findMatches = (comparison: Comparison): KeywordMatch[] =>
    scope.kind === 'group' && settings.keywordGroups[scope.index]?.event
      ? [matchEvents(comparison, settings).get(scope.index) ?? []].flat()
      : deduplicateKeywordMatches(matchKeywords(comparison, settings).filter(isInScope));
  return collectExcerpts(
    recordings.map(({ comparisons }) => comparisons[engine]!),
    (comparison) =>
      findMatches(comparison)
        .filter((match) => match.outcome === outcome)
        .map((match) => expandMatchRange(match, comparison)),
  );
}
