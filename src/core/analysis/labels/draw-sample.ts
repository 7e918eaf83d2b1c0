import { greatest, sum } from 'd3-array';
import type { Runner } from '../../comparison/runner';
import type { Scores } from '../../metrics/scores';
import type { ErrorSample, SampleDesign, SampleItem } from '../../model/labeling';
import { getRangeContext } from '../../review/entries';
import { InputError } from '../../utils/input-error';
import { quoteItemsJob } from '../errors/jobs';
import { listSampleCandidatesJob } from './jobs';
import { mixBits, selectLowestPriorities, type StratumCandidates } from './sample-candidates';

/** Divides `total` in proportion to `weights` by Adams's method, which gives every part one before any gets two. */
function apportion(total: number, weights: readonly number[], capacities: readonly number[]): number[] {
  const counts = weights.map(() => 0);
  for (let remaining = Math.min(total, sum(capacities)); remaining > 0; remaining--) {
    const openIndexes = [...counts.keys()].filter((index) => counts[index]! < capacities[index]!);
    counts[greatest(openIndexes, (index) => weights[index]! / (counts[index]! + 1e-9))!]!++;
  }
  return counts;
}

async function findStrata(runner: Runner, { plan }: Scores, design: SampleDesign): Promise<StratumCandidates[]> {
  const strata = new Map<string, StratumCandidates>();
  for (const { offset, result } of await runner.analyze(listSampleCandidatesJob, plan, design, { cache: false })) {
    for (const { engine, key, errorCount, candidates } of result) {
      const stratum = strata.getOrInsert(`${engine} ${key}`, { engine, key, errorCount: 0, candidates: [] });
      const shifted = candidates.map((candidate) => ({ ...candidate, recording: candidate.recording + offset }));
      stratum.errorCount += errorCount;
      stratum.candidates = selectLowestPriorities([...stratum.candidates, ...shifted], design.size);
    }
    await runner.yieldControl();
  }
  return [...strata.values()].sort((a, b) => a.engine - b.engine || (a.key < b.key ? -1 : 1));
}

/**
 * Draws word errors at random: equally many from each engine, and within an engine in proportion to its strata. The
 * same transcripts, settings and `design` give the same sample.
 */
export async function drawErrorSample(runner: Runner, scores: Scores, design: SampleDesign): Promise<ErrorSample> {
  const { plan, totals } = scores;
  const strata = await findStrata(runner, scores, design);
  if (strata.length === 0) throw new InputError('There are no errors to sample.');
  const errorCountsByEngine = plan.engines.map((_, index) =>
    strata.filter(({ engine }) => engine === index).map(({ errorCount }) => errorCount),
  );
  const engineSizes = apportion(
    design.size,
    plan.engines.map(() => 1),
    errorCountsByEngine.map((counts) => sum(counts)),
  );
  const stratumSizes = errorCountsByEngine.flatMap((counts, engine) => apportion(engineSizes[engine]!, counts, counts));
  const selected = strata
    .flatMap(({ candidates }, stratum) =>
      candidates.slice(0, stratumSizes[stratum]).map((candidate) => ({ ...candidate, stratum })),
    )
    // Hashed again, because a large stratum has lower priorities and would come first.
    .sort((a, b) => mixBits(a.priority) - mixBits(b.priority));
  const items = await Promise.all(
    selected.map(async ({ recording, subject, item, stratum }): Promise<SampleItem> => {
      const [excerpt] = await runner.inspect(quoteItemsJob, plan, recording, { subject, recording, items: [item] });
      const { before, referenceText, hypothesisText, after, language, time, textRange } = excerpt!;
      return {
        recording: plan.recordings[recording]!.id,
        stratum,
        referenceOffset: textRange.reference.start,
        hypothesisOffset: textRange.hypothesis.start,
        before,
        referenceText,
        hypothesisText,
        after,
        hypothesisContext: getRangeContext(
          plan.recordings[recording]!.hypotheses[textRange.engine]!.text,
          textRange.hypothesis,
        ),
        language,
        ...(time !== undefined && { time }),
      };
    }),
  );
  return {
    design,
    engines: plan.engines.map(({ name }, index) => ({ name, referenceWords: totals[index]!.referenceWords! })),
    strata: strata.map(({ engine, errorCount }) => ({ engine, errorCount })),
    items,
  };
}
