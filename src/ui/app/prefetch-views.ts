import { listCriticalChangesJob } from '../../core/analysis/compare/jobs';
import { listCriticalOccurrencesJob } from '../../core/analysis/critical/jobs';
import { assessCriticalMetrics } from '../../core/analysis/critical/summary';
import { summarizeErrors } from '../../core/analysis/errors/error-summary';
import { findFrequentErrors } from '../../core/analysis/errors/frequent';
import { getPlanCacheCoverage } from '../../core/comparison/batches';
import type { Runner } from '../../core/comparison/runner';
import type { Scores } from '../../core/metrics/scores';
import { measureEngines } from '../../core/scorecard/measurements';
import { isSmallPlan } from '../../state/scoring-stages';
import { choosePair, loadPairContext } from '../compare/pair-context';

/** Computes what the Errors, Compare and Vendors views show first, so that opening them reads cached results. */
export async function prefetchViews(runner: Runner, scores: Scores): Promise<void> {
  const { plan } = scores;
  if (isSmallPlan(plan)) return;
  await summarizeErrors(runner, plan);
  await findFrequentErrors(runner, plan);
  const pair = choosePair(scores);
  const context = pair && (await loadPairContext(runner, scores, pair));
  await assessCriticalMetrics(runner, scores);
  // The rest may align the study again, and the lists hold an excerpt of every critical error in memory.
  const coverage = getPlanCacheCoverage(plan);
  if (coverage === 'none') return;
  if (context) {
    // A trial, unless the pair is the whole plan, so that the pair's alignments do not evict the plan's.
    const job = { ...listCriticalChangesJob, isTrial: plan.engines.length > 2 };
    await runner.analyze(job, context.plan, context.engines);
    await measureEngines(runner, scores, plan.study.scorecard?.speakerMetric);
  }
  if (coverage === 'all') await runner.analyze(listCriticalOccurrencesJob, plan, null);
}
