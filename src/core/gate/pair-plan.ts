import { createPlan, type Plan } from '../comparison/plan';
import type { Runner } from '../comparison/runner';
import { selectRecordings } from '../comparison/selection';
import type { Settings } from '../model/settings';
import type { Study } from '../model/study';
import { formatList } from '../utils/format';
import { InputError } from '../utils/input-error';
import type { GateOptions } from './gate-types';

/** A plan of two engines alone, so that no other engine's missing transcripts reduce their recordings. */
export interface PairPlan {
  plan: Plan;
  /** Indexes in `plan.engines`. */
  baselineIndex: number;
  candidateIndex: number;
  /** The ids of the selected recordings that each engine has no transcript for. */
  baselineMissingIds: Set<string>;
  candidateMissingIds: Set<string>;
}

function assertValidPair({ engines }: Study, { baseline, candidate }: GateOptions): void {
  const names = engines.filter(({ isReference }) => !isReference).map(({ name }) => name);
  for (const [role, name] of Object.entries({ baseline, candidate })) {
    if (!names.includes(name))
      throw new InputError(`The ${role} "${name}" is not an engine. The engines are ${formatList(names, 20)}.`);
  }
  if (baseline === candidate) throw new InputError(`The baseline and the candidate are both "${baseline}".`);
}

export async function createPairPlan(
  runner: Runner,
  study: Study,
  settings: Settings,
  options: GateOptions,
): Promise<PairPlan> {
  assertValidPair(study, options);
  const pairNames = [options.baseline, options.candidate];
  const excludedEngines = study.engines
    .filter(
      ({ name, isReference }) =>
        (isReference ? settings.excludedEngines : undefined)?.includes(name) ?? !pairNames.includes(name),
    )
    .map(({ name }) => name);
  const pairSettings = { ...settings, excludedEngines };
  // This policy sets no engine aside, however few transcripts it has.
  const { missing } = selectRecordings(study, {
    ...pairSettings,
    missing: 'countAsDeleted',
    segmentation: 'given',
  }).coverage;
  const getMissingIds = (name: string): Set<string> =>
    new Set(missing.find(({ engine }) => engine === name)?.recordings);
  const [baselineMissingIds, candidateMissingIds] = [getMissingIds(options.baseline), getMissingIds(options.candidate)];
  const recordings =
    settings.missing === 'leaveOut' && missing.length > 0
      ? study.recordings.filter(({ id }) => !baselineMissingIds.has(id) && !candidateMissingIds.has(id))
      : study.recordings;
  await runner.yieldControl();
  const plan = await createPlan(runner, { ...study, recordings }, { ...pairSettings, missing: 'countAsDeleted' });
  const findEngine = (name: string): number => plan.engines.findIndex((engine) => engine.name === name);
  return {
    plan,
    baselineIndex: findEngine(options.baseline),
    candidateIndex: findEngine(options.candidate),
    baselineMissingIds,
    candidateMissingIds,
  };
}
