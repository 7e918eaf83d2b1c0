import type { PlannedRecording } from '../comparison/comparison';
import type { Plan } from '../comparison/plan';
import type { Runner } from '../comparison/runner';
import type { LanguageChoice } from '../languages/language';
import type { CountColumn, CountColumns } from './columns';
import type { Scores } from './scores';

/** Keyed by identity, so that a copy of a plan with other settings inherits nothing. */
const columnsByPlan = new WeakMap<Plan, CountColumns>();

/** Whether `plan` compares the same transcripts as the engines at `engineIndexes` of `parent`, in the same languages. */
function hasSameComparisons(plan: Plan, parent: Plan, engineIndexes: number[]): boolean {
  const areLanguagesEqual = (
    language: LanguageChoice = plan.language,
    other: LanguageChoice = parent.language,
  ): boolean => language.tag === other.tag && language.sure === other.sure;
  const isSameRecording = (recording: PlannedRecording, other: PlannedRecording): boolean =>
    recording.reference === other.reference &&
    areLanguagesEqual(recording.language, other.language) &&
    recording.hypotheses.every((hypothesis, engine) => hypothesis === other.hypotheses[engineIndexes[engine]!]) &&
    recording.additionalReferences?.length === other.additionalReferences?.length;
  return (
    plan.recordings.length === parent.recordings.length &&
    plan.recordings.every((recording, index) => isSameRecording(recording, parent.recordings[index]!))
  );
}

function selectEngines(column: CountColumn, engineCount: number, engineIndexes: number[]): CountColumn {
  const selected = column.slice(0, (column.length / engineCount) * engineIndexes.length);
  for (let offset = 0, index = 0; offset < column.length; offset += engineCount)
    for (const engine of engineIndexes) selected[index++] = column[offset + engine]!;
  return selected;
}

/**
 * Lets `scorePlan` read the counts that `scores` has for the engines of `plan`, unless the two compare different
 * transcripts. Their settings must differ only in the engines that they score and in `missing`.
 */
export async function inheritCounts(runner: Runner, plan: Plan, { plan: parent, columns }: Scores): Promise<void> {
  const engineIndexes = plan.engines.map(({ name }) => parent.engines.findIndex((engine) => engine.name === name));
  if (!hasSameComparisons(plan, parent, engineIndexes)) return;
  const inheritedColumns: CountColumns = {};
  for (const [field, column] of Object.entries(columns)) {
    inheritedColumns[field] = selectEngines(column, parent.engines.length, engineIndexes);
    await runner.yieldControl();
  }
  columnsByPlan.set(plan, inheritedColumns);
}

export function getInheritedColumns(plan: Plan): CountColumns {
  return columnsByPlan.get(plan) ?? {};
}
