import { act, fireEvent, render, screen, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, test, vi } from 'vitest';
import { parseTermList } from '../../../src/core/analysis/keywords/term-list';
import { useRoute } from '../../../src/state/route';
import { undo, useWorkspace } from '../../../src/state/workspace';
import KeywordsView from '../../../src/ui/keywords/KeywordsView';
import { createTestSettings, createTestStudy } from '../../support/studies';
import { openScoredStudy } from '../../support/workspace';

const study = createTestStudy([
  ['We flew to Lisbon with Zentara.', 'we flew to Lisbon with centaur', 'we flew to Lisbon with Zentara'],
]);
const renderKeywordsView = async (list = '') =>
  render(
    <KeywordsView
      scores={await openScoredStudy(study, createTestSettings('standard', { keywordGroups: parseTermList(list) }))}
    />,
  );
const getTerms = () => useWorkspace.getState().settings.keywordGroups.flatMap(({ terms }) => terms);

test('typed terms become the list after a pause, stay as typed, and can be undone', async () => {
  await renderKeywordsView();
  const textBox = screen.getByRole('textbox', { name: 'Terms' });
  await userEvent.type(textBox, 'Lisbon, Zentara,');
  await vi.waitFor(() => expect(getTerms()).toEqual(['Lisbon', 'Zentara']), 5000);
  expect(textBox).toHaveValue('Lisbon, Zentara,');
  act(undo);
  expect(textBox).toHaveValue('');
});

test('leaving the view at once loses no term', async () => {
  const { unmount } = await renderKeywordsView();
  await userEvent.type(screen.getByRole('textbox', { name: 'Terms' }), 'Lisbon');
  unmount();
  expect(getTerms()).toEqual(['Lisbon']);
});

test.each(['beforeunload', 'pagehide', 'visibilitychange'])(
  'typed terms are committed before the page saves on %s',
  async (type) => {
    await renderKeywordsView();
    const target = type === 'visibilitychange' ? document : window;
    const savedTerms = Promise.withResolvers();
    target.addEventListener(type, () => savedTerms.resolve(getTerms()), { once: true });
    fireEvent.change(screen.getByRole('textbox', { name: 'Terms' }), { target: { value: 'Lisbon' } });
    fireEvent(target, new Event(type));
    expect(await savedTerms.promise).toEqual(['Lisbon']);
  },
);

test('suggestions add to the list', async () => {
  await renderKeywordsView('flew');
  await userEvent.click(screen.getByRole('button', { name: /names, numbers and rare terms/ }));
  await vi.waitFor(() => expect(getTerms()).toEqual(['flew', 'Lisbon', 'Zentara']), 5000);
});

test('a term’s figure opens what was written instead, which leads to the diff', async () => {
  await renderKeywordsView('Lisbon\nZentara\nOrbix');
  const terms = await screen.findByRole('table', { name: 'Terms' });
  expect(screen.getByText('1 term is in no reference')).toBeVisible();
  await userEvent.click(within(terms).getByRole('button', { name: '0.0%' }));
  const occurrenceTable = await screen.findByRole('table', { name: 'Missed' });
  expect([...occurrenceTable.querySelectorAll('mark')].map((mark) => mark.textContent)).toEqual(['Zentara', 'centaur']);
  await userEvent.click(within(occurrenceTable).getByRole('button', { name: 'r1' }));
  expect(useRoute.getState()).toMatchObject({ view: 'diff', recording: 'r1', engine: 'A', step: 5 });
});

test('the verdict comes before the tables and the editor', async () => {
  await renderKeywordsView('Lisbon\nZentara');
  const verdict = await screen.findByRole('region', { name: 'Verdict' });
  expect(screen.getAllByRole('region')[0]).toBe(verdict);
  expect(await within(verdict).findByText('There is too little text to tell the engines apart.')).toBeVisible();
});
