import { render, screen, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { beforeEach, expect, test } from 'vitest';
import { getViewState, omitViewValues, restoreViewState } from '../../../src/state/view-state';
import CompareView from '../../../src/ui/compare/CompareView';
import { createTestStudy } from '../../support/studies';
import { openScoredStudy } from '../../support/workspace';

const renderCompareView = async (...args: Parameters<typeof createTestStudy>) =>
  render(<CompareView scores={await openScoredStudy(createTestStudy(...args))} />);
const getSelect = (name: string) => screen.getByRole<HTMLSelectElement>('combobox', { name });
const openTab = async (name: string) => userEvent.click(await screen.findByRole('radio', { name }));
const findRow = async (table: string, name: RegExp) =>
  within(await screen.findByRole('table', { name: table })).getByRole('row', { name });

beforeEach(() => restoreViewState());

test('engines are listed by rank, and the leader is compared with the runner-up', async () => {
  await renderCompareView([['a b c d', 'x y z d', 'a b c x', 'a b c d']]);
  expect([...getSelect('Baseline').options].map(({ value }) => value)).toEqual(['C', 'B', 'A']);
  expect([getSelect('Baseline').value, getSelect('Candidate').value]).toEqual(['B', 'C']);
});

test('of two engines, the first in the study is the baseline whatever its rank', async () => {
  await renderCompareView([['a b c d', 'a b c d', 'a b c x']]);
  expect([getSelect('Baseline').value, getSelect('Candidate').value]).toEqual(['A', 'B']);
  expect(await screen.findByRole('heading', { name: 'There is too little data to decide' })).toBeVisible();
});

test('a metric is called worse only if its interval excludes 0', async () => {
  const reference = 'red green blue pink gray';
  const rows = Array.from({ length: 8 }, (_, index) => [
    `${reference}.`,
    `${reference}.`,
    index === 0 ? 'red green blue pink fox' : reference,
  ]);
  await renderCompareView(rows);
  await openTab('Metrics');
  expect(await findRow('Change in each metric', /^Word error rate/)).not.toHaveTextContent('worse');
  expect(await findRow('Change in each metric', /^Punctuation error rate/)).toHaveTextContent('worse');
});

test('a recording with equal error counts on paths of different lengths is a tie', async () => {
  await renderCompareView([['red <UNSURE>green</UNSURE> blue pink', 'red green blue fox', 'red blue fox']]);
  await openTab('Recordings');
  expect(await findRow('Change by Recording', /^r1/)).toHaveTextContent(/25\.0%33\.3%\+8\.3$/);
  expect(screen.getAllByText(/better on 0 and worse on 0 of 1 recording/)[0]).toBeVisible();
});

test('the selected word is not written to the history entry', async () => {
  await renderCompareView([['zebra walrus', 'zebra walrus', 'fox hen']]);
  await openTab('Words');
  await userEvent.click(await screen.findByRole('button', { name: /^zebra/ }));
  expect(await screen.findByRole('list', { name: 'Occurrences of zebra' })).toBeVisible();
  expect(JSON.stringify(getViewState())).toContain('zebra');
  expect(JSON.stringify(omitViewValues(getViewState(), 'isPrivate'))).not.toContain('zebra');
});

test('Groups opens on a metadata column', async () => {
  await renderCompareView([['a b', 'a b', 'a x']], [{ accent: 'northern' }]);
  await openTab('Groups');
  expect(await findRow('Change by accent', /^northern/)).toHaveTextContent('+50.0 worse');
});
