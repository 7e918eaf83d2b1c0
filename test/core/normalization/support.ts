import { compareRecording } from '../../../src/core/comparison/comparison';
import { createNormalizer, type Normalizer } from '../../../src/core/normalization/normalizer';
import { PRESETS, type PresetId } from '../../../src/core/model/presets';
import type { RuleId } from '../../../src/core/model/rule-ids';
import type { ScoredText } from '../../../src/core/normalization/token';
import type { Transcript } from '../../../src/core/model/study';
import { DEFAULT_SETTINGS, type Settings } from '../../../src/core/model/settings';

const normalizerCache = new Map<string, Promise<Normalizer>>();

export function getTestNormalizer(
  rules: PresetId | RuleId[],
  tag = 'en',
  overrides: Partial<Settings> = {},
  sure = true,
) {
  const settings = { ...DEFAULT_SETTINGS, rules: Array.isArray(rules) ? rules : PRESETS[rules].rules, ...overrides };
  const key = JSON.stringify([settings, tag, sure]);
  if (!normalizerCache.has(key)) normalizerCache.set(key, createNormalizer(settings, { tag, sure }));
  return normalizerCache.get(key)!;
}

export const joinTokenTexts = ({ tokens }: ScoredText) => tokens.map((token) => token.text).join(' ');

export function compareTestTexts(normalizer: Normalizer, reference: string | Transcript, hypothesis: string) {
  const recording = {
    id: 'r',
    metadata: {},
    reference: typeof reference === 'string' ? { text: reference } : reference,
    hypotheses: [{ text: hypothesis }],
  };
  const comparison = compareRecording(recording, normalizer).comparisons[0]!;
  return { ...comparison, errors: comparison.operations.filter(Boolean).length };
}

/** Lines of `a = b` (must match) and `a ≠ b` (must differ), under headings such as `# en`. `⏎` is a line break. */
export function parsePairTable(table: string) {
  let tag = 'en';
  return table.split('\n').flatMap((row) => {
    const line = row.trim();
    if (/^# [a-z]{2}\b/.test(line)) tag = line.slice(2);
    const [, first, sign, second] = /^(.*) ([=≠]) (.*)$/s.exec(line.replaceAll('⏎', '\n')) ?? [];
    return sign ? [{ tag, line, first: first!, second: second!, shouldMatch: sign === '=' }] : [];
  });
}

/** Returns the pairs of `table` that give the wrong result with either text as the reference. */
export async function findFailingPairs(table: string, rules: RuleId[]) {
  const failures: string[] = [];
  for (const { tag, line, first, second, shouldMatch } of parsePairTable(table)) {
    const normalizer = await getTestNormalizer(rules, tag);
    const results = [compareTestTexts(normalizer, first, second), compareTestTexts(normalizer, second, first)];
    const failed = results.find(({ errors }) => (errors === 0) !== shouldMatch);
    if (failed)
      failures.push(`${tag}: ${line} (${joinTokenTexts(failed.reference)} / ${joinTokenTexts(failed.hypothesis)})`);
  }
  return failures;
}

export const extendBasicRules = (...rules: RuleId[]): RuleId[] => [...PRESETS.basic.rules, ...rules];
