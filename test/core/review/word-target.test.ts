import { expect, test } from 'vitest';
import { createWordTarget, locateWordTarget, matchWordTarget } from '../../../src/core/review/word-target';
import { parseSettingsLink, serializeSettingsFragment } from '../../../src/core/serialization/link';
import {
  parseLinkedStudy,
  parseWordTarget,
  serializeTextsFragment,
  serializeWordFragment,
} from '../../../src/core/serialization/word-link';
import { createTestPlan, createTestSettings, createTestStudy } from '../../support/studies';
import { withFirstReferenceText } from './support';

const study = createTestStudy([['one two\nthree four', 'one two\nthree for']]);
const settings = createTestSettings();
const word = { recording: 0, engine: 0, step: 3, referenceOffset: 14, hypothesisOffset: 14, isDeletion: false };
const target = createWordTarget(await createTestPlan(study), word);

test('a word link round-trips, and its settings open as a plain link’s do', () => {
  const fragment = serializeWordFragment(settings, target);
  expect(parseWordTarget(fragment)).toEqual(target);
  expect(parseSettingsLink(fragment).settings).toEqual(settings);
  expect(parseWordTarget(serializeSettingsFragment(settings))).toBeNull();
  expect(() => parseWordTarget(fragment.replace('word=', 'word=A'))).toThrow('damaged');
});

test('a target matches after a correction or a renaming, but not another hypothesis', () => {
  expect(matchWordTarget(withFirstReferenceText(study, 'x'), target)).toEqual({ engine: 'A', isReferenceEqual: false });
  expect(matchWordTarget({ ...study, engines: [{ name: 'Z' }] }, target)).toEqual({
    engine: 'Z',
    isReferenceEqual: true,
  });
  expect(matchWordTarget(createTestStudy([['one two\nthree four', 'other']]), target)).toBeNull();
});

test('a target is located under another segmentation', async () => {
  const plan = await createTestPlan(study, createTestSettings('standard', { segmentation: 'lines' }));
  expect(locateWordTarget(plan, target, matchWordTarget(study, target)!)).toMatchObject({
    recording: plan.recordings[1]!.id,
    offset: 6,
    hypothesisOffset: 6,
  });
});

test('linked texts omit the study’s name and review', () => {
  const reviewedStudy = { ...study, name: 'Secret', review: { annotations: [], rejected: [] } };
  expect(parseLinkedStudy(serializeTextsFragment(settings, reviewedStudy))).toEqual({ ...study, name: 'Shared texts' });
});
