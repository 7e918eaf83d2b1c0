import { expect, test } from 'vitest';
import { countAlignmentErrors, HIT } from '../../../src/core/alignment/operations';
import { describeWord } from '../../../src/core/analysis/diff/word-details';
import { quoteItems } from '../../../src/core/analysis/errors/error-excerpts';
import { createNormalizer } from '../../../src/core/normalization/normalizer';
import { correctReference } from '../../../src/core/review/corrections';
import { compareRecording } from '../../../src/core/comparison/comparison';
import { createTestSettings, createTestStudy } from '../../support/studies';

const language = { tag: 'en', sure: true };
const normalizer = await createNormalizer(createTestSettings(), language);
const compareStudy = (study) => compareRecording(study.recordings[0], normalizer);

function copyHypothesis(study, { reference: range, hypothesis: { start, end } }) {
  const { reference, hypotheses } = study.recordings[0];
  const passage = { recording: 'r1', engine: null, text: reference.text, range };
  return correctReference(study, passage, hypotheses[0].text.slice(start, end), true);
}

test.each([
  ['up $77 million now', 'up 27 million dollars now'],
  ['up 27 million dollars now', 'up $77 million now'],
  ['up seventy seven now', 'up 27 now'],
  ['up 15% now', 'up fifty percent now'],
  ['up $77 million now', 'up $27 million now'],
])('correcting %j to the words of %j writes each word once', (reference, hypothesis) => {
  const study = createTestStudy([[reference, hypothesis]]);
  const compared = compareStudy(study);
  const step = compared.comparisons[0].operations.findIndex((operation) => operation !== HIT);
  const corrected = copyHypothesis(study, describeWord(compared, 0, step).ranges);
  expect(corrected.recordings[0].reference.text).toBe(hypothesis);
  expect(countAlignmentErrors(compareStudy(corrected).comparisons[0].operations)).toBe(0);
});

test('a suspected reference error is corrected over the same words as in the diff', () => {
  const hypothesis = 'sales went up 27 million dollars in the last year';
  const study = createTestStudy([['sales went up $77 million in the last year', hypothesis, hypothesis, hypothesis]]);
  const batch = { recordings: [compareStudy(study)], settings: createTestSettings(), language };
  const [{ textRange }] = quoteItems(batch, { subject: 'suspects', recording: 0, items: [0] });
  expect(copyHypothesis(study, textRange).recordings[0].reference.text).toBe(hypothesis);
});
