import { expect, test } from 'vitest';
import { importStudy, scoreStudy, scoreTranscripts } from '../../src/api';

const ENGINE_NAMES = Array.from({ length: 100 }, (_, index) => `engine${index}`);
const LIMIT_MESSAGE = '; the maximum is 1,000,000.';

test('a table with more recordings times engines than the limit is refused', async () => {
  const rows = Array.from({ length: 10_001 }, (_, index) => `r${index},a b${',a b'.repeat(100)}`);
  const content = new TextEncoder().encode([`id,reference,${ENGINE_NAMES.join(',')}`, ...rows].join('\n'));
  await expect(importStudy([{ path: 'rows.csv', content }])).rejects.toThrow(LIMIT_MESSAGE);
});

test('a study with more recordings times engines than the limit is refused', async () => {
  const hypotheses = ENGINE_NAMES.map(() => null);
  const recordings = Array.from({ length: 10_001 }, (_, index) => ({
    id: `${index}`,
    reference: { text: 'a' },
    hypotheses,
  }));
  await expect(scoreStudy({ engines: ENGINE_NAMES.map((name) => ({ name })), recordings })).rejects.toMatchObject({
    code: 'limit-exceeded',
    message: expect.stringContaining(LIMIT_MESSAGE),
  });
});

test.each([255, 256, 65_535, 65_536])('a count of %i beside small ones is exact', async (wordCount) => {
  const reference = ['b', 'a '.repeat(wordCount), 'c '.repeat(40_000)];
  const { counts } = await scoreTranscripts(
    { reference, hypothesis: ['b', '', ''] },
    { preset: 'raw', metrics: ['wer'] },
  );
  expect(counts).toMatchObject({ hits: 1, deletions: wordCount + 40_000 });
});

test('CER across scripts counts the spaces that can match', async () => {
  const input = { reference: 'абвгд '.repeat(200), hypothesis: 'xyz '.repeat(200) };
  const { metrics } = await scoreTranscripts(input, { preset: 'raw', metrics: ['cer'] });
  expect(metrics.cer).toBe((5 * 200) / (6 * 200 - 1));
});
