import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { loadDiffJob } from '../../../src/core/analysis/diff/jobs';
import { describeSpeakersJob, listSpeakerMappingsJob } from '../../../src/core/analysis/speakers/jobs';
import { joinSegments } from '../../../src/core/formats/builder';
import { getNullReason } from '../../../src/core/metrics/metric';
import { getSupportedMetrics } from '../../../src/core/metrics/registry';
import { computePooledValue } from '../../../src/core/metrics/scores';
import { cpwer, der, SPEAKER_METRICS } from '../../../src/core/metrics/speaker-metrics';
import { wer } from '../../../src/core/metrics/wer';
import { measureEngines } from '../../../src/core/scorecard/measurements';
import {
  computeTestScores,
  createTestPlan,
  createTestSettings,
  createTestStudy,
  testRunner,
} from '../../support/studies';

/** `source` is a text, a transcript, or turns of `[speaker, text, startTime, endTime]`. */
function toTranscript(source) {
  if (typeof source === 'string') return { text: source };
  if (!Array.isArray(source)) return source;
  return joinSegments(
    source.map(([speaker, text, startTime, endTime]) => ({ speaker, text, startTime, endTime })),
    '\n',
  );
}

function createStudy(...pairs) {
  const study = createTestStudy(pairs.map(() => ['', '']));
  for (const [index, [reference, hypothesis]] of pairs.entries())
    Object.assign(study.recordings[index], {
      reference: toTranscript(reference),
      hypotheses: [toTranscript(hypothesis)],
    });
  return study;
}

const METRICS = [wer, ...SPEAKER_METRICS];

async function computeRates(reference, hypothesis, overrides = {}) {
  const scores = await computeTestScores(
    createStudy([reference, hypothesis]),
    createTestSettings('standard', overrides),
    METRICS,
  );
  return Object.fromEntries(METRICS.map((metric) => [metric.id, computePooledValue(scores, metric, 0)]));
}

const createRttm = (...segments) => ({
  text: '',
  wordlessSegments: segments.map(([speaker, startTime, endTime]) => ({ speaker, startTime, endTime })),
});

const CALL = [
  ['agent', 'how can I help', 0, 4],
  ['caller', 'my card is lost', 4, 8],
  ['agent', 'sorry there', 8, 10],
];

describe('words', () => {
  test('a turn under the wrong speaker costs nothing in WER, and counts against both speakers in cpWER', async () => {
    const hypothesis = [
      ['x', 'how can I help', 0, 4],
      ['y', 'my card is lost sorry there', 4, 10],
    ];
    expect(await computeRates(CALL, hypothesis)).toEqual({ wer: 0, cpwer: 0.4, tcpwer: 0.4, wder: 0.2, der: 0.2 });
  });

  test('labels in the text are speakers, whatever timestamp follows them', async () => {
    const reference = 'Anna (0:01): one two\nRavi (0:05): three\nAnna (0:09): four\nRavi (0:12): five';
    const hypothesis = 'Speaker 1: one two\nSpeaker 2: three four five';
    expect(await computeRates(reference, hypothesis)).toMatchObject({ wer: 0, cpwer: 0.4, wder: 0.2, der: null });
  });

  test('formatting is forgiven even where the hypothesis lists each speaker’s words in one block', async () => {
    const reference = [
      ['a', 'it costs fifty dollars', 0, 2],
      ['b', 'that seems far too much for a small thing like this', 2, 6],
      ['a', 'we can do ten percent', 6, 8],
    ];
    const hypothesis = [
      ['1', 'It costs $50. We can do 10%.', 0, 8],
      ['2', reference[1][1], 2, 6],
    ];
    expect(await computeRates(reference, hypothesis)).toMatchObject({ cpwer: 0, tcpwer: 0 });
  });

  test('a script without spaces is counted in characters', async () => {
    const rates = await computeRates(
      [
        ['a', '山川'],
        ['b', '空海'],
      ],
      [
        ['x', '山'],
        ['y', '川空海'],
      ],
      { language: 'ja' },
    );
    expect(rates).toMatchObject({ cpwer: 0.5, wder: 0.25 });
  });

  test('tcpWER divides a segment by character counts, and widens the hypothesis midpoint by the collar', async () => {
    // "ox" is at 0–2 s and "elephant" at 2–10 s.
    const computeAt = async (time, tcpwerCollar) =>
      (await computeRates([['a', 'ox elephant', 0, 10]], [['x', 'ox', time, time]], { tcpwerCollar })).tcpwer;
    expect([await computeAt(2.9, 1), await computeAt(3.1, 1), await computeAt(6.9, 5), await computeAt(20, 5)]).toEqual(
      [0.5, 1, 0.5, 1.5],
    );
  });
});

