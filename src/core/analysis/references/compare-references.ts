import { sum } from 'd3-array';
import { keepBatches, type Analysis, type BatchResult } from '../../comparison/analysis-job';
import type { Plan } from '../../comparison/plan';
import type { Runner } from '../../comparison/runner';
import { computeRatio } from '../../metrics/metric';
import { formatList, formatPercent, formatQuantity } from '../../utils/format';
import type { countByReference, MissingPassage, ReferenceBatchCounts, WordErrorCounts } from './count-by-reference';

export const countByReferenceJob: Analysis<typeof countByReference, BatchResult<ReferenceBatchCounts>[]> = {
  name: 'countByReference',
  settings: [],
  merge: keepBatches,
};

export interface PooledWordErrors extends WordErrorCounts {
  wer: number | null;
}

/** A null name is the first reference. */
export interface ReferenceComparison {
  /** Each engine's figures against one reference, over the recordings that have it. */
  alone: { name: string | null; recordingCount: number; engines: PooledWordErrors[] }[];
  /** `second` scored as a hypothesis against `first`, over the recordings that have both. */
  disagreements: (PooledWordErrors & { first: string | null; second: string })[];
  missingPassages: MissingPassage[];
}

export function hasAdditionalReferences({ recordings }: Plan): boolean {
  return recordings.some(({ additionalReferences }) => additionalReferences?.length);
}

/** Whether the study has no engine, so that its additional references are scored against the first. */
export function scoresOnlyReferences({ study, engines }: Pick<Plan, 'study' | 'engines'>): boolean {
  return engines.some(({ index }) => study.engines[index]!.isReference);
}

function poolCounts(counts: WordErrorCounts[]): PooledWordErrors {
  const errors = sum(counts, (count) => count.errors);
  const referenceWords = sum(counts, (count) => count.referenceWords);
  return { errors, referenceWords, wer: computeRatio(errors, referenceWords) };
}

/** Returns null unless the plan scores engines against several references. */
export async function compareReferences(runner: Runner, plan: Plan): Promise<ReferenceComparison | null> {
  if (!hasAdditionalReferences(plan)) return null;
  const batches = await runner.analyze(countByReferenceJob, plan, null);
  const byName = [
    ...Map.groupBy(
      batches.flatMap(({ result }) => result.counts),
      ({ name }) => name,
    ),
  ];
  return {
    alone: byName.map(([name, counts]) => ({
      name,
      recordingCount: counts.length,
      engines: plan.engines.map((_, engine) => poolCounts(counts.map(({ engines }) => engines[engine]!))),
    })),
    disagreements: byName.flatMap(([first, counts]) =>
      Array.from(
        Map.groupBy(
          counts.flatMap(({ others }) => others),
          ({ name }) => name,
        ),
        ([second, pairCounts]) => ({ first, second, ...poolCounts(pairCounts) }),
      ),
    ),
    missingPassages: batches.flatMap(({ result }) => result.missingPassages),
  };
}

function getReferenceName(name: string | null): string {
  return name ?? 'the first reference';
}

export function describeDisagreements({ disagreements }: ReferenceComparison): string[] {
  if (disagreements.length === 0) return [];
  const rates = disagreements.map(
    ({ first, second, wer }) => `${second} differs from ${getReferenceName(first)} by ${formatPercent(wer)} WER`,
  );
  return [`The references disagree: ${formatList(rates)}. Differences between engines well below that mean little.`];
}

export function describeMissingPassage({ recording, presentIn, missingFrom, wordCount }: MissingPassage): string {
  return `In ${recording}, ${getReferenceName(missingFrom)} lacks ${formatQuantity(wordCount, 'word')} that ${getReferenceName(presentIn)} has.`;
}

export const MISSING_PASSAGE_RULE = 'Such a passage is scored as spoken: an engine that omits it makes errors.';

export const REFERENCES_ONLY_NOTE =
  'There is no engine, so the figures and the diff show how the other references disagree with the first.';

const MAX_LISTED_ENGINES = 10;
const MAX_LISTED_PASSAGES = 5;

/** The sentences that the exports add to the verdict. */
export function describeReferences(comparison: ReferenceComparison, { engines }: Plan): string[] {
  const { alone, missingPassages } = comparison;
  const omittedCount = missingPassages.length - MAX_LISTED_PASSAGES;
  return [
    'An engine is right wherever it agrees with any reference.',
    ...alone.map((reference) => {
      const rates = engines.map(({ name }, engine) => `${name} ${formatPercent(reference.engines[engine]!.wer)}`);
      return `WER against ${getReferenceName(reference.name)} alone: ${formatList(rates, MAX_LISTED_ENGINES)}.`;
    }),
    ...describeDisagreements(comparison),
    ...missingPassages.slice(0, MAX_LISTED_PASSAGES).map(describeMissingPassage),
    ...(omittedCount > 0 ? [`One reference lacks ${formatQuantity(omittedCount, 'more passage')}.`] : []),
    ...(missingPassages.length > 0 ? [MISSING_PASSAGE_RULE] : []),
  ];
}
