import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { describeDominance, projectCosts } from '../../../src/core/scorecard/costs';
import {
  describeRankingCaveats,
  describeRankingOutcome,
  omitShortNames,
} from '../../../src/core/scorecard/describe-ranking';
import { measureEngines, type EngineMeasurement } from '../../../src/core/scorecard/measurements';
import { BLANK_VENDOR, DEFAULT_SCORECARD, type Scorecard, type Vendor } from '../../../src/core/model/scorecard';
import { rankVendors } from '../../../src/core/scorecard/vendor-ranking';
import { testRunner, computeTestScores, createTestSettings, createTestStudy } from '../../support/studies';

type Offer = Partial<Vendor> & { wer: number };

function createRankingInputs(offers: Offer[], scorecard: Partial<Scorecard> = {}) {
  const engines = offers.map((offer, index) => ({
    name: String.fromCharCode(65 + index),
    vendor: { ...BLANK_VENDOR, ...offer },
  }));
  const measurements = offers.map(({ wer }, index): EngineMeasurement => ({
    engine: { name: engines[index]!.name, index },
    values: { wer, worstCase: null, keywordRecall: null, punctuation: null, speakers: null },
    worstRecording: null,
    interval: null,
    tests: new Map([
      [
        'wer',
        new Map(
          engines.map(({ name }, other) => [
            name,
            { distinct: Math.abs(offers[other]!.wer - wer) > 0.02, margin: 0.02 },
          ]),
        ),
      ],
    ]),
  }));
  const study = { name: '', warnings: [], recordings: [], engines, scorecard: { ...DEFAULT_SCORECARD, ...scorecard } };
  return [measurements, study] as const;
}

const rankOffers = (...args: Parameters<typeof createRankingInputs>) => rankVendors(...createRankingInputs(...args));
const formatTotals = ({ ranked }: ReturnType<typeof rankOffers>) =>
  ranked.map(({ engine, total }) => `${engine.name} ${total.toFixed(1)}`);
const weights = { wer: 60, cost: 40 };
const pair = [
  { wer: 0.1, price: 2 },
  { wer: 0.2, price: 1 },
];