describe('DER', () => {
  const reference = createRttm(['a', 0, 10], ['b', 8, 14], ['a', 16, 20]);
  const hypothesis = createRttm(['x', 0, 12], ['y', 12, 15], ['x', 16, 25]);

  test('counts overlap once for each speaker, and speech after the reference ends', async () => {
    const scores = await computeTestScores(createStudy([reference, hypothesis]), createTestSettings(), [der]);
    expect(der.formatFormula(scores.totals[0], scores.plan.settings)).toBe(
      '(2 s missed + 6 s added + 2 s confused) ÷ 20 s of speech',
    );
  });

  test('leaves out the collar around each reference boundary', async () => {
    expect((await computeRates(reference, hypothesis, { derCollar: 0.5 })).der).toBeCloseTo((1 + 5 + 1.5) / 15);
  });

  test('keeps to the scoring regions', async () => {
    const regions = [
      { startTime: 0, endTime: 30, isScored: true },
      { startTime: 8, endTime: 16, isScored: false },
    ];
    expect((await computeRates({ ...reference, regions }, hypothesis)).der).toBeCloseTo(5 / 12);
  });

  test('takes short gaps between timed words for speech', async () => {
    const words = [
      ['x', 'one', 0, 0.4],
      ['x', 'two', 0.6, 1],
      ['x', 'three', 1.5, 2],
    ];
    expect((await computeRates([['a', 'one two three', 0, 2]], words)).der).toBeCloseTo(0.25);
  });
});

describe('support', () => {
  const listSupported = async (...pair) =>
    getSupportedMetrics(await createTestPlan(createStudy(pair)), SPEAKER_METRICS).map(({ id }) => id);

  test('a metric is offered only where both sides have its data', async () => {
    expect(await listSupported(CALL, CALL)).toEqual(['cpwer', 'tcpwer', 'wder', 'der']);
    expect(await listSupported(CALL, 'Agent: hello\nCaller: hi')).toEqual(['cpwer', 'wder']);
    expect(await listSupported(CALL, createRttm(['x', 0, 1]))).toEqual(['der']);
    expect(await listSupported(CALL, 'at 10:30 we met\nat 11:45 we left')).toEqual([]);
    expect(cpwer.explainUnsupported(await createTestPlan(createStudy(['hello', CALL])))).toBe(
      'The reference has no words with speakers.',
    );
  });

  test('an engine that lacks speakers in one recording has no pooled rate, and an empty transcript is all errors', async () => {
    const scores = await computeTestScores(createStudy([CALL, CALL], [CALL, 'how can I help']), undefined, [cpwer]);
    expect(computePooledValue(scores, cpwer, 0)).toBeNull();
    expect(getNullReason(cpwer, scores.totals[0])).toBe('The engine has no words with speakers in 1 recording.');
    expect(await computeRates(CALL, '')).toEqual({ wer: 1, cpwer: 1, tcpwer: 1, wder: null, der: 1 });
  });

  test('more than 500 speakers give a reason instead of a rate', async () => {
    const turns = Array.from({ length: 501 }, (_, index) => [`s${index}`, 'word']);
    const scores = await computeTestScores(createStudy([CALL, turns]), undefined, [cpwer]);
    expect(getNullReason(cpwer, scores.totals[0])).toBe('1 recording has more than 500 speakers.');
  });

  test('the scorecard measures the chosen speaker metric, or else the first that is supported', async () => {
    const hypothesis = [
      ['x', 'how can I help', 0, 4],
      ['y', 'my card is lost sorry there', 4, 10],
    ];
    const measure = async (pair, speakerMetric) =>
      (await measureEngines(testRunner, await computeTestScores(createStudy(pair), undefined, [wer]), speakerMetric))[0]
        .values.speakers;
    expect([
      await measure([CALL, hypothesis]),
      await measure([CALL, hypothesis], 'der'),
      await measure(['a', 'a']),
    ]).toEqual([0.4, 0.2, undefined]);
  });

  test('mappings number the speakers unless their names are requested', async () => {
    const plan = await createTestPlan(
      createStudy([
        CALL,
        [
          ['x', 'hello', 0, 0.1],
          ['y', 'my card is lost', 4, 8],
          ['z', 'how can I help', 0, 4],
        ],
      ]),
    );
    const listPairs = async (includesNames) =>
      (await testRunner.analyze(listSpeakerMappingsJob, plan, { metricIds: ['cpwer'], includesNames }))[0][0].cpwer.map(
        Object.values,
      );
    expect(await listPairs(true)).toEqual([
      ['agent', 'z'],
      ['caller', 'y'],
      [null, 'x'],
    ]);
    expect(await listPairs(false)).toEqual([
      ['#1', '#3'],
      ['#2', '#2'],
      [null, '#1'],
    ]);
  });
});

