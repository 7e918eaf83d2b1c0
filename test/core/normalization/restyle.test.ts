import { expect, test } from 'vitest';
import { compareTestTexts, getTestNormalizer, joinTokenTexts } from './support';

// Columns: language, reference, expected error count, and one recognition error in several written forms.
test.each([
  ['en', 'up fifteen percent', 1, ['up 50%', 'up fifty percent', 'up 50 percent']],
  ['en', 'up 15%', 1, ['up 50%', 'up fifty percent', 'up 50 percent', 'up 50 %']],
  ['en', 'up 15 percent', 1, ['up 50%', 'up fifty percent']],
  ['en', 'about 1,250 stores', 1, ['about 1,260 stores', 'about one thousand two hundred sixty stores']],
  ['en', 'one thousand two hundred fifty stores', 1, ['1,260 stores', 'one thousand two hundred sixty stores']],
  ['en', 'it was $15 million', 1, ['it was $50 million', 'it was fifty million dollars', 'it was $50,000,000']],
  ['en', 'it was $92.6 million', 1, ['it was €92.6 million', 'it was ninety two point six million euros']],
  ['en', 'it was $92.6 million', 1, ['it was 92.6 million', 'it was ninety two point six million']],
  ['en', 'fifteen million dollars', 1, ['$50 million', 'fifty million dollars']],
  ['en', 'it was $3.34', 1, ['it was $3.35', 'it was three dollars and thirty five cents']],
  ['en', 'it was $0.06', 1, ['it was $0.05', 'it was five cents']],
  ['en', 'in 2019 we', 1, ['in 2018 we', 'in twenty eighteen we', 'in two thousand and eighteen we']],
  ['en', 'in twenty nineteen we', 1, ['in 2018 we', 'in twenty eighteen we']],
  ['en', 'at 10:30 sharp', 1, ['at 10:40 sharp', 'at ten forty sharp']],
  ['en', 'the 22nd day', 1, ['the 21st day', 'the twenty first day']],
  ['en', 'call 555-0123', 1, ['call 555-0124', 'call five five five oh one two four']],
  ['en', 'all 100 of them', 1, ['all 125 of them', 'all one hundred twenty five of them']],
  ['en', 'down -3.5 points', 1, ['down -3.6 points', 'down minus three point six points']],
  ['en', 'the FDA said', 1, ['the FTA said', 'the F T A said', 'the F.T.A. said', 'the f t a said']],
  ['en', 'the F D A said', 1, ['the FTA said', 'the fta said', 'the F T A said']],
  ['en', 'see AT&T now', 1, ['see AT&D now', 'see A T and D now']],
  ['en', 'see A T and T now', 1, ['see AT&D now', 'see A T and D now']],
  ['en', 'in Q3 we', 1, ['in Q2 we', 'in Q two we', 'in Q 2 we']],
  ['en', 'in Q three we', 1, ['in Q2 we', 'in Q two we']],
  ['en', 'see example.com/help now', 1, ['see example.com/held now', 'see example dot com slash held now']],
  ['en', 'see voicebase.com now', 1, ['see voicebass.com now', 'see voice bass dot com now']],
  ['en', 'see voice base dot com now', 1, ['see voicebass.com now', 'see voice bass dot com now']],
  ['en', "we don't know", 1, ["we won't know", 'we will not know']],
  ['en', 'we do not know', 1, ["we won't know", 'we will not know']],
  ...[
    'order 7392046 is',
    'order 7 3 9 2 0 4 6 is',
    'order 739-2046 is',
    'order seven three nine two oh four six is',
  ].map((reference): [string, string, number, string[]] => [
    'en',
    reference,
    1,
    ['order 7392146 is', 'order 739-2146 is', 'order 7 3 9 2 1 4 6 is', 'order seven three nine two one four six is'],
  ]),
  ['ru', 'в 1995 году', 1, ['в 1996 году', 'в тысяча девятьсот девяносто шестом году']],
  ['vi', 'có hai mươi lăm người', 1, ['có 35 người', 'có ba mươi lăm người']],
  ['es', 'unos 250 euros', 1, ['unos 260 euros', 'unos doscientos sesenta euros', 'unos 260 €']],
  ['es', 'mil novecientos setenta y seis', 1, ['1966', 'mil novecientos sesenta y seis']],
  ['pt', 'subiu 35%', 1, ['subiu 45%', 'subiu quarenta e cinco por cento']],
  ['fr', 'en 1997', 1, ['en 1977', 'en mille neuf cent soixante-dix-sept']],
  ['de', 'um 3,5 %', 1, ['um 3,6 %', 'um drei Komma sechs Prozent']],
  ['de', 'einundzwanzig Tage', 1, ['22 Tage', 'zweiundzwanzig Tage']],
  ['it', 'il 23%', 1, ['il 33%', 'il trentatré per cento']],
  ['ja', '2024年', 1, ['2025年', '二千二十五年', '二〇二五年']],
  ['ja', '二千二十四年', 1, ['2025年', '二千二十五年']],
  ['zh', '增长50%', 1, ['增长15%', '增长百分之十五']],
  ['te', '125 మంది', 1, ['135 మంది', 'నూట ముప్పై ఐదు మంది']],
  ['te', 'ఇరవై ఐదు మంది', 1, ['26 మంది', 'ఇరవై ఆరు మంది']],
  ['hi', '250 लोग', 1, ['260 लोग', 'दो सौ साठ लोग']],
])('%s: a misrecognition of "%s" costs %i however it is written', async (tag, reference, errors, hypotheses) => {
  const normalizer = await getTestNormalizer('standard', tag);
  const costs = hypotheses.map((hypothesis) => [
    hypothesis,
    compareTestTexts(normalizer, reference, hypothesis).errors,
  ]);
  expect(costs).toEqual(hypotheses.map((hypothesis) => [hypothesis, errors]));
});

test.each([
  ['about 1,250 stores', 'about one thousand two hundred sixty stores', 'about 1,260 stores'],
  ['up fifteen percent', 'up 50%', 'up fifty percent'],
  ['we saw 5 there', 'we saw one there', 'we saw one there'],
  ['we saw cats there', 'we saw one hundred fifty there', 'we saw one hundred fifty there'],
])('against "%s", "%s" is scored as "%s"', async (reference, hypothesis, scored) => {
  expect(joinTokenTexts(compareTestTexts(await getTestNormalizer('standard'), reference, hypothesis).hypothesis)).toBe(
    scored,
  );
});

test('a long list of numbers matches although no word anchors it', async () => {
  const words = ['twenty one', 'three hundred and five', 'seven', 'nineteen eighty four'];
  const digits = ['21', '305', '7', '1984'];
  const createList = (items: string[]) =>
    Array.from({ length: 600 }, (_, index) => items[((index * index) % 7) % 4]).join(', ');
  const normalizer = await getTestNormalizer('standard');
  expect(compareTestTexts(normalizer, createList(words), createList(digits)).errors).toBe(0);
  expect(compareTestTexts(normalizer, createList(digits), createList(words)).errors).toBe(0);
});
