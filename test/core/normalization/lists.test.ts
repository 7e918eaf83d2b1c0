import { describe, expect, test } from 'vitest';
import { getCausesInMask } from '../../../src/core/normalization/rules/registry';
import { compareTestTexts, getTestNormalizer, joinTokenTexts } from './support';

describe("the user's lists", () => {
  test('replace whole words and phrases, the longest first, and count each application', async () => {
    const replacements = [
      { from: 'new', to: 'old' },
      { from: 'New York', to: 'NYC' },
      { from: 'a.*', to: 'b' },
    ];
    const text = (await getTestNormalizer('basic', 'en', { replacements })).normalize({
      text: 'New York, new news, apple',
    });
    expect(joinTokenTexts(text)).toBe('nyc old news apple');
    expect(text.appliedEntries.map(({ index }) => index)).toEqual([1, 0]);
    expect(text.tokens[0]).toMatchObject({ start: 0, end: 8 });
  });

  test('keep the marks that still count, and match case where it counts', async () => {
    const normalizer = await getTestNormalizer('raw', 'en', { replacements: [{ from: 'colour', to: 'color' }] });
    expect(joinTokenTexts(normalizer.normalize({ text: '"colour," Colour' }))).toBe('"color," Colour');
  });

  test('ignore phrases, and a bracketed one only in its brackets', async () => {
    const normalizer = await getTestNormalizer('basic', 'en', { ignored: ['you know', '[noise]'] });
    const text = normalizer.normalize({ text: 'You know, the [noise] noise you made' });
    expect(joinTokenTexts(text)).toBe('the noise you made');
    expect(text.removed.map(({ rules }) => getCausesInMask(rules)[0]!.id)).toEqual(['ignored', 'ignored', 'ignored']);
  });

  test('treat phrases as equal without changing the reference', async () => {
    const equivalents = [
      ['Jon', 'John'],
      ['New York City', 'New York', 'NYC'],
      ['party', 'పార్టీ'],
    ];
    const normalizer = await getTestNormalizer('standard', 'te', { equivalents });
    const { reference, hypothesis, errors } = compareTestTexts(
      normalizer,
      'John in New York City పార్టి',
      'jon in new york party',
    );
    expect([joinTokenTexts(reference), errors]).toEqual(['john in new york city పార్టీ', 0]);
    expect(hypothesis.appliedEntries).toEqual([0, 1, 2].map((index) => ({ list: 'equivalents', index })));
  });

  test('make any two members of a large group equal', async () => {
    const group = Array.from({ length: 20 }, (_, index) => `name${String.fromCharCode(97 + index)}`);
    expect(
      compareTestTexts(await getTestNormalizer('raw', 'en', { equivalents: [group] }), group[18]!, group[19]!).errors,
    ).toBe(0);
  });

  test('work on characters in Japanese', async () => {
    const normalizer = await getTestNormalizer('standard', 'ja', {
      equivalents: [['東京', 'とうきょう']],
      ignored: ['ですね'],
    });
    expect(compareTestTexts(normalizer, '東京ですね', 'トウキョウ').errors).toBe(0);
  });

  test('leave fillers to the filler rule, unless a replacement is an acronym', async () => {
    const normalizer = await getTestNormalizer('standard', 'en', {
      equivalents: [['um', 'uh']],
      replacements: [
        { from: 'ahm', to: 'um' },
        { from: 'emergency room', to: 'ER' },
      ],
    });
    expect(joinTokenTexts(normalizer.normalize({ text: 'um uh ahm emergency room' }))).toBe('er');
  });

  test.each([
    ['standard', ['um', 'uh'], 'so um we uh grew', 'so we grew', 0],
    ['standard', ['um', 'ahm'], 'so um we grew', 'so ahm we grew', 0],
    ['standard', ['um', 'ahm'], 'so ahm we grew', 'so um we grew', 0],
    ['standard', ['um', 'ahm'], 'so we grew', 'so ahm we grew', 1],
    ['standard', ['$77', '$27'], 'about $77 million', 'about 27 million dollars', 0],
    ['standard', ['$77', '27 million dollars'], 'about $77 million', 'about 27 million dollars', 0],
    ['standard', ['fifteen', '50%'], 'up fifteen percent', 'up 50%', 0],
    ['standard', ['bucks', 'dollars'], 'it costs $5', 'it costs five bucks', 0],
    ['standard', ['UN', 'United Nations'], 'the U.N. met', 'the United Nations met', 0],
    ['standard', ['U.N.', 'United Nations'], 'the United Nations met', 'the UN met', 0],
    ['standard', ['US', 'America'], 'Tell us now', 'Tell America now', 1],
    ['standard', ['US', 'America'], 'The US grew', 'The America grew', 0],
    ['standard', ['Jon', 'John'], 'Speaker 1: [John] hello', 'Jon hello', 1],
    ['raw', ['know,', 'know'], 'you know, we', 'you know we', 0],
    ['raw', ['know,', 'know'], 'you know. we', 'you know we', 1],
    ['raw', ['ZAGG', 'Zag'], 'at ZAGG, we', 'at Zag, we', 0],
    ['raw', ['ZAGG', 'Zag'], 'at ZAGG, we', 'at Zag we', 1],
    ['raw', ['ZAGG', 'Zag'], 'at ZAGG we', 'at zag we', 1],
    ['raw', ['Jon', 'John'], 'at Jon we', 'at JOHN we', 1],
  ] as const)(
    'under %s, %j leaves "%s" against "%s" with %i errors',
    async (preset, entry, reference, hypothesis, expected) => {
      const normalizer = await getTestNormalizer(preset, 'en', { equivalents: [[...entry]] });
      expect(compareTestTexts(normalizer, reference, hypothesis).errors).toBe(expected);
    },
  );

  test('apply an equal entry to an alternative in the reference', async () => {
    const normalizer = await getTestNormalizer('standard', 'en', { equivalents: [['Jonathan', 'Jonathon']] });
    const reference = { text: 'hi Jon there', alternations: [{ start: 3, end: 6, alternatives: ['Jonathan'] }] };
    expect(compareTestTexts(normalizer, reference, 'hi Jonathon there').errors).toBe(0);
  });

  describe('with an acronym that is also a function word', () => {
    const lists = { replacements: [{ from: 'US', to: 'United States' }], ignored: ['IT', 'IBM'] };

    test.each([
      ['Tell us it is IT in the US at ibm', 'tell us it is in the united states at'],
      ['it in the us', 'in the united states'],
    ])('rewrite "%s" to "%s"', async (text, expected) => {
      expect(joinTokenTexts((await getTestNormalizer('standard', 'en', lists)).normalize({ text }))).toBe(expected);
    });

    test('add no error when only one side has both cases', async () => {
      const normalizer = await getTestNormalizer('standard', 'en', lists);
      const text = 'Tell us it is IT in the US';
      for (const singleCase of [text.toLowerCase(), text.toUpperCase()])
        expect([
          compareTestTexts(normalizer, text, singleCase).errors,
          compareTestTexts(normalizer, singleCase, text).errors,
        ]).toEqual([0, 0]);
    });
  });

  test('extend the loanwords, whichever way the user spells them', async () => {
    expect(compareTestTexts(await getTestNormalizer('standard', 'te'), 'జాంబీలో', 'జాంబిలో').errors).toBe(1);
    const { errors, hypothesis } = compareTestTexts(
      await getTestNormalizer('standard', 'te', { loanwords: ['జాంబి'] }),
      'జాంబీలో',
      'జాంబిలో',
    );
    expect([errors, hypothesis.appliedEntries]).toEqual([0, [{ list: 'loanwords', index: 0 }]]);
    expect(
      compareTestTexts(await getTestNormalizer('standard', 'ja', { loanwords: ['ローダ'] }), 'ローダー', 'ローダ')
        .errors,
    ).toBe(0);
  });

  test('skip empty entries', async () => {
    const lists = {
      replacements: [{ from: ' ', to: 'x' }],
      ignored: ['', '…'],
      equivalents: [[], ['']],
      loanwords: [''],
    };
    expect(joinTokenTexts((await getTestNormalizer('standard', 'te', lists)).normalize({ text: 'a … b' }))).toBe('a b');
  });
});

