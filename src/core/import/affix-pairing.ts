import type { UnpairedTranscript } from '../model/import-state';
import type { Study } from '../model/study';
import { computeTrigramSimilarity, MIN_SIMILARITY } from './column-values';
import type { IncrementalTask } from './incremental-task';
import { matchByAffixes, sampleEvenly } from './name-affixes';

const MAX_COMPARED_PAIRS = 20;

/**
 * Returns the recording index of each `unpaired` transcript whose id differs from the recording's only by what all ids
 * on each side share. Applies to engines that have no paired transcript: the others follow the references' names.
 */
export function* matchUnpairedByAffixes(
  unpaired: readonly UnpairedTranscript[],
  { engines, recordings }: Pick<Study, 'engines' | 'recordings'>,
): IncrementalTask<Map<UnpairedTranscript, number>> {
  const matches = new Map<UnpairedTranscript, number>();
  if (unpaired.length === 0 || recordings.length === 0) return matches;
  const ids = recordings.map(({ id }) => id);
  for (const [role, entries] of Map.groupBy(unpaired, (entry) => entry.role)) {
    const engineIndex = engines.findIndex(({ name }) => name === role);
    if (role === null || recordings.some(({ hypotheses }) => hypotheses[engineIndex])) continue;
    const { indexes, isNumeric } = yield* matchByAffixes(
      entries.map(({ id }) => id),
      ids,
    );
    const pairs = entries.flatMap((entry, position) => {
      const index = indexes[position];
      return index === undefined ? [] : [{ entry, index }];
    });
    if (2 * pairs.length < Math.min(entries.length, ids.length)) continue;
    // `train_1` and `test_1` are different recordings, so numbers or a single name need the texts' support.
    const sample = isNumeric || pairs.length === 1 ? sampleEvenly(pairs, MAX_COMPARED_PAIRS) : [];
    const similarity = computeTrigramSimilarity(
      sample.map(({ entry }) => entry.transcript.text),
      sample.map(({ index }) => recordings[index]!.reference.text),
    );
    if (sample.length === 0 || similarity >= 2 * MIN_SIMILARITY)
      for (const { entry, index } of pairs) matches.set(entry, index);
  }
  return matches;
}
