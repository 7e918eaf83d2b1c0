import { render, screen, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, test, vi } from 'vitest';
import { wer } from '../../../src/core/metrics/wer';
import { CardInterval } from '../../../src/ui/significance/CardInterval';
import { SignificancePanel } from '../../../src/ui/significance/SignificancePanel';
import { Verdict } from '../../../src/ui/significance/Verdict';
import { localPool, createTestStudy } from '../../support/studies';
import { openScoredStudy } from '../../support/workspace';

const referenceText = 'red green blue pink grey black white brown';
const study = createTestStudy(
  Array.from({ length: 8 }, (_, index) => [
    referenceText,
    index % 2 ? 'red green' : 'red green blue',
    referenceText,
    index ? referenceText : 'red',
  ]),
);

test('the verdict names the best engine and those that do not differ significantly', async () => {
  render(<Verdict scores={await openScoredStudy(study)} />);
  expect(await screen.findByText('No clear winner: B leads at 0.0% WER, but C is too close to call.')).toBeVisible();
  expect(screen.getByRole('region', { name: 'Verdict' })).toHaveTextContent(
    'B makes 68.8 fewer errors per 100 words than A',
  );
});

test('every pair is tested, for the selected metric', async () => {
  render(<SignificancePanel scores={await openScoredStudy(study)} />);
  const rows = within(await screen.findByRole('table', { name: 'Paired tests' })).getAllByRole('row');
  expect(rows.slice(1).map((row) => row.lastChild!.textContent)).toEqual([
    'Cannot be told apart',
    'Clearly better',
    'Clearly better',
  ]);
  await userEvent.selectOptions(screen.getByLabelText('Metric'), 'Character error rate');
  expect(await screen.findByRole('figure', { name: 'Character error rate with 95% intervals' })).toBeVisible();
});

test('cards share one computation of their intervals', async () => {
  const scores = await openScoredStudy(study);
  const submit = vi.spyOn(localPool, 'submit');
  render([0, 1, 2].map((engine) => <CardInterval key={engine} scores={scores} metric={wer} engine={engine} />));
  await vi.waitFor(() => expect(screen.getAllByTitle('95% interval')).toHaveLength(3));
  expect(submit).toHaveBeenCalledOnce();
});
