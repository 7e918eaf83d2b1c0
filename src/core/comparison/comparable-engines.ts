import { getMetadataValue, type PlannedEngine, type Recording } from '../model/study';
import { TEST_SET_COLUMN } from '../model/test-sets';
import { formatList } from '../utils/format';

/** Test sets, and engines, that cannot be compared with the scored ones. */
export interface IncomparableSets {
  testSets: string[];
  engines: string[];
}

/**
 * Where no test set has all `engines`, selects the engines of one test set, with every test set that has them, so that
 * the most transcripts are scored. Returns undefined if there is no such choice to make.
 */
export function selectComparableEngines(
  recordings: Recording[],
  engines: PlannedEngine[],
): { engines: PlannedEngine[]; recordings: Recording[]; incomparable: IncomparableSets } | undefined {
  const getTestSet = (recording: Recording): string => getMetadataValue(recording, TEST_SET_COLUMN);
  if (
    recordings.some((recording) => !getTestSet(recording) || engines.every(({ index }) => recording.hypotheses[index]))
  )
    return undefined;
  const testSets = Array.from(Map.groupBy(recordings, getTestSet), ([name, rows]) => ({
    name,
    rowCount: rows.length,
    engines: new Set(engines.filter(({ index }) => rows.some(({ hypotheses }) => hypotheses[index]))),
  }));
  const distinctSets = new Map(
    testSets.map((testSet) => [[...testSet.engines].map(({ index }) => index).join(), testSet.engines]),
  );
  const [best] = Array.from(distinctSets.values(), (selected) => {
    const includedSets = testSets.filter((testSet) => testSet.engines.isSupersetOf(selected));
    const transcriptCount = selected.size * includedSets.reduce((sum, { rowCount }) => sum + rowCount, 0);
    return { selected, names: new Set(includedSets.map(({ name }) => name)), transcriptCount };
  }).sort((first, second) => second.transcriptCount - first.transcriptCount);
  if (!best?.transcriptCount || best.selected.size === engines.length) return undefined;
  return {
    engines: [...best.selected],
    recordings: recordings.filter((recording) => best.names.has(getTestSet(recording))),
    incomparable: {
      testSets: testSets.flatMap(({ name }) => (best.names.has(name) ? [] : name)),
      engines: engines.flatMap((engine) => (best.selected.has(engine) ? [] : engine.name)),
    },
  };
}

export function describeIncomparableSets({ testSets, engines }: IncomparableSets): string {
  const omittedSets =
    testSets.length > 0 ? ` Test sets that lack a scored engine are left out: ${formatList(testSets)}.` : '';
  return `Engines are compared only on the same recordings, so these are not scored here: ${formatList(engines)}.${omittedSets} Filter by “${TEST_SET_COLUMN}” to score one set with its own engines.`;
}