describe('ranking', () => {
  test('gives the worked example of the manual', () => {
    const ranking = rankOffers(pair, { weights });
    expect(formatTotals(ranking)).toEqual(['A 80.0', 'B 70.0']);
    expect(ranking.ranked[0]!.points).toEqual({ wer: 60, cost: 20 });
    expect(describeRankingOutcome(ranking)).toEqual([
      'A ranks first on the scorecard, with 80.0 points out of 100.',
      'It leads B by 10.0 points, and gains most on word errors.',
      'The closest call: B wins if the weight of word errors falls from 60 past 40.',
    ]);
  });

  test('a blank price is neither free nor expensive', () => {
    const ranking = rankOffers([{ wer: 0.1, price: 9 }, { wer: 0.2 }], { weights });
    expect(formatTotals(ranking)).toEqual(['A 100.0', 'B 50.0']);
    expect(describeRankingCaveats(ranking)).toEqual(['Cost is counted for no engine, because it is blank for B.']);
  });

  test('a price of zero is a price, and still tells the paid engines apart', () => {
    const offers = [0, 1, 4].map((price) => ({ wer: 0.1, price }));
    expect(formatTotals(rankOffers(offers, { weights }))).toEqual(['A 100.0', 'B 90.0', 'C 60.0']);
  });

  test('says when the win rests on word errors that could be chance', () => {
    const offers = (wer: number, price: number) => [
      { wer: 0.1, price: 1 },
      { wer, price },
    ];
    const getHeadline = (wer: number, price: number) =>
      describeRankingOutcome(rankOffers(offers(wer, price), { weights }))[0];
    expect(getHeadline(0.11, 0.95)).toMatch(/^No safe winner: A ranks first, but its lead over B could be chance/);
    // The price advantage is smaller than the sampling error of the word errors.
    expect(getHeadline(0.11, 1.05)).toMatch(/^No safe winner/);
    expect(getHeadline(0.2, 0.95)).toMatch(/^A ranks first/);
    expect(getHeadline(0.11, 2)).toMatch(/^A ranks first/);
  });

  test('the headline names one engine by its label, and counts the rivals', () => {
    const [measurements, study] = createRankingInputs([{ wer: 0.1 }, { wer: 0.105 }, { wer: 0.11 }]);
    measurements[0]!.engine.shortName = 'Short';
    const ranking = rankVendors(measurements, study);
    const [headline, ...reasons] = describeRankingOutcome(ranking);
    expect(headline).toBe('No safe winner: Short ranks first, but its lead over 2 others could be chance.');
    expect(reasons).toContain('Too close to call: B and C.');
    expect(describeRankingOutcome(omitShortNames(ranking))[0]).toContain(' A ranks first');
  });

  test('a far worse engine changes no other engine’s points', () => {
    expect(formatTotals(rankOffers([...pair, { wer: 0.9, price: 50 }], { weights })).slice(0, 2)).toEqual([
      'A 80.0',
      'B 70.0',
    ]);
  });

  test('an unanswered feature is not a no', () => {
    const offers: Offer[] = [
      { wer: 0.1, features: { f1: true, f2: true } },
      { wer: 0.1, features: { f1: true } },
    ];
    expect(describeRankingOutcome(rankOffers(offers))).toEqual([
      'A and B tie on the scorecard, with 100.0 points out of 100.',
    ]);
  });

  test('a failed must-have rules out, and a blank one is to confirm', () => {
    const features = [{ id: 'f', name: 'Redaction', required: true }];
    const offers = [{ wer: 0.1, features: { f: false } }, { wer: 0.143, price: 1 }, { wer: 0.15 }];
    const ranking = rankOffers(offers, { weights, features, limits: { wer: 14.3 / 100 } });
    expect(ranking.disqualified.map(({ failedRequirements }) => failedRequirements)).toEqual([
      ['Redaction'],
      ['Word errors at most 14.3%'],
    ]);
    expect(ranking.ranked[0]!.points).toEqual({ wer: 60, cost: 40 });
    expect(describeRankingCaveats(ranking)).toEqual(['Must-haves still to confirm for B: Redaction.']);
  });

  test('says so when nothing can be ranked', () => {
    expect(describeRankingOutcome(rankOffers(pair, { limits: { cost: 0.5 } }))).toEqual([
      'No engine meets every must-have.',
    ]);
    expect(describeRankingOutcome(rankOffers(pair, { weights: {} }))[0]).toMatch(/^Nothing is ranked/);
  });

  test('the winner changes at each tipping point and nowhere before', async () => {
    const amount = fc.integer({ min: 0, max: 997 });
    const weight = fc.integer({ min: 1, max: 100 });
    const offers = fc.array(fc.record({ wer: amount, price: amount, turnaround: amount }), { minLength: 2 });
    await fc.assert(
      fc.property(offers, fc.record({ wer: weight, cost: weight, turnaround: weight }), (args, selectedWeights) => {
        const { ranked, criteria } = rankOffers(args, { weights: selectedWeights });
        fc.pre(ranked[1]!.rank > 1);
        for (const { criterion, below, above } of criteria) {
          const getWinnerAtWeight = (testWeight: number) =>
            rankOffers(args, { weights: { ...selectedWeights, [criterion.id]: testWeight } }).ranked[0]!.engine.name;
          expect(getWinnerAtWeight((below?.weight ?? 0) + 1e-4)).toBe(ranked[0]!.engine.name);
          expect(getWinnerAtWeight((above?.weight ?? 100) - 1e-4)).toBe(ranked[0]!.engine.name);
          expect(below && getWinnerAtWeight(below.weight - 1e-4)).toBe(below && below.engine);
          expect(above && getWinnerAtWeight(above.weight + 1e-4)).toBe(above && above.engine);
        }
      }),
    );
  });
});

test('costs are projected, and only an engine that is better on one and no worse on the other beats', () => {
  const offers = [...pair, { wer: 0.2, price: 2 }, { wer: 0.2, price: 1 }, { wer: 0.01 }];
  const costs = projectCosts(...createRankingInputs(offers, { hoursPerMonth: 100 }));
  expect(costs.map(({ monthlyCost }) => monthlyCost)).toEqual([200, 100, 200, 100, null]);
  expect(costs.map(({ dominatedBy }) => dominatedBy?.map(({ name }) => name) ?? null)).toEqual([
    [],
    [],
    ['A', 'B', 'D'],
    [],
    null,
  ]);
  expect(describeDominance(costs[2]!)).toBe('Beaten by A and 2 others');
});

test('an engine that is ruled out beats no other', () => {
  const offers = [{ wer: 0.1, price: 1, support: 1 }, ...pair];
  const costs = projectCosts(...createRankingInputs(offers, { limits: { support: 3 } }));
  expect(costs.map(({ dominatedBy }) => dominatedBy)).toEqual([null, [], []]);
});

test('the worst case pools the worst tenth, and metrics that were not requested are scored', async () => {
  const rows = [...Array.from({ length: 9 }, () => ['a b', 'a b']), ['a b c d', 'x b c d'], ['a b', 'x y']];
  const keywordGroups = [{ name: '', terms: ['b'], event: false }];
  const scores = await computeTestScores(createTestStudy(rows), createTestSettings('basic', { keywordGroups }), []);
  const [measurement] = await measureEngines(testRunner, scores);
  expect(measurement!.values).toMatchObject({ wer: 3 / 24, worstCase: 3 / 6, keywordRecall: 10 / 11 });
  expect(measurement!.worstRecording).toBe('r11');
});
