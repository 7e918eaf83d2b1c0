import type { PlannedEngine } from '../model/study';
import { createWarning, type Diagnostic } from '../model/diagnostic';
import { getGroupKey } from '../model/metadata-groups';
import { getMetadataValue, type Recording, type Study, type Transcript } from '../model/study';
import type { Settings } from '../model/settings';
import { formatQuantity, formatList } from '../utils/format';
import type { PlannedRecording } from './comparison';
import { describeIncomparableSets, selectComparableEngines, type IncomparableSets } from './comparable-engines';
import { segmentRecordings } from './segmentation';
import { describeSparseEngine, findSparseEngines } from './sparse-engines';
import { createRecordingCache, type RecordingCache } from './recording-cache';
import { toPlannedEngines } from '../model/labels';

/** The missing, excluded and filtered data, by recording id and engine name. */
export interface Coverage {
  missing: { engine: string; recordings: string[] }[];
  /** Engines that are not scored because they lack over half the transcripts, with the recordings that they lack. */
  sparseEngines: { engine: string; recordings: string[] }[];
  excludedRecordings: string[];
  filteredOut: string[];
  excludedEngines: string[];
  incomparable?: IncomparableSets;
}

export interface RecordingSelection {
  engines: PlannedEngine[];
  recordings: PlannedRecording[];
  coverage: Coverage;
  warnings: Diagnostic[];
}

const EMPTY_TRANSCRIPT: Transcript = { text: '' };

/** The page's engines, a compared pair of them, and the previous pair. */
const MAX_CACHED_SELECTIONS = 3;

function toPlannedRecording(
  recording: Recording,
  engines: PlannedEngine[],
  referenceColumns: PlannedEngine[],
  { plannedByRecording }: RecordingCache,
): PlannedRecording {
  if (engines.length === recording.hypotheses.length && !recording.hypotheses.includes(null))
    return recording as PlannedRecording;
  const hypotheses = engines.map(({ index }) => recording.hypotheses[index] ?? EMPTY_TRANSCRIPT);
  const additionalReferences = referenceColumns.flatMap(({ name, index }) => {
    const transcript = recording.hypotheses[index];
    return transcript?.text.trim() ? { name, transcript } : [];
  });
  const hasSameTranscripts = (cachedRecording: PlannedRecording): boolean =>
    cachedRecording.hypotheses.length === hypotheses.length &&
    cachedRecording.hypotheses.every((hypothesis, engineIndex) => hypothesis === hypotheses[engineIndex]) &&
    (cachedRecording.additionalReferences?.length ?? 0) === additionalReferences.length &&
    additionalReferences.every(({ name, transcript }, index) => {
      const cachedReference = cachedRecording.additionalReferences![index]!;
      return cachedReference.name === name && cachedReference.transcript === transcript;
    });
  const cachedRecordings = plannedByRecording.get(recording) ?? [];
  const planned = cachedRecordings.find(hasSameTranscripts) ?? {
    ...recording,
    hypotheses,
    ...(additionalReferences.length > 0 && { additionalReferences }),
  };
  if (planned !== cachedRecordings[0])
    plannedByRecording.set(
      recording,
      [planned, ...cachedRecordings.filter((other) => other !== planned)].slice(0, MAX_CACHED_SELECTIONS),
    );
  return planned;
}

