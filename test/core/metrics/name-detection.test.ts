import { expect, test } from 'vitest';
import { scoreStudy } from '../../../src/api/studies';
import conversation from '../../../src/examples/conversation';

test('a turn that an engine writes inside another turn does not begin with a name', async () => {
  const { engines } = await scoreStudy(conversation.study, { language: 'en', metrics: ['nameErrorRate'] });
  expect(engines.map(({ counts }) => counts.names)).toEqual([0, 0, 0]);
});

test('a unit symbol after a number is not a name', async () => {
  const text = 'We sold 5 GB and 20 Mb to Acme last week.';
  const study = { engines: [{ name: 'a' }], recordings: [{ id: '1', reference: { text }, hypotheses: [{ text }] }] };
  const { engines } = await scoreStudy(study, { language: 'en', metrics: ['nameErrorRate'] });
  expect(engines[0].counts.names).toBe(1);
});
