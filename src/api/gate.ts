import type { Runner } from '../core/comparison/runner';
import { runGate } from '../core/gate/gate';
import type { GateOptions, GateResult } from '../core/gate/gate-types';
import { createPairPlan } from '../core/gate/pair-plan';
import type { Settings } from '../core/model/settings';
import type { Study } from '../core/model/study';
import { withErrorCode } from './errors';
import { applyRankingMetric } from './scoring';
import type { StudyOptions } from './types';

/** The gate of the library and the command. It neither validates nor copies `study`. */
export function evaluateGate(
  runner: Runner,
  study: Study,
  settings: Settings,
  options: GateOptions & Pick<StudyOptions, 'rankBy'>,
): Promise<GateResult> {
  return withErrorCode('invalid-option', async () => {
    const pairPlan = await createPairPlan(runner, study, settings, options);
    return runGate(runner, { ...pairPlan, plan: applyRankingMetric(pairPlan.plan, options.rankBy) }, options);
  });
}
