import { expect, test } from 'vitest';
import { areQuantitiesEqual } from '../../../src/core/normalization/numbers/quantities';
import { getTestNormalizer } from './support';

async function findQuantities(tag: string, text: string) {
  const normalizer = await getTestNormalizer('standard', tag);
  return normalizer.findQuantities(normalizer.normalize({ text }));
}

test('a quantity has its token range, value, sign and units', async () => {
  expect(await findQuantities('en', 'from <5 mg to minus two point five million dollars')).toEqual([
    { start: 1, end: 4, value: '5', sign: 1, comparator: '<', units: ['mg'], isOrdinal: false },
    {
      start: 5,
      end: 11,
      value: '2500000',
      sign: -1,
      comparator: '',
      units: ['$', 'us$', 'c$', 'a$'],
      isOrdinal: false,
    },
  ]);
});

test.each([
  ['en', 'take two 500 mg tablets', ['2', '500']],
  ['en', 'one thousand two hundred fifty in total', ['1250']],
  ['en', 'the red one is mine for a second', []],
  ['en', 'in twenty nineteen at 10:30 it was 140/90', ['2019', '1030', '140/90']],
  ['en', 'three dollars and thirty-four cents for 2 1/2 days', ['3.34', '2.5']],
  ['en', 'call five five five oh one two three in Q3', ['5550123']],
  ['es', 'un médico de setenta años', ['70']],
  ['de', 'einundzwanzig Tage für 2,5 Mio. Euro', ['21', '2500000']],
  ['ru', 'около трёх тысяч рублей в девяносто пятом', ['3000', '95']],
  ['ja', '一緒に3万5千円と二十人', ['35000', '20']],
  ['te', 'రెండు లక్షల యాభై వేలు', ['250000']],
  ['sv', 'tjugofem personer', ['25']],
])('%s: the values in "%s" are %j', async (tag, text, values) => {
  expect((await findQuantities(tag, text)).map(({ value }) => value)).toEqual(values);
});

test.each([
  ['15 mg', 'fifteen milligrams', true],
  ['$2.5 million', 'two million five hundred thousand dollars', true],
  ['£5', 'five pounds', true],
  ['<5', 'under 5', true],
  ['£5', '5 lbs', false],
  ['50 mcg', '50 mg', false],
  ['50 mg', '50', false],
  ['–4%', '4%', false],
  ['<5', '>5', false],
  ['21st', '21', false],
])('"%s" and "%s" are equal quantities: %s', async (first, second, expected) => {
  const [[firstQuantity], [secondQuantity]] = await Promise.all([
    findQuantities('en', first),
    findQuantities('en', second),
  ]);
  expect(areQuantitiesEqual(firstQuantity!, secondQuantity!)).toBe(expected);
});

test.each([
  ['en', "No, it hasn't, and now I never do", ['no', "hasn't", 'never']],
  ['de', 'ich habe keine Allergie', ['keine']],
  ['fr', 'je ne fume pas', ['pas']],
  ['te', 'నాకు నొప్పి లేదు రాలేదు', ['లేదు', 'రాలేదు']],
  ['ja', 'すみません、薬は飲みません', ['ま']],
  ['zh', '非常不好', ['不']],
  ['ko', '아프지 않아요 약은 안 먹어요', ['않아요', '안']],
  ['tr', 'ilaç kullanmıyorum ama malzeme var', ['kullanmıyorum']],
  ['th', 'อย่างไรก็ไม่', ['ไ']],
  ['sv', 'jag röker inte', ['inte']],
])('%s: the negations of "%s" are %j', async (tag, source, expected) => {
  const normalizer = await getTestNormalizer('standard', tag);
  const text = normalizer.normalize({ text: source });
  expect(text.tokens.filter((_, index) => normalizer.isNegation(text, index)).map((token) => token.text)).toEqual(
    expected,
  );
});
