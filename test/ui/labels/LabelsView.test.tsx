import { act, cleanup, render, screen, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { beforeEach, expect, test } from 'vitest';
import { drawErrorSample } from '../../../src/core/analysis/labels/draw-sample';
import { getReviewer, setReviewer } from '../../../src/core/review/labeling/judgments';
import { replaceSample } from '../../../src/core/review/labeling/samples';
import { editLabeling } from '../../../src/state/labeling';
import { useRoute } from '../../../src/state/route';
import { getViewState, restoreViewState } from '../../../src/state/view-state';
import { useWorkspace } from '../../../src/state/workspace';
import LabelsView from '../../../src/ui/labels/LabelsView';
import { createTestStudy, testRunner } from '../../support/studies';
import { openScoredStudy } from '../../support/workspace';

let scores;

beforeEach(async () => {
  restoreViewState();
  scores = await openScoredStudy(createTestStudy([['the red fox ran far', 'the bed fox rain fur']]));
  const sample = await drawErrorSample(testRunner, scores, { seed: 1, size: 3, stratifyBy: null });
  editLabeling('drawing', (labeling) => ({ ...replaceSample(labeling, sample), activeReviewer: 'one' }));
  render(<LabelsView scores={scores} />);
});

test('the history entry restores the displayed error', async () => {
  await userEvent.click(screen.getByRole('button', { name: 'Next error (n)' }));
  const viewState = getViewState();
  cleanup();
  restoreViewState(viewState);
  render(<LabelsView scores={scores} />);
  expect(screen.getByRole('heading', { name: 'Error 2 of 3' })).toBeVisible();
});

test('a colleague’s correction can be accepted while the sample is labelled blind', async () => {
  const corrections = [{ recording: 'r1', start: 4, original: 'red', corrected: 'bed' }];
  act(() =>
    editLabeling('merging', (labeling) => setReviewer(labeling, { ...getReviewer(labeling, 'two'), corrections })),
  );
  await userEvent.click(screen.getByRole('radio', { name: 'Reviewers' }));
  expect(screen.getByRole('checkbox', { name: 'Blind' })).toBeChecked();
  const queue = screen.getByRole('region', { name: 'Colleagues’ corrections' });
  await userEvent.click(within(queue).getByRole('button', { name: 'Open in the diff' }));
  expect(useRoute.getState()).toMatchObject({ view: 'diff', recording: 'r1', offset: 4 });
  await userEvent.click(within(queue).getByRole('button', { name: 'Accept' }));
  expect(useWorkspace.getState().study.recordings[0].reference.text).toBe('the bed fox ran far');
});
