import * as v from 'valibot';
import { createResultToken } from '../core/export/alignment-records';
import { getAlignmentRecordsJob } from '../core/export/jobs';
import { createMeasurements } from '../core/export/study-result';
import type { Settings } from '../core/model/settings';
import { joinScoredTokens } from '../core/normalization/token';
import { HearsayError } from './errors';
import { RULE_OPTIONS, SCORE_OPTIONS } from './options';
import { acquirePairContext } from './pair-context';
import { runWithRunner } from './runners';
import { computeRequestedScores, createScorablePlan } from './scoring';
import { resolveSettings } from './settings';
import { snapshotPairs } from './snapshots';
import type {
  NormalizedText,
  RuleOptions,
  ScoreOptions,
  TranscriptAlignment,
  TranscriptData,
  TranscriptPairs,
  TranscriptScores,
} from './types';
import { validate, validateOptions } from './validation';

/** Pairs have no engine names, ids or metadata, so a link's selection of them does not apply. */
function resolvePairSettings(options: ScoreOptions): Settings {
  return { ...resolveSettings(options), excludedEngines: [], excludedRecordings: [], filters: [] };
}

/**
 * Scores a hypothesis against a reference. With arrays, counts are summed over the pairs before rates are computed.
 *
 * @example
 * const { metrics } = await scoreTranscripts({ reference: 'We grew 15%.', hypothesis: 'we grew fifty percent' });
 * @throws {HearsayError} `invalid-option`, `invalid-input`, `limit-exceeded`, or `nothing-to-score` for empty arrays.
 */
export async function scoreTranscripts(input: TranscriptPairs, options: ScoreOptions = {}): Promise<TranscriptScores> {
  const validOptions = validateOptions(SCORE_OPTIONS, options);
  const settings = resolvePairSettings(validOptions);
  const study = snapshotPairs(input);
  return runWithRunner(
    validOptions,
    async (runner) => {
      const plan = await createScorablePlan(runner, study, settings, validOptions);
      const scores = await computeRequestedScores(runner, plan, validOptions, []);
      return { ...createMeasurements(scores, scores.totals[0]!), language: plan.language, diagnostics: plan.warnings };
    },
    acquirePairContext(study).executor,
  );
}

/**
 * Aligns one hypothesis with its reference, word by word. Each word has its range in the text that was passed.
 *
 * @throws {HearsayError} `invalid-option`, `invalid-input` or `limit-exceeded`.
 */
export async function alignTranscripts(
  input: { reference: string | TranscriptData; hypothesis: string | TranscriptData },
  options: RuleOptions = {},
): Promise<TranscriptAlignment> {
  const validOptions = validateOptions(RULE_OPTIONS, options);
  const settings: Settings = { ...resolvePairSettings(validOptions), segmentation: 'given' };
  const study = snapshotPairs(input);
  if (Array.isArray(input.reference))
    throw new HearsayError('invalid-input', 'reference and hypothesis are arrays; expected one pair.');
  return runWithRunner(
    validOptions,
    async (runner) => {
      const plan = await createScorablePlan(runner, study, settings, validOptions);
      const [operationsByEngine] = await runner.analyze(getAlignmentRecordsJob, plan, null, { cache: false });
      return { operations: operationsByEngine![0]!, language: plan.language, diagnostics: plan.warnings };
    },
    acquirePairContext(study).executor,
  );
}

/**
 * Applies the rules that rewrite one text. Equivalences such as "15%" and "fifteen percent" are found only between
 * two texts, so normalizing both sides and comparing them elsewhere counts more errors than `scoreTranscripts`.
 *
 * @throws {HearsayError} `invalid-option`, `invalid-input` or `limit-exceeded`.
 */
export async function normalizeText(text: string, options: RuleOptions = {}): Promise<NormalizedText> {
  const validOptions = validateOptions(RULE_OPTIONS, options);
  const settings: Settings = { ...resolvePairSettings(validOptions), segmentation: 'given' };
  const study = snapshotPairs({ reference: validate(v.string(), text, 'text', 'invalid-input'), hypothesis: '' });
  return runWithRunner(validOptions, async (runner) => {
    const { language } = await createScorablePlan(runner, study, settings, validOptions);
    const normalizer = await acquirePairContext(study).getNormalizer(settings, language);
    const scoredText = normalizer.normalize({ text });
    return {
      text: joinScoredTokens(scoredText.tokens, normalizer.language),
      tokens: scoredText.tokens.map((_, index) => createResultToken(scoredText, index)),
      language,
    };
  });
}
