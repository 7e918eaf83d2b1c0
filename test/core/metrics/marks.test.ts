import { expect, test } from 'vitest';
import { getSentenceRanges } from '../../../src/core/comparison/sentences';
import { MARK_KINDS, findPunctuationMarks } from '../../../src/core/comparison/marks';
import { createNormalizer } from '../../../src/core/normalization/normalizer';
import { createTestSettings } from '../../support/studies';

async function analyzePunctuation(text: string, tag: string, preset: 'raw' | 'standard') {
  const normalizer = await createNormalizer(createTestSettings(preset), { tag, sure: true });
  const scored = normalizer.normalize({ text });
  return {
    marks: findPunctuationMarks(scored, normalizer.language).map(({ kind }) => MARK_KINDS[kind]),
    sentenceSuffixes: getSentenceRanges(scored, normalizer.language).map(({ start }) =>
      text.slice(scored.tokens[start]!.start),
    ),
  };
}

// `|` marks each expected sentence start.
test.each([
  ['en', 'We came. |We saw! |Did we leave? |yes'],
  ['en', 'we came. |we saw.'],
  ['en', 'Dr. Rao paid $3.50 at example.com today. |It was 10:30.'],
  ['en', 'John F. Kennedy spoke. |So did I. |Nobody clapped.'],
  ['en', 'They sell U.S. Steel in the U.S. |We do not.'],
  ['en', 'She joined Acme Inc. |The pay was good.'],
  ['en', 'He said "stop." |Nobody did.'],
  ['en', 'It was... well, odd... |Then it ended.'],
  ['en', 'a caption that runs\nover two lines. |And another\none.'],
  ['en', 'no marks here\n|so each line\n\n|is a sentence'],
  ['de', 'Wir kommen am 3. Mai. |Er wird 30. |Das feiern wir.'],
  ['fr', 'Tu viens ? |Oui !'],
  ['el', 'Τι κάνεις; |Καλά.'],
  ['hi', 'मैं घर गया। |वह आई।'],
  ['te', 'వాన పడింది. |మేము తడిశాము.'],
  ['ar', 'هل أنت بخير؟ |نعم.'],
  ['ja', '今日は雨です。|明日は晴れですか？|はい'],
])('%s: %s', async (tag, markedText) => {
  const parts = markedText.split('|');
  const sentenceSuffixes = parts.map((_, index) => parts.slice(index).join(''));
  for (const preset of ['raw', 'standard'] as const)
    expect((await analyzePunctuation(sentenceSuffixes[0]!, tag, preset)).sentenceSuffixes).toEqual(sentenceSuffixes);
});

test.each([
  ['en', 'Yes, 1,500 at 10:30; really?!', ['comma', 'semicolon', 'question']],
  ['en', 'Pens, ink etc., and more.', ['comma', 'comma', 'period']],
  ['ja', 'はい、そうです。', ['comma', 'period']],
  ['ar', 'نعم، لماذا؟', ['comma', 'question']],
])('%s: the marks of %s are the same with and without rules', async (tag, text, marks) => {
  for (const preset of ['raw', 'standard'] as const)
    expect((await analyzePunctuation(text, tag, preset)).marks).toEqual(marks);
});

test('labels, tags and the commas around a filler add no marks', async () => {
  const text = 'Speaker 1: Well, um, yes.\nSpeaker 2: Fine [laughs, coughs] then.';
  expect((await analyzePunctuation(text, 'en', 'standard')).marks).toEqual(['comma', 'period', 'period']);
});

test('one isolated mark does not make many unpunctuated lines one sentence', async () => {
  expect((await analyzePunctuation(`${'a line\n'.repeat(9)}is it?`, 'en', 'standard')).sentenceSuffixes).toHaveLength(
    10,
  );
});
