import { render, screen, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, test } from 'vitest';
import { listNotes } from '../../../src/core/review/entries';
import { useRoute } from '../../../src/state/route';
import { undo, useWorkspace } from '../../../src/state/workspace';

import ErrorsView from '../../../src/ui/errors/ErrorsView';
import { createTestStudy } from '../../support/studies';
import { openScoredStudy } from '../../support/workspace';

const ROWS = [
  ['We thank Jon for the prizes.', 'we thank john for the prices', 'we thank john for prices'],
  ['Ask Jon about it.', 'ask john about it now', 'ask jon about it'],
];

const getWorkspace = () => useWorkspace.getState();
const clickControl = async (name: string | RegExp, role = 'button') =>
  userEvent.click((await screen.findAllByRole(role, { name }))[0]!);

async function renderErrorsView(rows = ROWS) {
  render(<ErrorsView scores={await openScoredStudy(createTestStudy(rows))} />);
}

test('an error opens its concordance, whose lines lead to the diff', async () => {
  await renderErrorsView();
  await clickControl('jon became john');
  const lines = within(await screen.findByRole('list', { name: 'Occurrences' })).getAllByRole('listitem');
  expect(lines).toHaveLength(2);
  expect(lines[1]).toHaveTextContent('Ask Jon became john about it.');
  await userEvent.click(within(lines[1]!).getByRole('button', { name: /Open in the diff/ }));
  expect(useRoute.getState()).toEqual({ view: 'diff', recording: 'r2', engine: 'A', step: 1 });
});

test('a total lists the errors that add up to it', async () => {
  await renderErrorsView();
  await userEvent.click(within(screen.getByRole('row', { name: /^Substitutions/ })).getByRole('button', { name: '3' }));
  expect(await screen.findByText('3 word errors by A, in 2 forms.')).toBeVisible();
});

test('treating as equal shows its effect first, and can be undone', async () => {
  await renderErrorsView();
  await clickControl('jon became john');
  await clickControl('Treat as equal');
  expect(await screen.findByText('This removes 3 errors.')).toBeVisible();
  expect(getWorkspace().settings.equivalents).toEqual([]);
  await userEvent.keyboard('{Enter}');
  expect(getWorkspace().settings.equivalents).toEqual([['jon', 'john']]);
  undo();
  expect(getWorkspace().settings.equivalents).toEqual([]);
});

test('suggestions are judged by keyboard, and a rejected one can be restored', async () => {
  await renderErrorsView();
  await clickControl('Suggestions', 'radio');
  await screen.findByRole('button', { name: 'Accept' });
  expect(getWorkspace().settings.equivalents).toEqual([]);
  await userEvent.keyboard('ar');
  expect(getWorkspace().settings.equivalents).toEqual([['john', 'jon']]);
  expect(getWorkspace().study.review?.rejected).toEqual([['prices', 'prizes']]);
  expect(screen.getByText('No near spellings are left to judge.')).toBeVisible();
  await clickControl('Corrections and notes', 'radio');
  await clickControl('Suggest again');
  expect(getWorkspace().study.review?.rejected).toEqual([]);
});

test('a suspect reference is corrected to the engines’ hypothesis, and reverted from the list', async () => {
  await renderErrorsView();
  await clickControl('Suspect reference', 'radio');
  await clickControl('Correct reference');
  await clickControl('Use “prices”');
  await clickControl('Correct');
  expect(getWorkspace().study.recordings[0]!.reference.text).toBe('We thank Jon for the prices.');
  await clickControl('Corrections and notes', 'radio');
  await clickControl('Revert');
  expect(getWorkspace().study.recordings[0]!.reference.text).toBe(ROWS[0]![0]);
});

test('a note on an inserted word lies on the engine’s text, and stays text', async () => {
  await renderErrorsView();
  await clickControl('now, inserted');
  await clickControl('Tag or comment');
  await clickControl('noise');
  await userEvent.type(screen.getByRole('textbox', { name: 'Comment' }), '<b>door</b>{Enter}');
  expect(listNotes(getWorkspace().study)).toMatchObject([
    { annotations: { recording: 'r2', engine: 'A' }, hypothesisText: 'now', tags: ['noise'] },
  ]);
  expect(screen.getByRole('list', { name: 'Corrections and notes here' })).toHaveTextContent('noise <b>door</b>');
});

test('a perfect engine has designed empty states', async () => {
  await renderErrorsView([['all is well', 'all is well']]);
  expect(await screen.findByText('There are no errors.')).toBeVisible();
  await clickControl('Suspect reference', 'radio');
  expect(await screen.findByText(/needs at least two engines/)).toBeVisible();
});
