import { expect, test } from 'vitest';
import { compareEngines } from '../../../src/api';
import { createTestStudy } from '../../support/studies';

test('a critical error rate that rises on too few recordings for a test is inconclusive, unless there is a limit', async () => {
  const study = createTestStudy(
    Array.from({ length: 28 }, (_, index) => {
      const text = index < 4 ? 'the wound is not infected' : 'please come back next week';
      return [text, text, text.replace('not ', '')];
    }),
  );
  const options = { baseline: 'A', candidate: 'B', language: 'en' };
  expect(await compareEngines(study, options)).toMatchObject({
    outcome: 'inconclusive',
    summary: expect.stringContaining('the rise in negation error rate'),
  });
  expect((await compareEngines(study, { ...options, baseline: 'B', candidate: 'A' })).outcome).toBe('passed');
  expect((await compareEngines(study, { ...options, max: { negationErrorRate: 0.5 } })).outcome).toBe('failed');
});
