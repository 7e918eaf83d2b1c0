import { getImportState, type UnpairedTranscript } from '../model/import-state';
import type { Study } from '../model/study';
import type { IncrementalTask } from './incremental-task';
import { listUnreferenced, proposePairs, type ProposedPair } from './text-pairing';

/** The likely cause of a study's unpaired transcripts. `entries` are those that it explains. */
export type PairingDiagnosis =
  | { cause: 'differentNames'; pairs: ProposedPair[] }
  | { cause: 'differentRecordings' | 'missingReferences' | 'duplicates'; entries: UnpairedTranscript[] };

/** Returns a proposal if the texts give one, else the cause if at least half of the engines' transcripts are unpaired. */
export function* diagnosePairing(study: Study): IncrementalTask<PairingDiagnosis | undefined> {
  const { unpairedTranscripts } = getImportState(study);
  if (unpairedTranscripts.length === 0 || study.recordings.length === 0) return undefined;
  const pairs = yield* proposePairs(study);
  if (pairs.length > 0) return { cause: 'differentNames', pairs };
  const pairedCount = study.recordings.reduce((sum, { hypotheses }) => sum + hypotheses.filter(Boolean).length, 0);
  if (unpairedTranscripts.length < pairedCount) return undefined;
  const unreferenced = new Set(listUnreferenced(study));
  if (2 * unreferenced.size < unpairedTranscripts.length)
    return { cause: 'duplicates', entries: unpairedTranscripts.filter((entry) => !unreferenced.has(entry)) };
  return { cause: pairedCount > 0 ? 'missingReferences' : 'differentRecordings', entries: [...unreferenced] };
}