describe('for any conversation', () => {
  const words = fc
    .array(fc.constantFrom('red', 'green', 'blue', 'pink'), { minLength: 1, maxLength: 4 })
    .map((list) => list.join(' '));
  const conversation = fc
    .array(fc.tuple(fc.constantFrom('a', 'b', 'c'), words, fc.integer({ min: 1, max: 6 })), {
      minLength: 1,
      maxLength: 6,
    })
    .map((turns) => turns.map(([speaker, text, duration], index) => [speaker, text, 4 * index, 4 * index + duration]));

  test('speakers’ names never matter, and tcpWER is never below cpWER', async () => {
    await fc.assert(
      fc.property(conversation, conversation, async (reference, hypothesis) => {
        const rates = await computeRates(reference, hypothesis);
        const renamed = hypothesis.map(([speaker, ...fields]) => [
          { a: 'c', b: 'a', c: '__proto__' }[speaker],
          ...fields,
        ]);
        expect(await computeRates(reference, renamed)).toEqual(rates);
        expect(rates.tcpwer).toBeGreaterThanOrEqual(rates.cpwer);
        expect(await computeRates(reference, reference)).toEqual({ wer: 0, cpwer: 0, tcpwer: 0, wder: 0, der: 0 });
      }),
      { numRuns: 60 },
    );
  });

  test('the order in which an engine interleaves overlapping turns changes no cpWER, tcpWER or DER', async () => {
    const rules = createTestSettings().rules.filter((rule) => rule !== 'overlap');
    await fc.assert(
      fc.property(conversation, conversation, async (reference, hypothesis) => {
        const regions = [{ startTime: 2, endTime: 3, isScored: false }];
        const pair = [{ ...toTranscript(reference), regions }, hypothesis];
        const expected = await computeRates(...pair, { rules, derCollar: 0.25, tcpwerCollar: 1 });
        const actual = await computeRates(...pair, { derCollar: 0.25, tcpwerCollar: 1 });
        expect([actual.cpwer, actual.tcpwer, actual.der]).toEqual([expected.cpwer, expected.tcpwer, expected.der]);
      }),
      { numRuns: 100 },
    );
  });

  test('the view’s parts and the diff’s marks add up to the counts', async () => {
    await fc.assert(
      fc.property(conversation, conversation, async (reference, hypothesis) => {
        const {
          plan,
          totals: [counts],
        } = await computeTestScores(createStudy([reference, hypothesis]), undefined, METRICS);
        const { wordErrors, confusion, timeline } = await testRunner.inspect(describeSpeakersJob, plan, 0, {
          engine: 0,
        });
        const request = {
          engine: 0,
          asScored: false,
          interlinear: false,
          bookmarks: [],
          filter: { kind: 'wrongSpeaker' },
        };
        const diff = await testRunner.inspect(loadDiffJob, plan, 0, request);
        const marks = [...diff.initialRows.values()].flatMap((row) =>
          row.reference.filter((span) => span.wrongSpeaker),
        );
        const wrongCells = confusion.cells.flatMap((row, index) =>
          row.filter((_, column) => column !== confusion.assignment[index]),
        );
        expect(wordErrors.reduce((sum, { errors }) => sum + errors, 0)).toBe(counts.cpwerErrors);
        expect(wrongCells.reduce((sum, { wordCount }) => sum + wordCount, 0)).toBe(counts.wderErrors);
        expect([marks.length, diff.targetSteps.length]).toEqual([counts.wderErrors, counts.wderErrors]);
        expect(timeline.totals).toEqual({
          missed: counts.derMissed,
          added: counts.derAdded,
          confused: counts.derConfused,
        });
        for (const { step } of timeline.errors) expect(step).toBeLessThan(diff.outline.operations.length);
      }),
      { numRuns: 60 },
    );
  });
});
