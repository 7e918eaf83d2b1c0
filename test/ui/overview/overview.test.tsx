import { render, screen, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, test } from 'vitest';
import { wer } from '../../../src/core/metrics/wer';
import { useRoute } from '../../../src/state/route';
import { useWorkspace } from '../../../src/state/workspace';
import { WithScores } from '../../../src/ui/app/WithScores';
import { EngineCards } from '../../../src/ui/overview/EngineCards';
import { RecordingTable } from '../../../src/ui/overview/RecordingTable';
import { createTestSettings, createTestStudy } from '../../support/studies';
import { openScoredStudy } from '../../support/workspace';

const study = createTestStudy(
  [
    ['red green', 'red queen', 'red green'],
    ['blue black', 'glue back', 'blue back'],
    ['', 'noise', ''],
  ],
  [{ room: 'hall' }, { room: 'street' }, { room: 'hall' }],
);

const getRowHeaders = () => screen.getAllByRole('rowheader').map((cell) => cell.textContent);

test('the best engine’s card comes first, and explains itself with the counts', async () => {
  render(<EngineCards scores={await openScoredStudy(study)} primaryMetrics={[wer]} />);
  const [best, worst] = screen.getAllByRole('group', { name: 'Word error rate' });
  expect(best).toHaveTextContent('25.0%');
  expect(worst).toHaveTextContent('100.0%');
  await userEvent.click(within(worst).getByRole('button'));
  expect(await screen.findByRole('dialog')).toHaveTextContent('(3 substituted + 0 deleted + 1 inserted) ÷ 4');
});

test('an empty reference gives a reason, not a number', async () => {
  render(<EngineCards scores={await openScoredStudy(createTestStudy([['', 'noise']]))} primaryMetrics={[wer]} />);
  expect(screen.getByRole('group', { name: 'Word error rate' })).toHaveTextContent('The reference is empty.');
});

test('pinning a card makes its metric primary', async () => {
  render(<EngineCards scores={await openScoredStudy(study)} primaryMetrics={[wer]} />);
  await userEvent.click(screen.getByRole('button', { name: 'All metrics' }));
  await userEvent.click(await screen.findByRole('button', { name: 'Pin CER' }));
  expect(useWorkspace.getState().settings.leadMetrics).toEqual(['wer', 'cer']);
});

test('recordings sort either way with blanks last, and a cell leads to its diff', async () => {
  render(<RecordingTable scores={await openScoredStudy(study)} primaryMetrics={[wer]} />);
  await userEvent.click(screen.getByRole('button', { name: 'A' }));
  expect(getRowHeaders()).toEqual(['r2', 'r1', 'r3']);
  await userEvent.click(screen.getByRole('button', { name: 'A' }));
  expect(getRowHeaders()).toEqual(['r1', 'r2', 'r3']);
  await userEvent.click(screen.getByRole('button', { name: '100.0%' }));
  expect(useRoute.getState()).toMatchObject({ view: 'diff', recording: 'r2', engine: 'A' });
});

test('recordings can be excluded and filtered', async () => {
  render(<RecordingTable scores={await openScoredStudy(study)} primaryMetrics={[wer]} />);
  await userEvent.click(screen.getByRole('button', { name: 'Exclude r3' }));
  await userEvent.click(screen.getByRole('button', { name: 'Filter' }));
  await userEvent.click(screen.getByRole('checkbox', { name: /hall/ }));
  expect(useWorkspace.getState().settings).toMatchObject({
    excludedRecordings: ['r3'],
    filters: [{ column: 'room', values: ['hall'] }],
  });
});

test('a filter that matches no recording stays in its dialog until it matches one', async () => {
  const twoColumns = createTestStudy(
    [
      ['a', 'a'],
      ['b', 'b'],
    ],
    [
      { room: 'hall', accent: 'Irish' },
      { room: 'street', accent: 'Welsh' },
    ],
  );
  const filters = [{ column: 'accent', values: ['Irish'] }];
  render(
    <RecordingTable
      scores={await openScoredStudy(twoColumns, createTestSettings('standard', { filters }))}
      primaryMetrics={[wer]}
    />,
  );
  await userEvent.click(screen.getByRole('button', { name: 'Filter' }));
  await userEvent.selectOptions(screen.getByLabelText('Column'), 'room');
  await userEvent.click(screen.getByRole('checkbox', { name: /street/ }));
  expect(screen.getByRole('dialog')).toHaveTextContent('matches the values ticked under accent and room');
  expect(useWorkspace.getState().settings.filters).toEqual(filters);
  await userEvent.click(screen.getByRole('checkbox', { name: /hall/ }));
  expect(screen.getByRole('dialog')).not.toHaveTextContent('not applied');
  expect(useWorkspace.getState().settings.filters).toEqual([
    ...filters,
    { column: 'room', values: ['street', 'hall'] },
  ]);
});

test.each([
  [{ filters: [{ column: 'room', values: ['attic'] }] }, 'No recording matches the filter.'],
  [{ excludedRecordings: ['r1', 'r2', 'r3'] }, 'Every recording is excluded.'],
  [{ excludedEngines: ['A', 'B'] }, 'Every engine is set aside.'],
])('an empty selection by %j names its cause', async (changes, expected) => {
  await openScoredStudy(study, createTestSettings('standard', changes));
  const { container } = render(<WithScores>{() => null}</WithScores>);
  expect(container).toHaveTextContent(expected);
  expect(container).not.toHaveTextContent('missing files');
});
