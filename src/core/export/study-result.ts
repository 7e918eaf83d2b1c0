import { version } from '../../../package.json';
import { analyzeKeywords, type KeywordRow } from '../analysis/keywords/keywords';
import { listSpeakerMappingsJob } from '../analysis/speakers/jobs';
import { countCorrections } from '../comparison/annotations';
import { countEntityClasses } from '../analysis/critical/summary';
import { memoizeByReference } from '../utils/memoize';
import { getCountColumns } from './tables/metric-tables';
import type { Counts } from '../metrics/metric';
import { getRecordingCounts, type Scores } from '../metrics/scores';
import { SPEAKER_METRIC_IDS } from '../model/metric-ids';
import { collectDiagnostics, describeCaveats } from './caveats';
import type { ExportOptions, ExportContext } from './export-context';
import { createExportRanking } from './export-ranking';
import { hasScorecard, type VendorCandidate } from '../scorecard/candidates';
import type { RankedEngine } from '../scorecard/vendor-ranking';
import { computeFingerprint } from './fingerprint';
import { getAlignmentRecordsJob, getScoredTextsJob } from './jobs';
import type {
  EngineResult,
  KeywordResult,
  Measurements,
  RecordingResult,
  ReferencesResult,
  ResultCounts,
  ScorecardResult,
  StudyResult,
  VerdictResult,
} from './result-types';
import { createExportSummary, type ExportSummary } from './summary';
import { shouldExportKeywords } from './tables/keywords';
import type { ReferenceComparison } from '../analysis/references/compare-references';

/** A `StudyResult` whose recordings are created on iteration, so that a writer need not hold them all. */
export interface LazyStudyResult extends Omit<StudyResult, 'engines'> {
  engines: (Omit<EngineResult, 'recordings'> & { recordings: Iterable<RecordingResult> })[];
}

const getResultFields = memoizeByReference(
  (scores: Scores) => getCountColumns(scores).map(({ id }) => id) as (keyof ResultCounts)[],
);

export function createMeasurements(scores: Scores, allCounts: Counts): Measurements {
  const { metrics, plan } = scores;
  const values: Record<string, number | null> = {};
  const counts = {} as ResultCounts;
  for (const metric of metrics) values[metric.id] = metric.computeValue(allCounts, plan.settings);
  for (const field of getResultFields(scores)) counts[field] = allCounts[field]!;
  if (allCounts.absorbedWords) counts.absorbedWords = allCounts.absorbedWords;
  return { metrics: values, counts };
}

async function createKeywordResults({ runner, scores }: ExportContext): Promise<StudyResult['keywords']> {
  if (!shouldExportKeywords(scores)) return null;
  const { groups, terms, events, neverSaid } = await analyzeKeywords(runner, scores.plan);
  const toResults = (rows: KeywordRow[]): KeywordResult[] =>
    rows.map(({ name, said, engines }) => ({
      name,
      said,
      engines: engines.map((score, index) => ({ name: scores.plan.engines[index]!.name, ...score })),
    }));
  return { groups: toResults(groups), terms: toResults(terms), events: toResults(events), neverSaid };
}

async function createScorecardResult(context: ExportContext): Promise<ScorecardResult | null> {
  if (!hasScorecard(context.study)) return null;
  const { scorecard, criteria, ranked, disqualified } = (await createExportRanking(context, true)).ranking;
  return {
    currency: scorecard.currency,
    criteria: criteria.map(({ criterion: { id, name }, weight, maxPoints }) => ({
      id,
      name,
      weight,
      maxPoints,
      limit: scorecard.limits[id] ?? null,
    })),
    engines: [...ranked, ...disqualified].map((candidate: VendorCandidate & Partial<RankedEngine>) => ({
      name: candidate.engine.name,
      rank: candidate.rank ?? null,
      total: candidate.total ?? null,
      points: candidate.points ?? {},
      values: Object.fromEntries(criteria.map(({ criterion: { id } }) => [id, candidate.values[id] ?? null])),
      failedRequirements: candidate.failedRequirements,
      unconfirmedRequirements: candidate.unconfirmedRequirements,
    })),
  };
}

