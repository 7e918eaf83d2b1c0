import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  alignTranscripts,
  exportReport,
  HearsayError,
  importStudy,
  normalizeText,
  parseSettings,
  parseTranscript,
  scoreStudy,
  scoreTranscripts,
} from '../../src/api';
import { createLocalPool, createPublicRunner } from '../../src/api/runners';
import { serializeSettingsFragment } from '../../src/core/serialization/link';
import { serializeStudyFile } from '../../src/core/serialization/study-file';
import { createTestSettings, createTestStudy } from '../support/studies';

const PAIR = { reference: 'one two', hypothesis: 'one too' };
const WORDS = ['We', "don't", 'do', 'not', 'um', '15%', 'fifteen', 'percent', 'grew.', '[noise]', '😀', 'నమస్కారం'];
const textArbitrary = fc.array(fc.constantFrom(...WORDS), { maxLength: 8 }).map((words) => words.join(' '));

test('the operations add up to the counts, and their ranges index the texts that were passed', async () => {
  await fc.assert(
    fc.asyncProperty(fc.record({ reference: textArbitrary, hypothesis: textArbitrary }), async (pair) => {
      const { operations } = await alignTranscripts(pair, { language: 'en' });
      const { counts } = await scoreTranscripts(pair, { language: 'en', metrics: [] });
      for (const type of ['hit', 'substitution', 'deletion', 'insertion'])
        expect(operations.filter((operation) => operation.type === type)).toHaveLength(counts[`${type}s`]);
      for (const side of ['reference', 'hypothesis']) {
        const tokens = operations.flatMap((operation) => operation[side] ?? []);
        for (const { written, start, end } of tokens) expect(pair[side].slice(start, end)).toBe(written);
        const starts = tokens.map(({ start }) => start);
        expect(starts).toEqual(starts.toSorted((a, b) => a - b));
      }
    }),
    { numRuns: 25 },
  );
});

test('a study changed in place gets the score of its new value, also on a shared runner', async () => {
  using runner = createPublicRunner(createLocalPool());
  const study = createTestStudy([['We grew', 'We grew']]);
  const options = { runner, language: 'en', metrics: ['wer'] };
  await fc.assert(
    fc.asyncProperty(textArbitrary, async (hypothesis) => {
      study.recordings[0].hypotheses[0].text = hypothesis;
      const { counts } = await scoreTranscripts({ reference: 'We grew', hypothesis }, options);
      expect((await scoreStudy(study, options)).engines[0].counts).toEqual(counts);
    }),
    { numRuns: 15 },
  );
});

test('arguments changed during a call do not affect it', async () => {
  const study = createTestStudy([['red car', 'read car']]);
  const options = { metrics: ['wer'], settings: { equivalents: [['red', 'read']] } };
  const content = new TextEncoder().encode('hello');
  const results = Promise.all([scoreStudy(study, options), parseTranscript({ path: 'a.txt', content })]);
  study.recordings[0].reference.text = 'other';
  options.settings.equivalents[0][0] = 'other';
  options.metrics[0] = 'cer';
  content.fill(120);
  expect(await results).toMatchObject([{ engines: [{ metrics: { wer: 0 } }] }, { text: 'hello' }]);
});

function clearData(value) {
  if (typeof value !== 'object' || value === null) return;
  for (const key of Object.keys(value)) {
    clearData(value[key]);
    delete value[key];
  }
}

const LINK = `https://example.test/#${serializeSettingsFragment(createTestSettings('basic'))}`;

