import { fireEvent, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, test } from 'vitest';
import { getMetricById } from '../../../src/core/metrics/registry';
import { useWorkspace } from '../../../src/state/workspace';
import { MetricDetails } from '../../../src/ui/metric-details/MetricDetails';
import { createTestStudy } from '../../support/studies';
import { openScoredStudy } from '../../support/workspace';

const study = createTestStudy([['Yes, we came. They left.', 'Yes we came. They left. Thanks for watching.']]);
const renderDetails = async (metricId: string) =>
  render(<MetricDetails scores={await openScoredStudy(study)} metric={getMetricById(metricId)} engine={0} />);
const findMarkedTexts = async (name: string) =>
  [...(await screen.findByRole('table', { name })).querySelectorAll('mark')].map((mark) => mark.textContent);
const getSettings = () => useWorkspace.getState().settings;

test('each mark has its row, whose counts open their occurrences', async () => {
  await renderDetails('punctuationErrorRate');
  expect(screen.getByRole('row', { name: /^Full stops/ })).toHaveTextContent('66.7%100.0%');
  await userEvent.click(screen.getByRole('button', { name: 'Commas, missed: 1' }));
  expect(await findMarkedTexts('Commas, missed')).toEqual(['Yes,', 'Yes']);
});

test('invented sentences can be read, and counted', async () => {
  await renderDetails('ser');
  await userEvent.click(screen.getByRole('button', { name: 'Sentences invented: 1' }));
  expect(await findMarkedTexts('Sentences invented')).toEqual(['Thanks for watching.']);
  await userEvent.click(screen.getByRole('checkbox'));
  expect(getSettings().countInventedSentences).toBe(true);
});

test('the weight of function words can be set', async () => {
  await renderDetails('weightedWer');
  fireEvent.change(screen.getByRole('slider'), { target: { value: '0.5' } });
  expect(getSettings().functionWordWeight).toBe(0.5);
});

test('the combined score keeps at least one metric', async () => {
  await renderDetails('combinedScore');
  await userEvent.click(screen.getByRole('checkbox', { name: 'Subword BLEU' }));
  expect(getSettings().combinedMetrics).toEqual(['wordAccuracy']);
  expect(screen.getByRole('checkbox', { name: 'Word accuracy' })).toBeDisabled();
});