function createVerdictResult(
  { primaryResults, rankedEngines, verdict }: ExportSummary,
  names: string[],
): VerdictResult {
  const { metric, significance } = primaryResults[0]!;
  return {
    metric: metric.id,
    sentences: verdict,
    basis: significance.basis.description,
    ranking: rankedEngines.map((engine) => names[engine]!),
    shortlist: significance.shortlist.map((engine) => names[engine]!),
    pairs: significance.pairs.map((pair) => ({ ...pair, better: names[pair.better]!, worse: names[pair.worse]! })),
  };
}

function createReferencesResult({ alone, ...others }: ReferenceComparison, names: string[]): ReferencesResult {
  return {
    alone: alone.map((reference) => ({
      ...reference,
      engines: reference.engines.map((figures, engine) => ({ name: names[engine]!, ...figures })),
    })),
    ...others,
  };
}

export async function createStudyResult(
  context: ExportContext,
  { texts, alignment }: ExportOptions,
): Promise<LazyStudyResult> {
  const { runner, scores } = context;
  const { plan } = scores;
  const names = plan.engines.map(({ name }) => name);
  const metricIds = SPEAKER_METRIC_IDS.filter((id) => scores.metrics.some((metric) => metric.id === id));
  const [summary, keywords, fingerprint, scoredTexts, alignments, speakerMappings] = await Promise.all([
    createExportSummary(context),
    createKeywordResults(context),
    computeFingerprint(context),
    texts ? runner.analyze(getScoredTextsJob, plan, { alwaysSpaced: false }, { cache: false }) : [],
    alignment ? runner.analyze(getAlignmentRecordsJob, plan, null, { cache: false }) : [],
    metricIds.length > 0
      ? runner.analyze(listSpeakerMappingsJob, plan, { metricIds, includesNames: Boolean(texts) }, { cache: false })
      : null,
  ]);

  function* generateRecordings(engine: number): Generator<RecordingResult> {
    for (const [index, { id }] of plan.recordings.entries()) {
      yield {
        id,
        ...createMeasurements(scores, getRecordingCounts(scores, index, engine)),
        ...(speakerMappings && { speakerMappings: speakerMappings[index]![engine] }),
        ...(texts && {
          reference: scoredTexts[index]!.paths[engine] ?? scoredTexts[index]!.reference,
          hypothesis: scoredTexts[index]!.hypotheses[engine],
        }),
        ...(alignment && { alignment: alignments[index]![engine] }),
      };
    }
  }

  return {
    version,
    fingerprint,
    settings: plan.settings,
    language: plan.language,
    languages: plan.languages,
    warnings: describeCaveats(context),
    diagnostics: collectDiagnostics(context).map(({ excerpt, ...diagnostic }) =>
      texts && excerpt !== undefined ? { ...diagnostic, excerpt } : diagnostic,
    ),
    coverage: plan.coverage,
    corrections: countCorrections(plan.study),
    verdict: createVerdictResult(summary, names),
    failures: summary.failures,
    entityClasses: (await countEntityClasses(runner, plan)).map(({ entityClass, engines }) => ({
      entityClass,
      engines: engines.map((counts, engine) => ({ name: names[engine]!, ...counts })),
    })),
    keywords,
    references: summary.references && createReferencesResult(summary.references, names),
    scorecard: await createScorecardResult(context),
    engines: names.map((name, engine) => ({
      name,
      ...createMeasurements(scores, scores.totals[engine]!),
      intervals: Object.fromEntries(
        [...summary.primaryResults, ...summary.criticalResults].map(({ metric, significance }) => [
          metric.id,
          significance.estimates[engine]!.interval,
        ]),
      ),
      recordings: generateRecordings(engine),
    })),
  };
}
