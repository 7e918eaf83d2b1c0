import { computeRequestedScores, createScorablePlan } from '../api/scoring';
import type { StudyOptions } from '../api/types';
import { validateOutputOptions, writeOutput, writesOnlyCounts, type OutputOptions } from './output';
import { printWarnings, runStudyCommand, type StudyCommandOptions } from './study-command';

interface ScoreCommandOptions extends StudyCommandOptions, OutputOptions, Pick<StudyOptions, 'metrics' | 'rankBy'> {}

export function runScoreCommand(paths: string[], options: ScoreCommandOptions): Promise<void> {
  const { metrics, rankBy, excludeEngine: excludeEngines } = options;
  validateOutputOptions(options);
  return runStudyCommand(
    paths,
    options,
    async (runner, study, settings) => {
      const plan = await createScorablePlan(runner, study, settings, { excludeEngines, rankBy }, paths.join(', '));
      printWarnings(plan.warnings);
      await writeOutput(runner, await computeRequestedScores(runner, plan, { metrics, rankBy }), options);
    },
    writesOnlyCounts(options),
  );
}
