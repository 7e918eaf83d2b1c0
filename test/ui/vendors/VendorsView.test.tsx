import { act, cleanup, render, screen, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { beforeEach, expect, test, vi } from 'vitest';
import { useRoute } from '../../../src/state/route';
import { undo, useWorkspace } from '../../../src/state/workspace';
import VendorsView from '../../../src/ui/vendors/VendorsView';
import { createTestStudy } from '../../support/studies';
import { openScoredStudy } from '../../support/workspace';

const getTextBox = (name: string) => screen.getByRole('textbox', { name });
const getPriceOfA = () => useWorkspace.getState().study.engines[0]!.vendor?.price;

beforeEach(async () => {
  const study = createTestStudy([
    ['a b c d e', 'a b c d e', 'a b c d x'],
    ['f g h i j', 'f g h x x', 'f g h x x'],
  ]);
  render(<VendorsView scores={await openScoredStudy(study)} />);
  await screen.findByText(/A ranks first/);
});

test('cost counts only once every engine has a price', async () => {
  await userEvent.type(getTextBox('Price per hour, B'), '0,10');
  expect(screen.getByText('Cost is counted for no engine, because it is blank for A.')).toBeVisible();
  await userEvent.type(getTextBox('Price per hour, A'), '9');
  await userEvent.type(getTextBox('Hours per month'), '2000');
  expect(screen.getByText(/B ranks first/)).toBeVisible();
  expect(within(screen.getByRole('table', { name: 'Projected costs' })).getByText('$18,000.00')).toBeVisible();
});

test('an ambiguous number is explained and counts as blank, and Undo restores the box', async () => {
  await userEvent.type(getTextBox('Price per hour, A'), '1,200');
  expect(getTextBox('Price per hour, A')).toHaveAccessibleDescription('Write 1200 or 1.2');
  expect(getPriceOfA()).toBeNull();
  await userEvent.type(getTextBox('Price per hour, A'), '.5');
  expect(getPriceOfA()).toBe(1200.5);
  act(undo);
  expect(getTextBox('Price per hour, A')).toHaveValue('');
});

test('a feature of the user’s own can rule an engine out', async () => {
  expect(getTextBox('New feature')).not.toBeVisible();
  await userEvent.click(screen.getByText('Turnaround, support and features'));
  await userEvent.type(getTextBox('New feature'), 'On premises{Enter}');
  await userEvent.click(screen.getByRole('checkbox', { name: 'On premises is a must-have' }));
  expect(screen.getByText('Must-haves still to confirm for A: On premises.')).toBeVisible();
  await userEvent.selectOptions(screen.getByRole('combobox', { name: 'On premises, A' }), 'No');
  expect(screen.getByRole('list', { name: 'Ruled out' })).toHaveTextContent('A is ruled out. It fails: On premises.');
  await userEvent.click(screen.getByRole('button', { name: 'Remove On premises' }));
  expect(screen.getByText(/A ranks first/)).toBeVisible();
});

test('a limit is typed in percent', async () => {
  await userEvent.type(getTextBox('Word errors must be at most (%)'), '20');
  expect(screen.getByText('A is the only engine that no must-have rules out.')).toBeVisible();
  expect(screen.getByRole('list', { name: 'Ruled out' })).toHaveTextContent('Word errors at most 20.0% (it has 30.0%)');
});

test('a limit that no engine can reach is refused', async () => {
  const limitField = getTextBox('Support must be at least (of 5)');
  await userEvent.type(limitField, '7');
  expect(limitField).toHaveAccessibleDescription('Write 5 or less');
  expect(useWorkspace.getState().study.scorecard?.limits.support).toBeUndefined();
});

test('the worst case opens its recording', async () => {
  const [worstOfA] = within(screen.getByRole('table', { name: 'Ranking' })).getAllByRole('button', { name: '40.0%' });
  await userEvent.click(worstOfA!);
  expect(useRoute.getState()).toMatchObject({ view: 'diff', engine: 'A', recording: 'r2' });
});

test('costs appear with the first price, in rank order and not by price', async () => {
  expect(screen.queryByRole('region', { name: 'Accuracy against cost' })).toBeNull();
  await userEvent.type(getTextBox('Price per hour, A'), '9');
  await userEvent.type(getTextBox('Price per hour, B'), '1');
  const rowHeaders = within(screen.getByRole('table', { name: 'Projected costs' })).getAllByRole('rowheader');
  expect(rowHeaders.map(({ textContent }) => textContent)).toEqual(['A', 'B']);
});

test('a criterion without a weight is listed on request, and stays while it has a limit', async () => {
  const name = 'Failures must be at most (failed)';
  expect(screen.queryByRole('textbox', { name })).toBeNull();
  await userEvent.click(screen.getByRole('button', { name: 'More criteria' }));
  await userEvent.type(getTextBox(name), '0');
  await userEvent.click(screen.getByRole('button', { name: 'Fewer criteria' }));
  expect(getTextBox(name)).toHaveValue('0');
  expect(screen.queryByRole('slider', { name: 'Weight of loops' })).toBeNull();
});

test('punctuation opens the recording with the most such errors', async () => {
  cleanup();
  const study = createTestStudy([
    ['a b.', 'a b.', 'a b.'],
    ['c, d, e.', 'c d e.', 'c, d, e.'],
    ['f g.', 'f g', 'f g.'],
  ]);
  render(<VendorsView scores={await openScoredStudy(study)} />);
  await userEvent.click(await screen.findByRole('button', { name: '60.0%' }));
  await vi.waitFor(() => expect(useRoute.getState()).toMatchObject({ view: 'diff', engine: 'A', recording: 'r2' }));
});
