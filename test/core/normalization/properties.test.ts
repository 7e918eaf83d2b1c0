import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { alignWords } from '../../../src/core/alignment/align';
import { LANGUAGES } from '../../../src/core/languages/registry';
import { RULES } from '../../../src/core/normalization/rules/registry';
import { RULE_IDS, type RuleId } from '../../../src/core/model/rule-ids';
import type { ScoredText } from '../../../src/core/normalization/token';
import { compareTestTexts, getTestNormalizer, joinTokenTexts } from './support';

const FRAGMENTS =
  `twenty one two five hundred and a point percent million dollars 20 21 2 5 100 2.5 $5 5% 10:30 1st 007 - –
  don't do not it's is cash flow cashflow U.S. US u s AT&T example.com dot com colour color Mr. mister um uh-huh the , . ?
  [noise] <unk> (laughs) ( ] Anna: \n we th- café ＡＩ ﬁ ’ \u00ad \u200d 二 十 五 〇 年 えーと ー サーバー పార్టీ పార్టి లో ఇరవై ఐదు
  हिन्दी كَتَبَ น้ำ 😀 l'eau İ ß constructor __proto__`.split(/[ ]+/);
const text = fc
  .array(fc.tuple(fc.constantFrom(...FRAGMENTS), fc.constantFrom(' ', ' ', ' ', ' ', '', ', ')), { maxLength: 14 })
  .map((parts) => parts.flat().join(''));
const anyText = fc.oneof(text, text, fc.string({ unit: 'binary', maxLength: 20 }));

// Creating a normalizer costs more than using it, so the rule sets are sampled once.
const RULE_SETS: RuleId[][] = [
  [],
  [...RULE_IDS],
  ...(await fc.sample(fc.subarray([...RULE_IDS]), { numRuns: 6, seed: 3 })),
];
const setup = fc.record({
  rules: fc.constantFrom(...RULE_SETS),
  tag: fc.constantFrom('en', 'en', 'ja', 'te', 'fr', 'de'),
});
const EQUIVALENCES = RULES.filter(({ kind }) => kind === 'equivalence').map(({ id }) => id);
const OPTIONS = { numRuns: 500 };
const getTexts = ({ tokens }: ScoredText) => tokens.map((token) => token.text);

test('an equivalence never raises the error count, nor changes the reference', async () => {
  const property = fc.property(setup, text, text, async ({ rules, tag }, reference, hypothesis) => {
    const rewrites = rules.filter((rule) => !EQUIVALENCES.includes(rule));
    const withEquivalences = compareTestTexts(await getTestNormalizer(rules, tag), reference, hypothesis);
    const withoutEquivalences = compareTestTexts(await getTestNormalizer(rewrites, tag), reference, hypothesis);
    expect(withEquivalences.errors).toBeLessThanOrEqual(withoutEquivalences.errors);
    expect(joinTokenTexts(withEquivalences.reference)).toBe(joinTokenTexts(withoutEquivalences.reference));
  });
  await fc.assert(property, OPTIONS);
});

test('the reference is the same for every engine, and the operations are a minimum-cost alignment', async () => {
  const property = fc.property(
    setup,
    text,
    fc.array(text, { maxLength: 3 }),
    async ({ rules, tag }, referenceText, hypothesisInput) => {
      const normalizer = await getTestNormalizer(rules, tag);
      const reference = normalizer.normalize({ text: referenceText });
      const before = getTexts(reference);
      for (const hypothesisText of hypothesisInput) {
        const { hypothesis, operations } = normalizer.align(reference, normalizer.normalize({ text: hypothesisText }));
        expect(getTexts(reference)).toEqual(before);
        expect(operations).toEqual(alignWords(before, getTexts(hypothesis)));
      }
    },
  );
  await fc.assert(property, OPTIONS);
});

test('a text against itself scores 0', async () => {
  const property = fc.property(setup, anyText, async ({ rules, tag }, sourceText) => {
    expect(compareTestTexts(await getTestNormalizer(rules, tag), sourceText, sourceText).errors).toBe(0);
  });
  await fc.assert(property, OPTIONS);
});

test('tokens are whole words, in order and inside the source', async () => {
  const property = fc.property(setup, anyText, anyText, async ({ rules, tag }, first, second) => {
    const { reference, hypothesis } = compareTestTexts(await getTestNormalizer(rules, tag), first, second);
    for (const { tokens, removed, transcript } of [reference, hypothesis]) {
      for (const list of [tokens, removed]) {
        list.forEach(({ start, end }, index) => {
          expect(start).toBeGreaterThanOrEqual(list[index - 1]?.start ?? 0);
          expect(end).toBeGreaterThanOrEqual(Math.max(start + 1, list[index - 1]?.end ?? 0));
          expect(end).toBeLessThanOrEqual(transcript.text.length);
        });
      }
      expect(tokens.filter((token) => token.text === '' || token.text.includes(' '))).toEqual([]);
    }
  });
  await fc.assert(property, OPTIONS);
});

