import { useMemo } from 'react';
import type { RuleUsage } from '../../core/analysis/effects/usage';
import type { Runner } from '../../core/comparison/runner';
import type { Settings } from '../../core/model/settings';
import { useJob } from '../../state/use-job';
import { useScoredPlan } from './use-rule-evaluation';
import { countUsageJob } from '../../core/analysis/effects/jobs';
import { createThoroughSample } from '../../core/analysis/effects/sample';
import { useResults } from '../../state/results';

/** Returns the latest usage counts of list entries and speaker labels, with the settings used to compute them. */
export function useUsage(isEnabled: boolean = true): {
  usage?: RuleUsage & { settings: Settings };
  isStale: boolean;
  error: string | null;
} {
  const plan = useScoredPlan();
  const load = useMemo(() => {
    if (!plan || !isEnabled) return null;
    return async (runner: Runner) => {
      const usage = await runner.analyze(countUsageJob, plan, null);
      return { ...usage, settings: plan.settings };
    };
  }, [plan, isEnabled]);
  const { data, pending, error } = useJob(load, { background: true });
  return { usage: data, isStale: pending || !load, error };
}

/** The usage to show beside a rule. A study that exceeds the workers' caches would be realigned for it, so it has none. */
export function useInlineUsage(): { usage: RuleUsage | undefined; isLargeStudy: boolean } {
  const hasScores = useResults(({ scores }) => scores !== null);
  const plan = useScoredPlan();
  const isLargeStudy = useMemo(
    () => plan !== null && createThoroughSample(plan).recordingCount < plan.recordings.length,
    [plan],
  );
  const { usage } = useUsage(!isLargeStudy);
  return { usage: hasScores && !isLargeStudy ? usage : undefined, isLargeStudy };
}
