import { getComparisonKey } from '../core/comparison/comparer';
import { createExecutor, type Executor } from '../core/jobs/executor';
import type { LanguageChoice } from '../core/languages/language';
import type { Settings } from '../core/model/settings';
import type { Study } from '../core/model/study';
import { createNormalizer, type Normalizer } from '../core/normalization/normalizer';

/** The functions on pairs make one pass, so alignments are released while they are still cheap to collect. */
const MAX_CACHED_CHARACTERS = 1;

/** A normalizer's word caches grow with the text that it has seen, and can keep that text alive. */
const MAX_SHARED_CHARACTERS = 1_000_000;

/** The state that the functions on pairs reuse: building a language's tables takes far longer than scoring a sentence. */
interface PairContext {
  executor: Executor;
  /** Caches the normalizer of the latest arguments. */
  getNormalizer(settings: Settings, language: LanguageChoice): Promise<Normalizer>;
}

function createPairContext(): PairContext {
  let latest: { key: string; normalizer: Normalizer } | undefined;
  return {
    executor: createExecutor(MAX_CACHED_CHARACTERS),
    async getNormalizer(settings, language) {
      const key = getComparisonKey(settings, language);
      if (latest?.key !== key) latest = { key, normalizer: await createNormalizer(settings, language) };
      return latest.normalizer;
    },
  };
}

let shared: { context: PairContext; characterCount: number } | undefined;

/** Returns the context for a call on `study`. It is replaced after `MAX_SHARED_CHARACTERS`, which bounds its memory. */
export function acquirePairContext({ recordings }: Study): PairContext {
  const current = (shared ??= { context: createPairContext(), characterCount: 0 });
  for (const { reference, hypotheses } of recordings)
    current.characterCount += reference.text.length + hypotheses[0]!.text.length;
  if (current.characterCount > MAX_SHARED_CHARACTERS) shared = undefined;
  return current.context;
}
