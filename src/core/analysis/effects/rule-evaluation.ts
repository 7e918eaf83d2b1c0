import { RULE_IDS } from '../../model/rule-ids';
import type { Plan } from '../../comparison/plan';
import type { Runner } from '../../comparison/runner';
import { sumEngineCounts } from '../../metrics/columns';
import { countTrialBatchJob } from '../../metrics/jobs';
import type { Metric } from '../../metrics/metric';
import { FIRST_STAGE_METRICS } from '../../metrics/primary-metrics';
import { getCountFields } from '../../metrics/scores';
import { wer } from '../../metrics/wer';
import type { Settings } from '../../model/settings';
import type { PlanSample } from './sample';

export type TaskRunner = Pick<Runner, 'inspect'>;

/**
 * Returns each engine's WER on `sample` with `changes` applied, or null if the normalized references are empty. It
 * requests the counts of the first scoring stage, so they are cached if the user then applies `changes`.
 */
export async function evaluateSettingsChanges(
  runner: TaskRunner,
  plan: Plan,
  sample: PlanSample,
  changes: Partial<Settings>,
): Promise<number[] | null> {
  const rules = changes.rules ?? plan.settings.rules;
  const settings = { ...plan.settings, ...changes, rules: RULE_IDS.filter((id) => rules.includes(id)) };
  const trialPlan = { ...plan, settings };
  const metricIds = FIRST_STAGE_METRICS.map(({ id }) => id);
  const batchColumns = await Promise.all(
    sample.batches.map((batch) => runner.inspect(countTrialBatchJob, trialPlan, batch, metricIds)),
  );
  const totals = sumEngineCounts(batchColumns, getCountFields([wer], trialPlan), plan.engines.length);
  const rates = totals.map((counts) => (wer as Metric).computeValue(counts, settings));
  return rates.length > 0 && rates.every((rate) => rate !== null) ? rates : null;
}