test('respelling gives an engine no capital and no edge mark that it did not write', async () => {
  const spellings = [
    ['cash flow', 'cashflow'],
    ['do not', "don't"],
    ['colour', 'color'],
    ['u s a', 'usa'],
    ['example dot com', 'example.com'],
  ];
  const styleArbitrary = fc.tuple(
    fc.nat(1),
    fc.constantFrom('lower', 'title', 'upper'),
    fc.constantFrom('', ',', '?', '!'),
  );
  const applyStyle = (pair: string[], [spellingIndex, letterCase, mark]: [number, string, string]) => {
    const word = pair[spellingIndex]!;
    const title = word[0]!.toUpperCase() + word.slice(1);
    return (letterCase === 'upper' ? word.toUpperCase() : letterCase === 'title' ? title : word) + mark;
  };
  const normalizer = await getTestNormalizer(EQUIVALENCES);
  const property = fc.property(
    fc.array(fc.tuple(fc.constantFrom(...spellings), styleArbitrary, styleArbitrary)),
    (words) => {
      const referenceText = words.map(([pair, style]) => applyStyle(pair, style)).join(' ');
      const hypothesisInput = words.map(([pair, , style]) => applyStyle(pair, style)).join(' ');
      const { tokens } = compareTestTexts(normalizer, referenceText, hypothesisInput).hypothesis;
      for (const { text: scored, start, end } of tokens)
        for (const sign of scored.match(/[A-Z,?!]/g) ?? []) expect(hypothesisInput.slice(start, end)).toContain(sign);
      expect(
        tokens
          .map((token) => token.text)
          .join('')
          .match(/[,?!]/g),
      ).toEqual(hypothesisInput.match(/[,?!]/g));
    },
  );
  await fc.assert(property, OPTIONS);
});

test('the order of the rules in the settings does not matter', async () => {
  const [forward, backward] = await Promise.all([
    getTestNormalizer([...RULE_IDS]),
    getTestNormalizer(RULE_IDS.toReversed()),
  ]);
  await fc.assert(
    fc.property(text, text, (reference, hypothesis) => {
      const scored = [forward, backward].map((normalizer) =>
        joinTokenTexts(compareTestTexts(normalizer, reference, hypothesis).hypothesis),
      );
      expect(scored[0]).toBe(scored[1]);
    }),
  );
});

test("Raw splits on Python's white space and changes nothing", async () => {
  const normalizer = await getTestNormalizer('raw');
  const spaces = Array.from(
    '\t\n\v\f\r\u001c\u001d\u001e\u001f \u0085\u00a0\u1680\u2000\u200a\u2028\u2029\u202f\u205f\u3000',
  );
  const word = fc.oneof(
    fc.constantFrom(...FRAGMENTS.map((fragment) => fragment.trim() || '\ufeff')),
    fc.constantFrom('a\u200bb', '(Well),', '"ＡＩ—so"'),
  );
  await fc.assert(
    fc.property(fc.array(fc.tuple(word, fc.constantFrom(...spaces))), (parts) => {
      expect(getTexts(normalizer.normalize({ text: parts.flat().join('') }))).toEqual(
        parts.map(([written]) => written),
      );
    }),
  );
});

// Quadratic work on any of these inputs would exceed the test timeout many times over.
test.each(['7', '7 ', '1,', '[', '<', '(', 'a.', 'a-', '.', 'we ', 'one ', 'twenty ', 'A: \n', '二', '\u0301', ' '])(
  'a long run of %j is scored',
  async (unit) => {
    const run = unit.repeat(unit.trim() === unit ? 30_000 : 6000);
    const { reference, hypothesis, operations } = compareTestTexts(
      await getTestNormalizer('lenient'),
      `so ${run}`,
      `${run} 20`,
    );
    expect(operations.length).toBeGreaterThanOrEqual(Math.max(reference.tokens.length, hypothesis.tokens.length));
  },
);

test.each(LANGUAGES)(
  '$name has the data for the rules that it declares as supported',
  async ({ tag, supportedRules }) => {
    const { data } = (await getTestNormalizer('raw', tag)).language;
    const dataByRule = {
      numbers: data.numbers,
      urls: data.address,
      spelling: data.spellings,
      fillers: data.fillers,
      transliteration: data.transliteration ?? tag === 'ja',
      contractions: data.contractions,
      scriptVariants: data.scriptVariants,
      looseVariants: data.looseVariants,
    };
    expect(Object.keys(dataByRule).toSorted()).toEqual(
      RULES.flatMap(({ id, requiredData }) => (requiredData ? id : [])).toSorted(),
    );
    expect(
      Object.entries(dataByRule)
        .flatMap(([id, value]) => (value ? id : []))
        .toSorted(),
    ).toEqual(supportedRules.toSorted());
  },
);
