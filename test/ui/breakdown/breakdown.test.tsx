import { render, screen, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, test } from 'vitest';
import { useRoute } from '../../../src/state/route';
import { useWorkspace } from '../../../src/state/workspace';
import { BreakdownPanel } from '../../../src/ui/breakdown/BreakdownPanel';
import { createTestStudy } from '../../support/studies';
import { openScoredStudy } from '../../support/workspace';

const study = createTestStudy(
  [
    ['We came. They left.', 'we came they lift'],
    ['Good night.', 'good night'],
  ],
  [{ room: 'hall' }, { room: 'street' }],
);

test('opens on the first metadata column; a sentence’s figure leads to its words', async () => {
  render(<BreakdownPanel scores={await openScoredStudy(study)} />);
  expect(await screen.findByRole('row', { name: 'hall 4 25.0%' })).toBeVisible();
  await userEvent.selectOptions(screen.getByLabelText('By'), 'Sentence');
  await userEvent.click(within(await screen.findByRole('row', { name: 'They left. 2 50.0%' })).getByRole('button'));
  expect(useRoute.getState()).toMatchObject({ view: 'diff', recording: 'r1', engine: 'A', word: 2 });
});

test('says what is needed when the files have no times', async () => {
  render(<BreakdownPanel scores={await openScoredStudy(study)} />);
  await userEvent.selectOptions(screen.getByLabelText('By'), 'Time window');
  expect(await screen.findByText(/No transcript has times/)).toBeVisible();
});

test('rows can be joined by a column', async () => {
  render(<BreakdownPanel scores={await openScoredStudy(study)} />);
  await userEvent.click(screen.getByRole('radio', { name: 'Rows joined' }));
  await userEvent.selectOptions(screen.getByLabelText('Join by'), 'room');
  expect(useWorkspace.getState().settings).toMatchObject({ segmentation: 'joined', joinColumn: 'room' });
});