function describeCoverage(coverage: Coverage, settings: Settings): Diagnostic[] {
  const formatRecordings = (ids: string[]): string =>
    `${formatQuantity(ids.length, 'recording')} (${formatList(ids, 20)})`;
  const outcome = settings.missing === 'leaveOut' ? 'left out for every engine' : 'counted as deleted';
  const warnings = coverage.missing.map((missingEntry) =>
    createWarning(
      'missing-transcripts',
      `${missingEntry.engine} has no transcript for ${formatRecordings(missingEntry.recordings)}: ${outcome}.`,
    ),
  );
  for (const sparseEngine of coverage.sparseEngines)
    warnings.push(createWarning('sparse-engine', describeSparseEngine(sparseEngine)));
  if (coverage.incomparable)
    warnings.push(createWarning('incomparable-test-sets', describeIncomparableSets(coverage.incomparable)));
  if (coverage.excludedEngines.length > 0)
    warnings.push(createWarning('excluded-engines', `Set aside: ${formatList(coverage.excludedEngines)}.`));
  if (coverage.excludedRecordings.length > 0)
    warnings.push(createWarning('excluded-recordings', `Excluded: ${formatRecordings(coverage.excludedRecordings)}.`));
  if (coverage.filteredOut.length > 0)
    warnings.push(createWarning('filtered-recordings', `Filtered out: ${formatRecordings(coverage.filteredOut)}.`));
  return warnings;
}

/** Chooses the engines and recordings to score. Engines are only ever compared on the same recordings. */
export function selectRecordings(
  study: Study,
  settings: Settings,
  cache: RecordingCache = createRecordingCache(),
): RecordingSelection {
  const allEngines = toPlannedEngines(study.engines);
  const columns = allEngines.filter(({ name }) => !settings.excludedEngines.includes(name));
  const isReference = ({ index }: PlannedEngine): boolean => study.engines[index]!.isReference === true;
  // Without an engine, the additional references are scored against the first, which measures their disagreement.
  const referenceColumns = columns.every(isReference) ? [] : columns.filter(isReference);
  const candidateEngines = columns.filter((column) => !referenceColumns.includes(column));
  const excludedIds = new Set(settings.excludedRecordings);
  const filters = settings.filters.map(({ column, values }) => ({ column, values: new Set(values.map(getGroupKey)) }));
  const excludedRecordings: string[] = [];
  const filteredOut: string[] = [];
  const candidates = study.recordings.filter((recording) => {
    if (excludedIds.has(recording.id)) excludedRecordings.push(recording.id);
    else if (filters.some(({ column, values }) => !values.has(getGroupKey(getMetadataValue(recording, column)))))
      filteredOut.push(recording.id);
    else return true;
    return false;
  });
  const comparable =
    settings.missing === 'leaveOut' ? selectComparableEngines(candidates, candidateEngines) : undefined;
  const selectedRecordings = comparable?.recordings ?? candidates;
  const comparableEngines = comparable?.engines ?? candidateEngines;
  const sparseEngines = settings.missing === 'leaveOut' ? findSparseEngines(selectedRecordings, comparableEngines) : [];
  const engines = comparableEngines.filter(({ name }) => !sparseEngines.some(({ engine }) => engine === name));
  const missingByEngine = engines.map(({ name }) => ({ engine: name, recordings: [] as string[] }));
  const rows: PlannedRecording[] = [];
  for (const recording of selectedRecordings) {
    let isComplete = true;
    engines.forEach(({ index }, planIndex) => {
      if (recording.hypotheses[index]) return;
      missingByEngine[planIndex]!.recordings.push(recording.id);
      isComplete = false;
    });
    if (isComplete || settings.missing === 'countAsDeleted')
      rows.push(toPlannedRecording(recording, engines, referenceColumns, cache));
  }

  // Joined recordings and single lines have ids of their own, by which they too can be excluded.
  const engineNames = engines.map(({ name }) => name);
  const recordings = segmentRecordings(rows, engineNames, settings, cache).filter(({ id }) => {
    if (excludedIds.has(id)) excludedRecordings.push(id);
    return !excludedIds.has(id);
  });

  const coverage: Coverage = {
    missing: missingByEngine.filter((missingEntry) => missingEntry.recordings.length > 0),
    sparseEngines,
    excludedRecordings,
    filteredOut,
    excludedEngines: allEngines.filter((engine) => !columns.includes(engine)).map(({ name }) => name),
    ...(comparable && { incomparable: comparable.incomparable }),
  };
  return { engines, recordings, coverage, warnings: describeCoverage(coverage, settings) };
}
