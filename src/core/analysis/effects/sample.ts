import { splitIntoBatches, type Batch } from '../../comparison/batches';
import type { Plan } from '../../comparison/plan';
import { formatCount } from '../../utils/format';

/** Some or all of a plan's recordings. */
export interface PlanSample {
  batches: Batch[];
  recordingCount: number;
  /** How many recordings the plan has. */
  totalRecordingCount: number;
}

/** In characters of all transcripts. Each rule needs a separate pass, so a large study gets an estimate. */
export const SAMPLE_SIZES = {
  /** About 100,000 words, for an initial result. */
  quick: 600_000,
  /** About 350,000 words, for results computed automatically after every change. */
  routine: 2_000_000,
  /** About a million words, for results that the user requests. */
  thorough: 6_500_000,
};

const GOLDEN_RATIO = 0.618034;

/** Samples batches evenly across `plan`, up to `maxCharacters`. A larger sample contains every smaller one. */
export function samplePlan(plan: Plan, maxCharacters: number): PlanSample {
  const shuffledBatches = splitIntoBatches(plan.recordings)
    .map(({ batch }, index) => ({ batch, sortKey: ((index + 1) * GOLDEN_RATIO) % 1 }))
    .sort((a, b) => a.sortKey - b.sortKey);
  const sample: PlanSample = { batches: [], recordingCount: 0, totalRecordingCount: plan.recordings.length };
  let characterCount = 0;
  for (const { batch } of shuffledBatches) {
    characterCount += batch.characterCount;
    if (characterCount > maxCharacters && sample.batches.length > 0) break;
    sample.batches.push(batch);
    sample.recordingCount += batch.recordings.length;
  }
  return sample;
}

export function createThoroughSample(plan: Plan): PlanSample {
  return samplePlan(plan, SAMPLE_SIZES.thorough);
}

/** Returns a sample of `maxCharacters`, preceded by a quick sample if that has under half as many recordings. */
export function createProgressiveSamples(plan: Plan, maxCharacters: number): PlanSample[] {
  const [quick, full] = [samplePlan(plan, SAMPLE_SIZES.quick), samplePlan(plan, maxCharacters)];
  return 2 * quick.recordingCount < full.recordingCount ? [quick, full] : [full];
}

/** Null where the sample is the whole plan. */
export function describeSample({ recordingCount, totalRecordingCount }: PlanSample): string | null {
  return recordingCount === totalRecordingCount
    ? null
    : `Estimated from ${formatCount(recordingCount)} of ${formatCount(totalRecordingCount)} recordings.`;
}
