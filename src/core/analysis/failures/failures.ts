import type { Plan } from '../../comparison/plan';
import type { Runner } from '../../comparison/runner';
import { isSpacedLanguage } from '../../languages/language';
import { PASSAGE_METRICS } from '../../metrics/critical-errors';
import { addMissingMetrics, type Scores } from '../../metrics/scores';
import type { Failure } from '../../model/failure-kinds';
import { getImportState } from '../../model/import-state';
import { memoizeByString } from '../../utils/memoize';
import { classifyMismatchesJob } from './jobs';
import type { TextSamples } from './mismatches';

/** A failure by dropped, invented or repeated tokens needs this many and `MIN_PASSAGE_SHARE` of the reference. */
const MIN_PASSAGE_TOKENS = { spaced: 40, unspaced: 80 };
const MIN_PASSAGE_SHARE = 0.04;

/** Below this share of hits in the shorter text, the hypothesis's script and language are checked. */
const MAX_MISMATCH_HIT_SHARE = 0.5;

/** Unrelated texts have a share of hits below this, from common words that match by chance. */
const MAX_UNRELATED_HIT_SHARE = 0.2;
const MIN_UNRELATED_TOKENS = { spaced: 10, unspaced: 20 };

const SAMPLE_CHARACTERS = 2000;
const ROWS_PER_YIELD = 2000;

const PASSAGE_FIELDS = [
  // A loop's insertions are invented words too, so a loop of a similar size takes precedence.
  { kind: 'loop', field: 'loopWords', weight: 2 },
  { kind: 'omission', field: 'droppedWords', weight: 1 },
  { kind: 'invention', field: 'inventedWords', weight: 1 },
] as const;

type FailureCause = Omit<Failure, 'engine' | 'recording'>;

function findAbsentTranscripts({ study, coverage }: Plan): Failure[] {
  const failedJobs = new Set(
    getImportState(study)
      .files.filter(({ notes }) => notes.some(({ code }) => code === 'unfinished-job'))
      .map(({ options }) => JSON.stringify([options?.role, options?.recording])),
  );
  return [...coverage.missing, ...coverage.sparseEngines].flatMap(({ engine, recordings }) =>
    recordings.map((recording): Failure => ({
      engine,
      recording,
      kind: failedJobs.size > 0 && failedJobs.has(JSON.stringify([engine, recording])) ? 'jobFailed' : 'missing',
    })),
  );
}

function findPassageFailure({ columns }: Scores, cell: number, minTokens: number): FailureCause | null {
  const referenceCount = columns.referenceWords![cell]!;
  let [cause, maxSize]: [FailureCause | null, number] = [null, 0];
  for (const { kind, field, weight } of PASSAGE_FIELDS) {
    const words = columns[field]![cell]!;
    const isFailure = (words >= minTokens && words >= MIN_PASSAGE_SHARE * referenceCount) || words > referenceCount / 2;
    if (isFailure && words * weight > maxSize) [cause, maxSize] = [{ kind, words }, words * weight];
  }
  return cause;
}

function sampleText({ text }: { text: string }): string {
  const start = Math.max(0, Math.floor((text.length - SAMPLE_CHARACTERS) / 2));
  return text.slice(start, start + SAMPLE_CHARACTERS);
}

/** Returns the causes by index in the count columns. */
async function classifyTranscripts(runner: Runner, scores: Scores): Promise<Map<number, FailureCause>> {
  const { engines, recordings, language } = scores.plan;
  const { referenceWords, hits, substitutions, insertions } = scores.columns;
  const isSpaced = memoizeByString(isSpacedLanguage);
  const causes = new Map<number, FailureCause>();
  for (let firstRow = 0; firstRow < recordings.length; firstRow += ROWS_PER_YIELD) {
    const samplesByCell = new Map<number, TextSamples>();
    const cellEnd = Math.min(recordings.length, firstRow + ROWS_PER_YIELD) * engines.length;
    for (let cell = firstRow * engines.length; cell < cellEnd; cell++) {
      const hypothesisCount = hits![cell]! + substitutions![cell]! + insertions![cell]!;
      const script = isSpaced((recordings[Math.floor(cell / engines.length)]!.language ?? language).tag)
        ? 'spaced'
        : 'unspaced';
      const minLength = Math.min(referenceWords![cell]!, hypothesisCount);
      const passageCause = findPassageFailure(scores, cell, MIN_PASSAGE_TOKENS[script]);
      const isUnrelated =
        minLength >= MIN_UNRELATED_TOKENS[script] && hits![cell]! < MAX_UNRELATED_HIT_SHARE * minLength;
      if (hypothesisCount === 0 && referenceWords![cell]! > 0) causes.set(cell, { kind: 'empty' });
      else if (isUnrelated && passageCause?.kind !== 'loop') causes.set(cell, { kind: 'unrelated' });
      else if (passageCause) causes.set(cell, passageCause);
      if (hits![cell]! >= MAX_MISMATCH_HIT_SHARE * minLength) continue;
      const { reference, hypotheses, language: { tag } = language } = recordings[Math.floor(cell / engines.length)]!;
      samplesByCell.set(cell, {
        reference: sampleText(reference),
        hypothesis: sampleText(hypotheses[cell % engines.length]!),
        languageTag: tag,
      });
    }
    const mismatches =
      samplesByCell.size > 0 ? await runner.run(classifyMismatchesJob, [...samplesByCell.values()]) : [];
    samplesByCell.keys().forEach((cell, index) => mismatches[index] && causes.set(cell, mismatches[index]));
    await runner.yieldControl();
  }
  return causes;
}

async function computeFailures(runner: Runner, inputScores: Scores): Promise<Failure[]> {
  const hasCounts = PASSAGE_FIELDS.every(({ field }) => field in inputScores.columns);
  const scores = hasCounts ? inputScores : await addMissingMetrics(runner, inputScores, PASSAGE_METRICS);
  const { engines, recordings } = scores.plan;
  const failures = findAbsentTranscripts(scores.plan);
  const absentIdsByEngine = new Map(
    scores.plan.coverage.missing.map(({ engine, recordings: ids }) => [engine, new Set(ids)]),
  );
  const causes = await classifyTranscripts(runner, scores);
  const isMismatch = (cell: number): boolean => /^(?:unrelated|wrongLanguage)$/.test(causes.get(cell)?.kind ?? '');
  for (const cell of Int32Array.from(causes.keys()).sort()) {
    const row = Math.floor(cell / engines.length);
    const [engine, recording] = [engines[cell % engines.length]!.name, recordings[row]!.id];
    if (absentIdsByEngine.get(engine)?.has(recording)) continue;
    const isPairingSuspect = engines.every((_, index) => isMismatch(row * engines.length + index));
    failures.push({ engine, recording, ...causes.get(cell)!, ...(isPairingSuspect && { isPairingSuspect }) });
  }
  return failures;
}

/**
 * Returns the absent transcripts, including those of engines that were set aside for too few, and then the scored
 * failures in plan order. Passage counts that `scores` lacks are computed first.
 */
export function findFailures(runner: Runner, scores: Scores): Promise<Failure[]> {
  return runner.share(scores.plan, 'failures', (sharedRunner) => computeFailures(sharedRunner, scores));
}
