import { act, render, screen, waitFor, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { range } from 'd3-array';
import { expect, test } from 'vitest';
import { groupTestSets } from '../../../src/core/analysis/test-set-scores';
import { wer } from '../../../src/core/metrics/wer';
import { parseStudyFile, serializeStudyFile } from '../../../src/core/serialization/study-file';
import { useRoute } from '../../../src/state/route';
import { useWorkspace } from '../../../src/state/workspace';
import { EngineCards } from '../../../src/ui/overview/EngineCards';
import { RecordingTable } from '../../../src/ui/overview/RecordingTable';
import { TestSetTable } from '../../../src/ui/overview/TestSetTable';
import { Verdict } from '../../../src/ui/significance/Verdict';
import { createTestSettings, createTestStudy } from '../../support/studies';
import { openScoredStudy } from '../../support/workspace';

const text = 'the quick brown fox jumps over the lazy dog today';
const study = createTestStudy(range(8).map((index) => [text, index === 2 ? '' : 'the quick brown box', text, text]));
const getTexts = (role: string) => screen.getAllByRole(role).map(({ textContent }) => textContent);

test('rows are ranked, equal values share a rank, and a failure opens its recording', async () => {
  render(<EngineCards scores={await openScoredStudy(study)} primaryMetrics={[wer]} />);
  await waitFor(() => expect(getTexts('heading')).toEqual(['Scores', '1, shortlisted B', '1, shortlisted C', '3 A']));
  await userEvent.click(await within(screen.getByRole('article', { name: 'A' })).findByText('empty transcript'));
  expect(useRoute.getState()).toMatchObject({ view: 'diff', engine: 'A', recording: 'r3' });
});

test('engine columns are in rank order', async () => {
  render(<RecordingTable scores={await openScoredStudy(study)} primaryMetrics={[wer]} />);
  expect(getTexts('columnheader').slice(2, 5)).toEqual(['B', 'C', 'A']);
});

test('a short name must be unique, is saved with the study, and labels the engine', async () => {
  const view = render(<EngineCards scores={await openScoredStudy(study)} primaryMetrics={[wer]} />);
  await userEvent.click(screen.getByRole('button', { name: 'Short names' }));
  await userEvent.type(await screen.findByRole('textbox', { name: 'A' }), 'B');
  expect(screen.getByRole('button', { name: 'Save' })).toBeDisabled();
  await userEvent.keyboard('ase{Enter}');
  view.unmount();
  const { study: edited, settings } = useWorkspace.getState();
  const reopened = parseStudyFile([...serializeStudyFile(edited, settings)].join(''), 'study').study;
  render(<EngineCards scores={await act(() => openScoredStudy(reopened))} primaryMetrics={[wer]} />);
  expect(screen.getByRole('article', { name: 'A' })).toHaveTextContent('Base');
});

test('only the best 12 engines are rendered until all are requested', async () => {
  const large = createTestStudy([range(31).map(() => text)]);
  const scores = await openScoredStudy({ ...large, engines: range(30).map((index) => ({ name: `e${index}` })) });
  render(<EngineCards scores={scores} primaryMetrics={[wer]} />);
  expect(screen.getAllByRole('article')).toHaveLength(12);
  await userEvent.click(screen.getByText('Show all 30 engines'));
  await waitFor(() => expect(screen.getAllByRole('article')).toHaveLength(30), { timeout: 10_000 });
});

test('each language has its own metric, and the verdict says that it pools scripts', async () => {
  const multilingual = createTestStudy(
    [
      ['red green', 'red queen'],
      ['あいうえお', 'あいうえか'],
    ],
    [{ language: 'en' }, { language: 'ja' }],
  );
  const scores = await openScoredStudy(multilingual, createTestSettings('basic', { language: null }));
  render(
    <>
      <Verdict scores={scores} />
      <TestSetTable scores={scores} grouping={groupTestSets(scores.plan)!} rankingMetric={wer} />
    </>,
  );
  expect(getTexts('columnheader')).toEqual(['Engine', 'English WER', 'Japanese CER']);
  expect(getTexts('cell')).toEqual(['50.0%', '20.0%']);
  expect(await screen.findByText(/pool 2 languages in 2 scripts/)).toBeVisible();
});