test.each([
  ['scoreTranscripts', () => scoreTranscripts(PAIR, { keywords: ['two'] })],
  ['alignTranscripts', () => alignTranscripts(PAIR)],
  ['normalizeText', () => normalizeText('Um, one')],
  ['parseSettings', () => parseSettings(LINK)],
  ['parseTranscript', () => parseTranscript({ path: 'a.srt', content: '1\n00:00:01,000 --> 00:00:02,000\nHi\n' })],
  ['importStudy', () => importStudy([{ path: 'a.csv', content: 'reference,new\none,two\n' }])],
  [
    'scoreStudy',
    () => scoreStudy(createTestStudy([['a b', 'a', 'b']]), { texts: true, alignment: true, keywords: ['a'] }),
  ],
])('%s returns JSON data that the caller may change', async (_, call) => {
  const result = await call();
  const expected = JSON.parse(JSON.stringify(result));
  expect(result).toStrictEqual(expected);
  clearData(result);
  expect(await call()).toStrictEqual(expected);
});

const STUDY = createTestStudy([['one two', 'one too']]);

test.each([
  ['invalid-option', 'options.langauge is unknown', () => scoreTranscripts(PAIR, { langauge: 'en' })],
  ['invalid-option', 'options.metrics is unknown', () => alignTranscripts(PAIR, { metrics: ['wer'] })],
  ['invalid-option', 'options.metrics.0', () => scoreTranscripts(PAIR, { metrics: ['WER'] })],
  ['invalid-option', 'BCP 47', () => normalizeText('a', { language: 'no such language' })],
  ['invalid-option', 'cannot both be set', () => scoreTranscripts(PAIR, { preset: 'raw', rules: [] })],
  ['invalid-option', 'options.settings.ignore is unknown', () => scoreStudy(STUDY, { settings: { ignore: [] } })],
  ['invalid-option', 'options.runner', () => scoreStudy(STUDY, { runner: {} })],
  ['invalid-option', 'nothing to measure', () => scoreStudy(STUDY, { rankBy: 'keywordF1' })],
  ['invalid-option', 'needs the format csv', () => exportReport(STUDY, { format: 'html', table: 'errors' })],
  ['invalid-option', 'renders no PNG', () => exportReport(STUDY, { format: 'png' })],
  ['invalid-input', 'input.hypothesis is required', () => scoreTranscripts({ reference: 'a' })],
  ['invalid-input', 'hypothesis 2 is null', () => scoreTranscripts({ reference: ['a', 'b'], hypothesis: ['a', null] })],
  ['invalid-input', 'arrays, or neither', () => scoreTranscripts({ reference: ['a'], hypothesis: 'a' })],
  ['invalid-input', 'the engine count is 0', () => scoreStudy({ ...STUDY, engines: [] })],
  [
    'invalid-input',
    'spans',
    () => scoreTranscripts({ ...PAIR, reference: { text: 'a', spans: [{ start: 0, end: 2 }] } }),
  ],
  ['invalid-settings', 'cut short', async () => parseSettings('{ "version": 1')],
  ['limit-exceeded', 'character count', () => normalizeText('a'.repeat(2_500_001))],
  ['import-failed', 'a.json', () => parseTranscript({ path: 'a.json', content: '' })],
  ['import-failed', 'empty', () => importStudy([])],
  ['nothing-to-score', 'nothing is left', () => scoreTranscripts({ reference: [], hypothesis: [] })],
  ['nothing-to-score', 'nothing is left', () => scoreStudy(STUDY, { excludeEngines: ['A'] })],
  ['export-failed', 'no chart', () => exportReport(STUDY, { format: 'svg', chart: 'none' })],
])('throws %s: %s', async (code, message, call) => {
  const error = await call().catch((reason) => reason);
  expect(error).toBeInstanceOf(HearsayError);
  expect(error).toMatchObject({ code, message: expect.stringContaining(message) });
});

const MANY_ROWS = createTestStudy(Array.from({ length: 300 }, () => ['word '.repeat(100), 'ward '.repeat(100)]));

test('progress never decreases and ends at 1', async () => {
  const fractions = [];
  await scoreStudy(MANY_ROWS, { metrics: ['wer'], texts: true, onProgress: (fraction) => fractions.push(fraction) });
  expect(fractions.length).toBeGreaterThan(3);
  expect(fractions).toEqual(fractions.toSorted((a, b) => a - b));
  expect(fractions.indexOf(1)).toBe(fractions.length - 1);
});