describe('speaker labels', () => {
  const text = 'Bill: tax\nAnna: hi\nBill: fees\nAnna: bye';

  test('are listed, and stay when the user keeps them', async () => {
    const scored = (await getTestNormalizer('standard', 'en', { keptLabels: ['Bill'] })).normalize({ text });
    expect(joinTokenTexts(scored)).toBe('bill tax hi bill fees bye');
    expect(scored.labels).toEqual(['Bill', 'Anna', 'Bill', 'Anna']);
    expect(scored.removed.map(({ start, end }) => text.slice(start, end))).toEqual(['Anna:', 'Anna:']);
  });

  test('end a number, as a change of speaker in the spans does', async () => {
    const normalizer = await getTestNormalizer('standard');
    const spans = [
      { start: 0, end: 6, speaker: 'A' },
      { start: 7, end: 11, speaker: 'B' },
    ];
    expect(compareTestTexts(normalizer, { text: 'twenty\nfive', spans }, '25').errors).toBeGreaterThan(0);
    expect(compareTestTexts(normalizer, 'Speaker 1: twenty\nSpeaker 2: five', '25').errors).toBeGreaterThan(0);
  });
});

describe('fillers', () => {
  test('are not removed until the language is confirmed', async () => {
    expect(
      joinTokenTexts((await getTestNormalizer('lenient', 'en', {}, false)).normalize({ text: 'um um acht' })),
    ).toBe('um um acht');
  });

  test('are restored where the reference shows that they were words', async () => {
    const { errors, hypothesis } = compareTestTexts(
      await getTestNormalizer('standard'),
      'to the ER today',
      'um to the er today',
    );
    expect([errors, hypothesis.removed.map(({ text }) => text)]).toEqual([0, ['um']]);
  });
});
