import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { getEngineErrors } from '../../../src/core/analysis/errors/error-occurrences';
import { createNormalizer } from '../../../src/core/normalization/normalizer';
import { PRESETS } from '../../../src/core/model/presets';
import { addEquivalence } from '../../../src/core/analysis/errors/equivalences';
import { compareRecording } from '../../../src/core/comparison/comparison';
import { DEFAULT_SETTINGS, type Settings } from '../../../src/core/model/settings';

const VOCABULARIES = {
  en: `um|uh|ER|er|we|we we|th-|US|us|U.S.|U.N.|UN|United Nations|ZAGG|Zag|zag|know,|know|Know.|$77 million|$27|50%|fifteen percent|27 million dollars|twenty|don't|do not|cash flow|cashflow|well-known|-|"so"|[noise]|C++|café`,
  ja: '東京|とうきょう|えーと|サーバー|サーバ|二十|20|、|。|AI|ai|の|橋|箸',
  te: 'పార్టీ|పార్టి|party|లో|ఇరవై|20|నెల|నేల,|ఆనందం|ఆనన్దం',
};
const RULE_SETS = [
  ...Object.values(PRESETS).map(({ rules }) => rules),
  ...['case', 'punctuation'].map((id) => PRESETS.standard.rules.filter((rule) => rule !== id)),
];
const OPTIONS = { numRuns: 250, seed: 11 };

const scenario = fc.constantFrom('en', 'en', 'en', 'en', 'ja', 'te').chain((tag) => {
  const phrase = fc.constantFrom(...VOCABULARIES[tag].split('|'));
  const text = fc.array(phrase, { minLength: 1, maxLength: 7 }).map((phrases) => phrases.join(' '));
  return fc.record({
    tag: fc.constant(tag),
    rules: fc.constantFrom(...RULE_SETS),
    reference: text,
    hypothesis: text,
    entries: fc.array(fc.array(phrase, { minLength: 2, maxLength: 3 }), { minLength: 1, maxLength: 4 }),
    errorIndex: fc.nat(),
  });
});

async function scoreTexts({ tag, reference, hypothesis }, settings: Settings) {
  const recording = { id: 'r', metadata: {}, reference: { text: reference }, hypotheses: [{ text: hypothesis }] };
  const compared = compareRecording(recording, await createNormalizer(settings, { tag, sure: true }));
  const listSubstitutions = (grouping) =>
    getEngineErrors(compared, settings, 0, grouping).filter(
      ({ referenceText, hypothesisText }) => referenceText && hypothesisText,
    );
  return {
    errorCount: compared.comparisons[0]!.operations.filter(Boolean).length,
    referenceWords: compared.reference.tokens.map(({ text }) => text),
    listSubstitutions,
  };
}

test('an equal entry never raises the error count, nor changes the reference', async () => {
  const property = fc.asyncProperty(scenario, async (input) => {
    const scoreEntries = (equivalents) => scoreTexts(input, { ...DEFAULT_SETTINGS, rules: input.rules, equivalents });
    const result = await scoreEntries(input.entries);
    for (const baseline of [await scoreEntries([]), await scoreEntries(input.entries.slice(1))]) {
      expect(result.errorCount).toBeLessThanOrEqual(baseline.errorCount);
      expect(result.referenceWords).toEqual(baseline.referenceWords);
    }
  });
  await fc.assert(property, OPTIONS);
});

test.each(['words', 'phrases'])('forgiving any substitution listed in %s removes it', async (grouping) => {
  const property = fc.asyncProperty(scenario, async (input) => {
    const settings = { ...DEFAULT_SETTINGS, rules: input.rules, equivalents: input.entries.slice(2) };
    const before = await scoreTexts(input, settings);
    const substitutions = before.listSubstitutions(grouping);
    fc.pre(substitutions.length > 0);
    const { referenceText, hypothesisText } = substitutions[input.errorIndex % substitutions.length]!;
    const after = await scoreTexts(input, addEquivalence(settings, { referenceText, hypothesisText }));
    // With overlapping entries, the new one may displace another at the same cost.
    expect(after.errorCount).toBeLessThanOrEqual(before.errorCount - Number(settings.equivalents.length === 0));
    expect(
      after
        .listSubstitutions(grouping)
        .filter((error) => error.referenceText === referenceText && error.hypothesisText === hypothesisText),
    ).toEqual([]);
  });
  await fc.assert(property, OPTIONS);
});

test('forgiving removes a substitution at the end of a long run of errors', async () => {
  const createWords = (prefix, count) => Array.from({ length: count }, (_, index) => prefix + index).join(' ');
  const input = {
    tag: 'en',
    reference: `${createWords('r', 900)} Jon end`,
    hypothesis: `${createWords('h', 300)} John end`,
  };
  const result = await scoreTexts(input, { ...DEFAULT_SETTINGS, rules: [], equivalents: [['Jon', 'John']] });
  expect(result.errorCount).toBe(900);
});
