import type { Metric } from '../../metrics/metric';
import { findStageWithMetric, type Scores } from '../../metrics/scores';
import type { Runner } from '../../comparison/runner';
import type { Inference } from './jackknife';
import { getIndependentUnits, type SamplingBasis } from './independent-units';
import { describeHeadline, describeVerdict, getShortlist } from './verdict';
import { inferFromUnitsJob } from './jobs';

export interface Significance extends Inference {
  metricId: string;
  basis: SamplingBasis;
  /** The leader and the engines that no test separates from it, best first. */
  shortlist: number[];
  /** The verdict in one line. */
  headline: string;
  verdict: string[];
}

async function computeSignificance(runner: Runner, scores: Scores, metric: Metric): Promise<Significance> {
  const { totals, plan } = scores;
  const { units, basis } = await getIndependentUnits(runner, scores, metric);
  const inference = await runner.run(inferFromUnitsJob, {
    metricId: metric.id,
    settings: plan.settings,
    totals,
    units,
  });
  const shortlist = getShortlist(inference);
  return {
    metricId: metric.id,
    basis,
    ...inference,
    shortlist,
    headline: describeHeadline(inference, basis, metric, plan),
    verdict: describeVerdict(inference, basis, metric, plan),
  };
}

/** Computes a 95% interval for each engine, a paired test for each pair, and the verdict, once for all callers. */
export function assessSignificance(runner: Runner, scores: Scores, metric: Metric): Promise<Significance> {
  return runner.share(findStageWithMetric(scores, metric), `significance ${metric.id}`, (sharedRunner) =>
    computeSignificance(sharedRunner, scores, metric),
  );
}