test('an abort before or during a call rejects with its reason, and a closed runner rejects', async () => {
  const reason = new Error('stop');
  await expect(importStudy([], { signal: AbortSignal.abort(reason) })).rejects.toBe(reason);
  const controller = new AbortController();
  const onProgress = () => controller.abort(reason);
  await expect(scoreStudy(MANY_ROWS, { signal: controller.signal, onProgress })).rejects.toBe(reason);
  const runner = createPublicRunner(createLocalPool());
  await expect(scoreStudy(MANY_ROWS, { runner, onProgress: () => runner.close() })).rejects.toThrow('closed');
});

test.each([[undefined], [['wer', 'ser']], [['wer', 'mer', 'wil', 'ser', 'bleu']]])(
  'rankBy ranks the engines, with the metrics %j',
  async (metrics) => {
    const study = createTestStudy([['alpha beta gamma', 'alpha beta xxxxx', 'alphas betas gamma']]);
    expect((await scoreStudy(study, { metrics })).verdict.ranking).toEqual(['A', 'B']);
    const { verdict } = await scoreStudy(study, { metrics, rankBy: 'cer' });
    expect(verdict).toMatchObject({ metric: 'cer', ranking: ['B', 'A'] });
  },
);

test('a study file’s settings apply unless an option overrides them', async () => {
  const content = new Blob([...serializeStudyFile(createTestStudy([['One', 'one']]), createTestSettings('raw'))]);
  const study = await importStudy([{ path: 'saved.json', content }]);
  expect((await scoreStudy(study)).engines[0].metrics.wer).toBe(1);
  expect((await scoreStudy(study, { preset: 'basic' })).engines[0].metrics.wer).toBe(0);
});

test('the encoding applies to bytes and not to strings', async () => {
  for (const content of ['café', Uint8Array.of(99, 97, 102, 0xe9)])
    expect((await parseTranscript({ path: 'a.txt', content }, { encoding: 'windows-1252' })).text).toBe('café');
});

test('the fingerprint covers times and speakers on both sides, and not the order of keys', async () => {
  const span = { start: 0, end: 3, startTime: 1, endTime: 2, speaker: 'A' };
  async function getFingerprint(referenceSpan, hypothesisSpan) {
    const [reference, hypothesis] = [referenceSpan, hypothesisSpan].map((item) => ({ text: 'one', spans: [item] }));
    const recordings = [{ id: 'a', reference, hypotheses: [hypothesis] }];
    return (await scoreStudy({ engines: [{ name: 'A' }], recordings }, { metrics: [] })).fingerprint;
  }
  const fingerprints = [await getFingerprint(span, span)];
  for (const change of [{ startTime: 0 }, { endTime: 3 }, { speaker: 'B' }])
    fingerprints.push(
      await getFingerprint({ ...span, ...change }, span),
      await getFingerprint(span, { ...span, ...change }),
    );
  expect(new Set(fingerprints).size).toBe(7);
  expect(await getFingerprint(Object.fromEntries(Object.entries(span).reverse()), span)).toBe(fingerprints[0]);
});

test('a result does not depend on the calls before it or beside it', async () => {
  const callArbitrary = fc.record({
    pair: fc.record({ reference: textArbitrary, hypothesis: textArbitrary }),
    options: fc.record({ preset: fc.constantFrom('raw', 'standard'), language: fc.constantFrom('en', 'de') }),
  });
  await fc.assert(
    fc.asyncProperty(fc.array(callArbitrary, { maxLength: 4 }), async (calls) => {
      const results = await Promise.all(calls.map(({ pair, options }) => scoreTranscripts(pair, options)));
      for (const [index, { pair, options }] of calls.entries()) {
        using runner = createPublicRunner(createLocalPool());
        expect(results[index]).toEqual(await scoreTranscripts(pair, { ...options, runner }));
      }
    }),
    { numRuns: 15 },
  );
});
