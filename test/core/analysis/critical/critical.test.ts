import { sum } from 'd3-array';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { scoreSegments } from '../../../../src/core/analysis/breakdown/score-segments';
import { listCriticalOccurrencesJob } from '../../../../src/core/analysis/critical/jobs';
import { countEntityClasses } from '../../../../src/core/analysis/critical/summary';
import { loadDiffJob } from '../../../../src/core/analysis/diff/jobs';
import { summarizeErrors } from '../../../../src/core/analysis/errors/error-summary';
import { analyzeKeywords } from '../../../../src/core/analysis/keywords/keywords';
import { suggestKeywords } from '../../../../src/core/analysis/keywords/suggestions';
import { CRITICAL_METRICS } from '../../../../src/core/metrics/critical-errors';
import { getCountFields } from '../../../../src/core/metrics/scores';
import { DEFAULT_SCORECARD } from '../../../../src/core/model/scorecard';
import { measureEngines } from '../../../../src/core/scorecard/measurements';
import { rankVendors } from '../../../../src/core/scorecard/vendor-ranking';
import { packTranscript, unpackTranscript } from '../../../../src/core/serialization/packed-transcript';
import {
  computeTestScores,
  createTestPlan,
  createTestSettings,
  createTestStudy,
  testRunner,
} from '../../../support/studies';
import { importTestStudy } from '../../formats/support';
import cases from './cases.json';

const scorePair = (reference, hypothesis, language = 'en') =>
  computeTestScores(
    createTestStudy([[reference, hypothesis]]),
    createTestSettings('standard', { language }),
    CRITICAL_METRICS,
  );

test.each(cases)('$reference / $hypothesis', async ({ reference, hypothesis, language, expect: expected }) => {
  expect((await scorePair(reference, hypothesis, language)).totals[0]).toMatchObject(expected);
});

const text = fc
  .array(fc.constantFrom('no', 'not', '15 mg', '50', 'Anna', 'the', 'dose', 'rose.', 'we', 'go go go go go go'), {
    maxLength: 40,
    size: 'max',
  })
  .map((words) => words.join(' '));

test('occurrences and sentences both add up to each count', () =>
  fc.assert(
    fc.asyncProperty(text, text, async (reference, hypothesis) => {
      const { plan, totals } = await scorePair(reference, hypothesis);
      const occurrences = await testRunner.analyze(listCriticalOccurrencesJob, plan, null);
      for (const { kind, errorField } of CRITICAL_METRICS)
        expect(sum(occurrences, (row) => (row.kind === kind ? row.count : 0))).toBe(totals[0][errorField]);
      const { columns } = await scoreSegments(testRunner, plan, { kind: 'sentence' }, CRITICAL_METRICS);
      for (const field of getCountFields(CRITICAL_METRICS, plan)) expect(sum(columns[field])).toBe(totals[0][field]);
    }),
  ));

test('an error has every class that it meets, and the diff filters by each', async () => {
  const { plan } = await scorePair(
    'We met at noon and he has not taken it since. The cat sat.',
    'We met at noon. The hat sat.',
  );
  const occurrences = await testRunner.analyze(listCriticalOccurrencesJob, plan, null);
  expect(occurrences.map(({ kind, otherKinds }) => [kind, otherKinds])).toEqual([
    ['negation', ['dropped']],
    ['dropped', ['negation']],
  ]);
  const countTargets = async (critical) =>
    (
      await testRunner.inspect(loadDiffJob, plan, 0, {
        engine: 0,
        filter: { critical },
        asScored: false,
        interlinear: false,
        bookmarks: [],
      })
    ).targetSteps.length;
  expect([await countTargets(undefined), await countTargets(true), await countTargets('number')]).toEqual([8, 7, 0]);
});

test('a lost negation is no word ending, and OK is no name', async () => {
  const { plan } = await scorePair("well OK it hasn't been working", 'well right it has been working');
  expect((await summarizeErrors(testRunner, plan)).kinds[0]).toMatchObject({ negation: 1, ending: 0, name: 0 });
});

test('entity tags give the names and a rate for each class, and are stored', async () => {
  const study = await importTestStudy({
    'reference/a.nlp': `token|speaker|ts|endTs|punctuation|case|tags|wer_tags
we|0||||LC|[]|[]
met|0||||LC|[]|[]
acme|0||||LC|[]|['1']
labs|0||||LC|[]|['1']
in|0||||LC|[]|[]
2020|0|||.|LC|['0:YEAR']|['0']`,
    'reference/a.wer_tag.json': JSON.stringify({ 0: { entity_type: 'YEAR' }, 1: { entity_type: 'ORG' } }),
    'x/a.txt': 'we met acne laps in 2020',
  });
  expect(study.warnings).toEqual([]);
  const { plan, totals } = await computeTestScores(study, createTestSettings(), CRITICAL_METRICS);
  expect(totals[0]).toMatchObject({ names: 1, nameErrors: 1 });
  expect(await countEntityClasses(testRunner, plan)).toEqual([
    { entityClass: 'ORG', engines: [{ entities: 1, errors: 1 }] },
    { entityClass: 'YEAR', engines: [{ entities: 1, errors: 0 }] },
  ]);
  const { reference } = study.recordings[0];
  expect(unpackTranscript(JSON.parse(JSON.stringify(packTranscript(reference))))).toEqual(reference);
});

test('a keyword group has an interval, and can decide the scorecard', async () => {
  const study = createTestStudy(
    Array.from({ length: 12 }, () => [
      'take ramipril in the clinic today',
      'take rammy in the clinic today',
      'take ramipril at a click today',
    ]),
  );
  const keywordGroups = [
    { name: 'Drugs', terms: ['ramipril'], event: false },
    { name: 'Sites', terms: ['clinic'], event: false },
  ];
  const scores = await computeTestScores(study, createTestSettings('standard', { keywordGroups }));
  const [drugs] = (await analyzeKeywords(testRunner, scores.plan)).groups;
  expect(drugs.engines[0].recallInterval.high).toBeLessThan(drugs.engines[1].recallInterval.low);
  const measurements = await measureEngines(testRunner, scores);
  const getRanking = (changes) =>
    rankVendors(measurements, { ...study, scorecard: { ...DEFAULT_SCORECARD, ...changes } }).ranked.map(
      ({ engine }) => engine.name,
    );
  expect(getRanking({ weights: { wer: 1 } })).toEqual(['A', 'B']);
  expect(getRanking({ weights: { 'keywords:Drugs': 1 } })).toEqual(['B', 'A']);
  expect(getRanking({ limits: { 'keywords:Drugs': 0.9 } })).toEqual(['B']);
});

test('outside English, a rare term is one that is misheard in more than its ending', async () => {
  const study = createTestStudy([
    ['tome ramipril en pastillas durante un mes', 'tome rampril en pastilla durante un mes'],
  ]);
  const plan = await createTestPlan(study, createTestSettings('standard', { language: 'es' }));
  expect(await suggestKeywords(testRunner, plan)).toEqual([{ name: 'Rare terms', terms: ['ramipril'], event: false }]);
});

test('suggestions include a lower-case drug name, but not OK or a common word', async () => {
  const plan = await createTestPlan(
    createTestStudy([['well OK take the ramipril tablets tomorrow', 'well OK take the rampril tablet tomorrow']]),
  );
  expect(await suggestKeywords(testRunner, plan)).toEqual([{ name: 'Rare terms', terms: ['ramipril'], event: false }]);
});
