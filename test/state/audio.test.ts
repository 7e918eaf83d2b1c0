import { expect, test } from 'vitest';
import { getAudioRecordingId } from '../../src/state/audio';
import { createTestPlan, createTestSettings, createTestStudy } from '../support/studies';

test('the lines of a recording share its audio', async () => {
  const study = createTestStudy([['one\ntwo', 'one\ntoo']]);
  const plan = await createTestPlan(study, createTestSettings('standard', { segmentation: 'lines' }));
  expect(plan.recordings.map(getAudioRecordingId)).toEqual(['r1', 'r1']);
});
