import { expect, test } from 'vitest';
import { getTestNormalizer } from './support';

test.each([
  ['en', ['JPMORGAN', 'ASA'], 'we met JP Morgan as a client', ['JPMORGAN: JP Morgan']],
  ['en', ['JP Morgan'], 'JPMorgan and J.P. Morgan', ['JP Morgan: JPMorgan', 'JP Morgan: J.P. Morgan']],
  ['en', ['Q3', '5G'], 'in Q three, five g and Q four', ['Q3: Q three', '5G: five g']],
  ['en', ['twenty twenty', 'AT&T'], 'A T and T in 2020', ['AT&T: A T and T', 'twenty twenty: 2020']],
  ['en', ['New York', 'York', 'new'], 'New York news', ['New York: New York', 'new: New', 'York: York']],
  ['en', ['ha ha', '', '…'], 'ha ha ha', ['ha ha: ha ha']],
  ['en', ['color', 'IBM'], 'I B M colour', ['IBM: I B M', 'color: colour']],
  ['en', ['A&T', 'IT', 'U.S.'], 'at us it is IT in the US', ['IT: IT', 'U.S.: US']],
  ['en', ['ER', 'ERM', 'ER visit'], 'er, our ERM and an ER visit, erm', ['ERM: ERM', 'ER: ER', 'ER visit: ER visit']],
  ['en', ['IT'], 'the it team', ['IT: it']],
  ['en', ['Pilgrim', 'JPMorgan'], "Pilgrim’s and JP Morgan's", ['Pilgrim: Pilgrim’s', "JPMorgan: JP Morgan's"]],
  ['en', ['WHO', 'IT'], "It's the WHO's plan, who's in", ["WHO: WHO's"]],
  ['tr', ['Ankara'], "dün Ankara'da kaldık", ["Ankara: Ankara'da"]],
  ['te', ['పార్టీ', 'రాష్ట్రం', 'కల'], 'పార్టిలో రాష్ట్రానికి కలం', ['పార్టీ: పార్టిలో', 'రాష్ట్రం: రాష్ట్రానికి']],
  ['te', ['ముఖ్యమంత్రి'], 'ముఖ్య మంత్రి వచ్చారు', ['ముఖ్యమంత్రి: ముఖ్య మంత్రి']],
  [
    'ja',
    ['東京', 'サーバー', '2024年'],
    '二千二十四年に東京のサーバで',
    ['2024年: 二千二十四年', '東京: 東京', 'サーバー: サーバ'],
  ],
])('%s: %j in "%s"', async (tag, terms, source, expected) => {
  const normalizer = await getTestNormalizer('standard', tag);
  const text = normalizer.normalize({ text: source });
  const matches = normalizer
    .createTermFinder(terms)(text)
    .map(
      ({ term, start, end }) => `${terms[term]}: ${source.slice(text.tokens[start]!.start, text.tokens[end - 1]!.end)}`,
    );
  expect(matches).toEqual(expected);
});

test.each([
  ['en', 'a 5 twenty first hundred and cats point', '5 twenty first hundred'],
  ['de', 'eine einundzwanzig und Katzen dritte', 'einundzwanzig dritte'],
  ['te', 'ఇరవై మంది లక్షల ౨౫', 'ఇరవై లక్షల ౨౫'],
  ['ta', 'இருபத்தைந்து பேர்', 'இருபத்தைந்து'],
])('%s: the numbers of "%s"', async (tag, source, numbers) => {
  const normalizer = await getTestNormalizer('basic', tag);
  const matches = normalizer.normalize({ text: source }).tokens.filter((token) => normalizer.isNumber(token));
  expect(matches.map(({ text }) => text).join(' ')).toBe(numbers);
});
