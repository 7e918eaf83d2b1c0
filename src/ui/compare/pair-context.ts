import { mapPair, type Pair } from '../../core/analysis/compare/engine-pair';
import type { Plan } from '../../core/comparison/plan';
import type { Runner } from '../../core/comparison/runner';
import { runGate } from '../../core/gate/gate';
import type { GateResult } from '../../core/gate/gate-types';
import { createPairPlan } from '../../core/gate/pair-plan';
import { inheritCounts } from '../../core/metrics/inherit-counts';
import { getEngineOrder } from '../../core/metrics/rank-engines';
import type { Scores } from '../../core/metrics/scores';
import { toPlannedEngines } from '../../core/model/labels';
import type { PlannedEngine } from '../../core/model/study';

/** What every panel of the Compare view reads. */
export interface PairContext {
  /** The plan of the two engines alone. */
  plan: Plan;
  names: Pair<string>;
  /** Indexes in `plan.engines`. */
  engines: Pair<number>;
  gate: GateResult;
  /** Whether the Diff view, which shows the plan of all engines, has this transcript. */
  canOpenDiff: (recordingId: string, engineName: string) => boolean;
}

export function loadPairContext(runner: Runner, scores: Scores, names: Pair<string>): Promise<PairContext> {
  const studyPlan = scores.plan;
  return runner.share(studyPlan, `compare ${JSON.stringify(names)}`, async (sharedRunner) => {
    const pairPlan = await createPairPlan(sharedRunner, studyPlan.study, studyPlan.settings, names);
    await inheritCounts(sharedRunner, pairPlan.plan, scores);
    const recordingIds = new Set(studyPlan.recordings.map(({ id }) => id));
    return {
      plan: pairPlan.plan,
      names,
      engines: mapPair((role) => pairPlan[`${role}Index`]),
      gate: await runGate(sharedRunner, pairPlan, names),
      canOpenDiff: (recordingId, engineName) =>
        recordingIds.has(recordingId) && studyPlan.engines.some(({ name }) => name === engineName),
    };
  });
}

/** Not the plan's engines: a pair can include an engine that the plan sets aside for too few transcripts. */
export function listComparableEngines({ study, settings }: Plan): PlannedEngine[] {
  return toPlannedEngines(study.engines).filter(
    ({ name, index }) => !study.engines[index]!.isReference && !settings.excludedEngines.includes(name),
  );
}

/** Completes `selection` to a pair, or returns null if there are not two engines. */
export function choosePair(scores: Scores, selection: Partial<Pair<string>> = {}): Pair<string> | null {
  const names = listComparableEngines(scores.plan).map(({ name }) => name);
  const rankedNames = [
    ...new Set([...getEngineOrder(scores).map((index) => scores.plan.engines[index]!.name), ...names]),
  ];
  // Two engines keep the study's order, such as v1 and v2. Of more, the leader is the candidate to replace the runner-up.
  const preferredNames = names.length > 2 ? [rankedNames[1], ...rankedNames] : names;
  const baseline = names.find((name) => name === selection.baseline) ?? preferredNames[0];
  const candidate = [selection.candidate, ...preferredNames].find((name) => name !== baseline && names.includes(name!));
  return baseline === undefined || candidate === undefined ? null : { baseline, candidate };
}
