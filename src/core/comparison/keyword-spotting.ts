import { HIT, type StepRange } from '../alignment/operations';
import { memoizeLast } from '../utils/memoize';
import { hasMixedCase } from '../normalization/lists/case-matcher';
import type { Normalizer, TermOccurrence } from '../normalization/normalizer';
import type { ScoredText } from '../normalization/token';
import type { Comparison } from './comparison';
import type { Settings } from '../model/settings';
import { getStepsBySide } from './alignment-steps';
import { indexTerms } from '../model/term-index';

export type KeywordOutcome = 'hits' | 'misses' | 'falseAlarms';
export type KeywordOutcomeCounts = Record<KeywordOutcome, number>;

/** One occurrence of a term, in the reference or (a false alarm) in the hypothesis alone. */
export interface KeywordMatch extends StepRange {
  term: number;
  outcome: KeywordOutcome;
}

type TermSearch = (text: ScoredText) => TermOccurrence[];

/** The search is the slow part, and the cards, the Keywords view and the diff all query the same texts. */
function memoizeTermSearch(find: TermSearch): TermSearch {
  const cache = new WeakMap<ScoredText, TermOccurrence[]>();
  return (text) => cache.get(text) ?? cache.set(text, find(text)).get(text)!;
}

/** Settings reach a worker as a new object with each batch, so the cache is keyed by the terms. */
function createFinderCache(isEvent: boolean): (normalizer: Normalizer, settings: Settings) => TermSearch {
  const finders = new WeakMap<Normalizer, { key: string; find: TermSearch }>();
  return memoizeLast((normalizer: Normalizer, settings: Settings) => {
    const { terms } = indexTerms(settings, isEvent);
    const key = JSON.stringify(terms);
    if (finders.get(normalizer)?.key !== key)
      finders.set(normalizer, {
        key,
        find: terms.length === 0 ? () => [] : memoizeTermSearch(normalizer.createTermFinder(terms)),
      });
    return finders.get(normalizer)!.find;
  });
}

const getKeywordFinder = createFinderCache(false);
export const getEventFinder = createFinderCache(true);

export function toKeywordMatch(
  { term, start, end }: TermOccurrence,
  steps: Int32Array,
  outcome: KeywordOutcome,
): KeywordMatch {
  return { term, outcome, stepStart: steps[start]!, stepEnd: steps[end - 1]! + 1 };
}

/**
 * The occurrences in both texts. In a single-case hypothesis, "it" is the term IT only where a mixed-case reference
 * has that term at the same step.
 */
export function findOccurrences(
  find: TermSearch,
  { reference, hypothesis, operations }: Comparison,
): [reference: TermOccurrence[], hypothesis: TermOccurrence[]] {
  const [expected, actual] = [find(reference), find(hypothesis)];
  if (!actual.some(({ isAmbiguous }) => isAmbiguous)) return [expected, actual];
  const { reference: referenceSteps, hypothesis: hypothesisSteps } = getStepsBySide(operations);
  const expectedKeys = new Set(expected.map(({ term, start }) => `${term} ${referenceSteps[start]}`));
  const isRetained = ({ term, start, isAmbiguous }: TermOccurrence): boolean =>
    !isAmbiguous || !hasMixedCase(reference) || expectedKeys.has(`${term} ${hypothesisSteps[start]}`);
  return [expected, actual.filter(isRetained)];
}

/** Classifies each occurrence of a keyword on either side. Reference occurrences come first. */
export function matchKeywords(comparison: Comparison, settings: Settings): KeywordMatch[] {
  const { operations, normalizer } = comparison;
  const [referenceOccurrences, hypothesisOccurrences] = findOccurrences(
    getKeywordFinder(normalizer, settings),
    comparison,
  );
  if (referenceOccurrences.length + hypothesisOccurrences.length === 0) return [];

  const { reference: referenceSteps, hypothesis: hypothesisSteps } = getStepsBySide(operations);
  const matches: KeywordMatch[] = [];
  const getTermStepKey = (term: number, step: number): number => term * operations.length + step;
  const hitKeys = new Set<number>();
  for (const occurrence of referenceOccurrences) {
    const match = toKeywordMatch(occurrence, referenceSteps, 'misses');
    const { term, stepStart, stepEnd } = match;
    matches.push(match);
    if (operations.subarray(stepStart, stepEnd).some((operation) => operation !== HIT)) continue;
    match.outcome = 'hits';
    for (let step = stepStart; step < stepEnd; step++) hitKeys.add(getTermStepKey(term, step));
  }
  for (const occurrence of hypothesisOccurrences) {
    const steps = hypothesisSteps.slice(occurrence.start, occurrence.end);
    if (!steps.some((step) => hitKeys.has(getTermStepKey(occurrence.term, step))))
      matches.push(toKeywordMatch(occurrence, hypothesisSteps, 'falseAlarms'));
  }
  return matches;
}

export function createOutcomeCounts(): KeywordOutcomeCounts {
  return { hits: 0, misses: 0, falseAlarms: 0 };
}

/** Two spellings of one term ("JP Morgan", "JPMorgan") match the same words, which count once. */
export function deduplicateKeywordMatches(matches: readonly KeywordMatch[]): KeywordMatch[] {
  const seenKeys = new Set<string>();
  return matches.filter(
    ({ outcome, stepStart, stepEnd }) => seenKeys.size < seenKeys.add(`${outcome} ${stepStart} ${stepEnd}`).size,
  );
}

export function countKeywordOutcomes(
  matches: readonly KeywordMatch[],
  counts: KeywordOutcomeCounts = createOutcomeCounts(),
): KeywordOutcomeCounts {
  for (const { outcome } of deduplicateKeywordMatches(matches)) counts[outcome]++;
  return counts;
}
