import { fireEvent, render, screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, test } from 'vitest';
import { openDiff } from '../../../src/state/route';
import DiffView from '../../../src/ui/diff/DiffView';
import { useDiffOptions } from '../../../src/ui/diff/options';
import { createTestStudy } from '../../support/studies';
import { openScoredStudy } from '../../support/workspace';

const TEXT = [
  'Good morning and welcome to the conference on speech recognition.',
  'مرحبا بكم في المؤتمر.',
  'Thanks شكرا جزيلا لكم جميعا.',
  '2024.',
].join('\n');

async function renderDiff(layout) {
  const scores = await openScoredStudy(createTestStudy([[TEXT, TEXT]]));
  openDiff({ engine: 'A' });
  useDiffOptions.setState({ layout });
  render(<DiffView scores={scores} />);
  await screen.findAllByText('Good', {}, { timeout: 20_000 });
}

test.each(['split', 'inline', 'interlinear'])('each line has its own direction in the %s layout', async (layout) => {
  await renderDiff(layout);
  const directions = ['Good', 'مرحبا', 'Thanks', '2024'].map((word) => [
    ...new Set(screen.getAllByText(word).map((element) => element.closest('[dir]').dir)),
  ]);
  expect(directions).toEqual([['ltr'], ['rtl'], ['ltr'], ['ltr']]);
});

test('the left arrow moves forward in a right-to-left line of a left-to-right recording', async () => {
  await renderDiff('split');
  const getSelectedWord = () => document.querySelector('[data-step][aria-current]');
  await userEvent.click(screen.getAllByText('مرحبا')[0]);
  await waitFor(() => expect(getSelectedWord()).toHaveTextContent('مرحبا'));
  fireEvent.keyDown(getSelectedWord(), { key: 'ArrowLeft' });
  await waitFor(() => expect(getSelectedWord()).toHaveTextContent('بكم'));
});
