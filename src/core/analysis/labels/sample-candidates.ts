import type { ComparedBatch } from '../../comparison/comparison';
import type { SampleDesign } from '../../model/labeling';
import { getGroupKey } from '../../model/metadata-groups';
import { getMetadataValue } from '../../model/study';
import { hashText } from '../../utils/hash';
import { getEngineErrors } from '../errors/error-occurrences';
import type { ErrorSelection } from '../errors/frequent';

export interface SampleCandidate {
  /** A pseudorandom 32-bit number. A stratum's sample is its candidates with the lowest. */
  priority: number;
  /** An index in the batch, or in the plan once batches are merged. */
  recording: number;
  subject: ErrorSelection;
  /** Its index among the recording's errors that match `subject`. */
  item: number;
}

export interface StratumCandidates {
  engine: number;
  key: string;
  errorCount: number;
  /** By priority; at most the sample's size. */
  candidates: SampleCandidate[];
}

/** Hashes `value` with the finalizer of MurmurHash3, so that consecutive values give unrelated results. */
export function mixBits(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) >>> 0;
}

export function selectLowestPriorities(candidates: SampleCandidate[], count: number): SampleCandidate[] {
  return candidates.sort((a, b) => a.priority - b.priority).slice(0, count);
}

/** Counts the batch's word errors by stratum. A priority depends on the error and the seed, and not on the batch. */
export function listSampleCandidates(
  { recordings, settings }: ComparedBatch,
  design: SampleDesign,
): StratumCandidates[] {
  const { seed, size, stratifyBy } = design;
  const strata = new Map<string, StratumCandidates>();
  recordings.forEach((compared, recording) => {
    const group =
      typeof stratifyBy === 'object' && stratifyBy
        ? getGroupKey(getMetadataValue(compared.recording, stratifyBy.column))
        : '';
    for (const engine of compared.comparisons.keys()) {
      const baseHash = mixBits(hashText(`${seed} ${engine} ${compared.recording.id}`));
      const countsByError = new Map<string, number>();
      for (const { referenceText, hypothesisText, kind, range } of getEngineErrors(
        compared,
        settings,
        engine,
        'words',
      )) {
        const key = stratifyBy === 'kind' ? kind : group;
        const stratum = strata.getOrInsertComputed(`${engine} ${key}`, () => ({
          engine,
          key,
          errorCount: 0,
          candidates: [],
        }));
        const errorKey = `${kind}\t${referenceText}\t${hypothesisText}`;
        const item = countsByError.get(errorKey) ?? 0;
        countsByError.set(errorKey, item + 1);
        stratum.errorCount++;
        const subject = { grouping: 'words', referenceText, hypothesisText, kind, engine } as const;
        stratum.candidates.push({ priority: mixBits(baseHash + range.stepStart), recording, subject, item });
      }
    }
  });
  return Array.from(strata.values(), (stratum) => ({
    ...stratum,
    candidates: selectLowestPriorities(stratum.candidates, size),
  }));
}
