import { keywordF1, keywordPrecision, keywordRecall } from '../../metrics/keyword-spotting';
import { toKeywordCounts } from '../../metrics/counters/keyword-counts';
import type { Plan } from '../../comparison/plan';
import type { Runner } from '../../comparison/runner';
import type { KeywordScope } from './keyword-jobs';
import { createOutcomeCounts, type KeywordOutcomeCounts } from '../../comparison/keyword-spotting';
import { indexTerms } from '../../model/term-index';
import type { ConfidenceInterval } from '../significance/jackknife';
import { assessKeywordGroups } from './group-significance';
import { countKeywordsJob } from './jobs';

export interface KeywordScore extends KeywordOutcomeCounts {
  precision: number | null;
  recall: number | null;
  f1: number | null;
  /** Set for a group: the 95% interval of its recall, or null with too little data. */
  recallInterval?: ConfidenceInterval | null;
}

export interface KeywordRow {
  name: string;
  scope: KeywordScope;
  /** Occurrences in the reference; for an event, the recordings that have it. */
  said: number;
  engines: KeywordScore[];
}

export interface KeywordAnalysis {
  /** All keywords together, for each engine. Events are excluded. */
  totals: KeywordScore[];
  groups: KeywordRow[];
  /** The terms that occur on either side. */
  terms: KeywordRow[];
  events: KeywordRow[];
  /** The keywords that occur in no reference, whose recall is undefined. */
  neverSaid: string[];
}

export async function analyzeKeywords(runner: Runner, plan: Plan): Promise<KeywordAnalysis> {
  const { settings, engines } = plan;
  const batches = (await runner.analyze(countKeywordsJob, plan, null)).map(({ result }) => result);
  const createZeroCounts = (): KeywordOutcomeCounts[] => engines.map(createOutcomeCounts);
  const termIndex = indexTerms(settings, false);
  const totals = createZeroCounts();
  const byTerm = termIndex.terms.map(createZeroCounts);
  const byGroup = settings.keywordGroups.map(createZeroCounts);
  const addCounts = (sums: KeywordOutcomeCounts[], counts: KeywordOutcomeCounts[]): void =>
    counts.forEach(({ hits, misses, falseAlarms }, engine) => {
      sums[engine]!.hits += hits;
      sums[engine]!.misses += misses;
      sums[engine]!.falseAlarms += falseAlarms;
    });
  for (const batch of batches) {
    addCounts(totals, batch.totals);
    batch.terms.forEach((counts, term) => addCounts(byTerm[term]!, counts));
    batch.groups.forEach((counts, group) => addCounts(byGroup[group]!, counts));
  }

  const computeScore = (counts: KeywordOutcomeCounts): KeywordScore => ({
    ...counts,
    precision: keywordPrecision.computeValue(toKeywordCounts(counts), settings),
    recall: keywordRecall.computeValue(toKeywordCounts(counts), settings),
    f1: keywordF1.computeValue(toKeywordCounts(counts), settings),
  });
  const createRow = (name: string, scope: KeywordScope, counts: KeywordOutcomeCounts[]): KeywordRow => ({
    name,
    scope,
    said: counts[0] ? counts[0].hits + counts[0].misses : 0,
    engines: counts.map(computeScore),
  });
  const terms = termIndex.terms.map((term, position) =>
    createRow(term, { kind: 'term', index: position }, byTerm[position]!),
  );
  const createGroupRows = (isEvent: boolean): KeywordRow[] =>
    settings.keywordGroups.flatMap((group, position) =>
      group.event === isEvent
        ? [
            createRow(
              group.name || (isEvent ? 'Unnamed event' : 'Ungrouped'),
              { kind: 'group', index: position },
              byGroup[position]!,
            ),
          ]
        : [],
    );
  const groupSignificances = await assessKeywordGroups(runner, plan);
  const addIntervals = (row: KeywordRow): KeywordRow => {
    const group = groupSignificances.find(({ index }) => row.scope.kind === 'group' && index === row.scope.index);
    const getInterval = (engine: number): ConfidenceInterval | null =>
      group?.significance.estimates[engine]!.interval ?? null;
    return { ...row, engines: row.engines.map((score, engine) => ({ ...score, recallInterval: getInterval(engine) })) };
  };
  return {
    totals: totals.map(computeScore),
    groups: createGroupRows(false).map(addIntervals),
    terms: terms.filter((row) => row.engines.some(({ f1 }) => f1 !== null)),
    events: createGroupRows(true),
    neverSaid: terms.filter(({ said }) => said === 0).map(({ name }) => name),
  };
}
