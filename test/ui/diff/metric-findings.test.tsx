import { render, screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, test } from 'vitest';
import { openDiff } from '../../../src/state/route';
import DiffView from '../../../src/ui/diff/DiffView';
import { openMetricDiff } from '../../../src/ui/diff/open-metric-diff';
import { useDiffOptions } from '../../../src/ui/diff/options';
import MetricDialog from '../../../src/ui/overview/MetricDialog';
import { createTestStudy } from '../../support/studies';
import { openScoredStudy } from '../../support/workspace';

const LONG_TIMEOUT = { timeout: 20_000 };
const getSelectedText = () => document.querySelector('[data-step][aria-current]')?.textContent;

test('a diff opened from the punctuation error rate steps through the punctuation errors', async () => {
  const scores = await openScoredStudy(createTestStudy([['Yes, it is warm. Come in.', 'Yes it is, warm. Come in.']]));
  openDiff({ engine: 'A', metric: 'punctuationErrorRate' });
  render(<DiffView scores={scores} />);
  expect(await screen.findByRole('heading', { name: 'Punctuation errors' }, LONG_TIMEOUT)).toBeVisible();
  expect(screen.getByText('Punctuation errors: 2')).toBeVisible();
  expect(getSelectedText()).toBe('Yes');
  await userEvent.click(screen.getByRole('button', { name: 'Next in “Punctuation errors”' }));
  await waitFor(() => expect(getSelectedText()).toBe('is'));
  await userEvent.click(screen.getByRole('button', { name: 'Show word errors only' }));
  expect(await screen.findByRole('heading', { name: 'Right' }, LONG_TIMEOUT)).toBeVisible();
});

test('engines with the same errors share a line until it is expanded', async () => {
  const scores = await openScoredStudy(
    createTestStudy([['the cat sat', 'the cat sat', 'the cap sat', 'The cap sat.', 'the can sat']]),
  );
  openDiff({ engine: 'A' });
  useDiffOptions.setState({ layout: 'interlinear' });
  render(<DiffView scores={scores} />);
  const getWrongWords = () => [...document.querySelectorAll('[data-faces]')].map((word) => word.textContent).sort();
  const groupButton = await screen.findByText('2 engines agree', {}, LONG_TIMEOUT);
  expect(getWrongWords()).toEqual(['can', 'cap']);
  await userEvent.click(groupButton);
  expect(getWrongWords()).toEqual(['can', 'cap', 'cap']);
});

test('a metric’s dialog opens the diff on that metric’s errors, whatever filter was left there', async () => {
  const scores = await openScoredStudy(
    createTestStudy([['The sky is blue today.\nI do not smoke.', 'The sky is glue today.\nI do smoke.']]),
  );
  useDiffOptions.setState({ filter: { kind: 'insertion' } });
  const metric = scores.metrics.find(({ id }) => id === 'negationErrorRate');
  const dialog = render(<MetricDialog scores={scores} metric={metric} engine={0} onClose={() => {}} />);
  await userEvent.click(screen.getByRole('button', { name: 'Read the words' }));
  dialog.unmount();
  render(<DiffView scores={scores} />);
  const findings = await screen.findByRole('group', { name: `${metric.name} in this recording` }, LONG_TIMEOUT);
  expect(findings).toHaveTextContent('100.0%');
  expect(screen.getByRole('combobox', { name: 'Critical' })).toHaveDisplayValue('Negations');
  expect(screen.queryByRole('combobox', { name: 'Kind' })).toBeNull();
  await waitFor(() =>
    expect([...document.querySelectorAll('[data-edit]')].map((mark) => mark.textContent)).toEqual(['not']),
  );
});

test.each([
  ['wer', { errorsOnly: true }],
  ['punctuationErrorRate', {}],
  ['wder', { kind: 'wrongSpeaker' }],
  ['keywordRecall', { keyword: true }],
])('a diff opened from %s has the filter %j', (metricId, expectedFilter) => {
  useDiffOptions.setState({ filter: { errorsOnly: true, speaker: 'Agent' } });
  openMetricDiff(metricId, { engine: 'A' });
  expect(useDiffOptions.getState().filter).toEqual(expectedFilter);
});
