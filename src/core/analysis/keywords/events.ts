import { memoizeLast } from '../../utils/memoize';
import type { TermOccurrence } from '../../normalization/normalizer';
import type { Comparison } from '../../comparison/comparison';
import type { Settings } from '../../model/settings';
import { getTokenSteps } from '../../comparison/alignment-steps';
import { getEventFinder, findOccurrences, toKeywordMatch, type KeywordMatch } from '../../comparison/keyword-spotting';
import { indexTerms } from '../../model/term-index';

const getEventTermIndex = memoizeLast((settings: Settings) => indexTerms(settings, true));

/**
 * Classifies each event on either side once per recording, at its first phrase. Keys are indexes into
 * `settings.keywordGroups`.
 */
export function matchEvents(comparison: Comparison, settings: Settings): Map<number, KeywordMatch> {
  const { operations, normalizer } = comparison;
  const [referenceOccurrences, hypothesisOccurrences] = findOccurrences(
    getEventFinder(normalizer, settings),
    comparison,
  );
  const { groupsByTerm } = getEventTermIndex(settings);
  const getFirstOccurrences = (occurrences: TermOccurrence[]): Map<number, TermOccurrence> =>
    new Map(
      occurrences
        .toReversed()
        .flatMap((occurrence) => groupsByTerm[occurrence.term]!.map((event) => [event, occurrence] as const)),
    );
  const referenceEvents = getFirstOccurrences(referenceOccurrences);
  const hypothesisEvents = getFirstOccurrences(hypothesisOccurrences);
  const events = new Map<number, KeywordMatch>();
  for (const [event, occurrence] of referenceEvents)
    events.set(
      event,
      toKeywordMatch(
        occurrence,
        getTokenSteps(operations, 'reference'),
        hypothesisEvents.has(event) ? 'hits' : 'misses',
      ),
    );
  for (const [event, occurrence] of hypothesisEvents)
    if (!referenceEvents.has(event))
      events.set(event, toKeywordMatch(occurrence, getTokenSteps(operations, 'hypothesis'), 'falseAlarms'));
  return events;
}
