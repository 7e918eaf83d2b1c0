import { expect, test } from 'vitest';
import { createGridModel, getRowCells } from '../../../src/ui/transcripts/grid/grid-model';
import { createTestStudy } from '../../support/studies';

test('an engine is missing only from a test set on which it was run', () => {
  const study = createTestStudy(
    [
      ['one', 'one', 'one'],
      ['two', 'two', null],
      ['eins', 'eins', null],
    ],
    [{ 'test set': 'en' }, { 'test set': 'en' }, { 'test set': 'de' }],
  );
  const { roles, missingCount, flaggedRecordings } = createGridModel(study);
  const states = study.recordings.map((recording) => getRowCells(study, roles, recording, () => true)[2].state);
  expect(states).toEqual(['paired', 'missing', 'outsideTestSet']);
  expect(missingCount).toBe(1);
  expect(flaggedRecordings).toEqual([study.recordings[1]]);
});
