import type { PlannedEngine, Recording } from '../model/study';
import { formatQuantity } from '../utils/format';

interface SparseEngine {
  engine: string;
  /** The ids of the recordings that it has no transcript for. */
  recordings: string[];
}

/** Returns the engines that have transcripts for under half of `recordings`, unless that is true of every engine. */
export function findSparseEngines(recordings: readonly Recording[], engines: readonly PlannedEngine[]): SparseEngine[] {
  const sparseEngines = engines
    .map(({ name, index }) => ({
      engine: name,
      recordings: recordings.filter(({ hypotheses }) => !hypotheses[index]).map(({ id }) => id),
    }))
    .filter((missing) => 2 * missing.recordings.length > recordings.length);
  return sparseEngines.length < engines.length ? sparseEngines : [];
}

export function describeSparseEngine({ engine, recordings }: SparseEngine): string {
  return `${engine} is set aside: it has no transcript for ${formatQuantity(recordings.length, 'recording')}, which is over half.`;
}
