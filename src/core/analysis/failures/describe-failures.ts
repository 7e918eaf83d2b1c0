import { getTokenUnit } from '../../languages/language';
import { getLanguageName } from '../../languages/registry';
import type { Plan } from '../../comparison/plan';
import type { Failure } from '../../model/failure-kinds';
import { formatList, formatQuantity } from '../../utils/format';
import { memoizeByReference } from '../../utils/memoize';

const getLanguagesById = memoizeByReference(
  ({ recordings }: Plan) => new Map(recordings.map(({ id, language }) => [id, language])),
);

function describeCause({ recording, kind, words = 0, language, script }: Failure, plan: Plan): string {
  const recordingLanguage = (plan.languages.length > 1 && getLanguagesById(plan).get(recording)) || plan.language;
  const size = formatQuantity(words, getTokenUnit(recordingLanguage.tag));
  switch (kind) {
    case 'missing':
      return 'no transcript';
    case 'jobFailed':
      return 'the job failed';
    case 'empty':
      return 'empty transcript';
    case 'omission':
      return `dropped ${size}`;
    case 'invention':
      return `invented ${size}`;
    case 'loop':
      return `looped for ${size}`;
    case 'wrongLanguage':
      return `written in ${language ? getLanguageName(language) : 'another language'}`;
    case 'wrongScript':
      return `written in ${script === 'Han' ? 'Chinese or Japanese' : script} script`;
    case 'unrelated':
      return 'unrelated to the reference';
  }
}

/** Such as "dropped 914 words". */
export function describeFailure(failure: Failure, plan: Plan): string {
  return describeCause(failure, plan) + (failure.isPairingSuspect ? ', perhaps wrongly paired' : '');
}

export interface EngineFailures {
  engine: string;
  /** Failures of a whole transcript first, then by size. */
  failures: Failure[];
}

/** Returns the engines that have failures: those of `engineOrder` in that order, then those that were set aside. */
export function groupFailures(failures: readonly Failure[], engineOrder: readonly string[]): EngineFailures[] {
  const failuresByEngine = Map.groupBy(failures, ({ engine }) => engine);
  const getSize = ({ words }: Failure): number => words ?? Number.MAX_SAFE_INTEGER;
  return [...new Set([...engineOrder, ...failuresByEngine.keys()])]
    .filter((engine) => failuresByEngine.has(engine))
    .map((engine) => ({ engine, failures: failuresByEngine.get(engine)!.sort((a, b) => getSize(b) - getSize(a)) }));
}

/** One or two sentences that say how many engines failed and which did not. */
export function summarizeFailures(groups: readonly EngineFailures[], engineOrder: readonly string[]): string {
  if (groups.length === 0) return engineOrder.length === 1 ? 'No recording failed.' : 'No engine failed a recording.';
  const failureCount = groups.reduce((sum, { failures }) => sum + failures.length, 0);
  const otherEngines = engineOrder.filter((name) => !groups.some(({ engine }) => engine === name));
  const summary = `${formatQuantity(failureCount, 'failed transcript')}, from ${groups.length === 1 ? groups[0]!.engine : formatQuantity(groups.length, 'engine')}.`;
  return otherEngines.length > 0 ? `${summary} None from ${formatList(otherEngines, 8)}.` : summary;
}

const MAX_LISTED_FAILURES = 6;

/** The summary, and then a line for each engine that has failures. */
export function describeFailures(failures: readonly Failure[], engineOrder: readonly string[], plan: Plan): string[] {
  const groups = groupFailures(failures, engineOrder);
  const describeGroup = (group: EngineFailures): string => {
    const labels = group.failures.map((failure, index) =>
      index < MAX_LISTED_FAILURES ? `${failure.recording} (${describeFailure(failure, plan)})` : '',
    );
    return `${group.engine}: ${formatList(labels, MAX_LISTED_FAILURES)}.`;
  };
  return [summarizeFailures(groups, engineOrder), ...groups.map(describeGroup)];
}
