import { act, render, screen, waitFor, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { beforeEach, expect, test } from 'vitest';
import { addNote } from '../../../src/core/review/notes';
import { attachAudio, useAudioFiles } from '../../../src/state/audio';
import { useRoute, type Route } from '../../../src/state/route';
import { useWorkspace } from '../../../src/state/workspace';
import DiffPreview from '../../../src/ui/diff/DiffPreview';
import DiffView from '../../../src/ui/diff/DiffView';
import { DEFAULT_DIFF_OPTIONS, useDiffOptions } from '../../../src/ui/diff/options';
import { useDiffViewport } from '../../../src/ui/diff/viewport';
import { createTestSettings, createTestStudy } from '../../support/studies';
import { openScoredStudy } from '../../support/workspace';

const study = createTestStudy([
  [
    'Um, the cat sat. It was warm. Then it left home.',
    'the cap sat it was warm then left home again',
    'the cat sat it was warm then left home',
  ],
  ['All right here.', 'all right here', 'all right here'],
  ['One more line.', 'one more lime', 'one more line'],
]);

const getTexts = (selector: string) => [...document.querySelectorAll(selector)].map((element) => element.textContent);
const getEditMarks = () =>
  [...document.querySelectorAll<HTMLElement>('[data-edit]')]
    .map((mark) => `${mark.dataset.edit} ${mark.textContent}`)
    .sort();
const getSelectedTexts = () => getTexts('[data-step][aria-current]');
const ENGINE_A_MARKS = ['deletion it', 'insertion again', 'substitution cap'];

async function renderDiff(route: Partial<Route> = {}, settings = createTestSettings()) {
  useRoute.setState({ view: 'diff', engine: 'A', ...route }, true);
  const view = render(<DiffView scores={await openScoredStudy(study, settings)} />);
  await waitFor(() => expect(getTexts('[data-step]')).not.toEqual([]));
  return view;
}

async function pressAndExpectSelection(key: string, expectedSelection: string[]) {
  await userEvent.keyboard(key);
  await waitFor(() => expect(getSelectedTexts()).toEqual(expectedSelection));
}

beforeEach(() => {
  useDiffOptions.setState(DEFAULT_DIFF_OPTIONS);
  useDiffViewport.setState({ anchor: undefined });
});

test.each(['Side by side', 'Inline', 'All engines'])('%s has one mark for each error of the counts', async (layout) => {
  await renderDiff();
  await userEvent.click(screen.getByRole('radio', { name: layout }));
  await waitFor(() => expect(getEditMarks()).toEqual(ENGINE_A_MARKS));
  expect(screen.getByText('substituted').closest('p')).toHaveTextContent(/30\.0%.*1 substituted1 deleted1 inserted/);
});

test('shows the user’s own text, or the text as scored', async () => {
  await renderDiff();
  expect(getTexts('[data-side=reference]')).toEqual(['Um, the cat sat. ', 'It was warm. ', 'Then it left home.']);
  expect(screen.getAllByTitle('Forgiven (Ignore case): “then” for “Then”')).toHaveLength(2);
  await userEvent.click(screen.getByRole('checkbox', { name: 'As scored' }));
  await waitFor(() => expect(getTexts('[data-side=reference]')[0]).toBe('the cat sat '));
});

test('the next error continues in the next recording that has one, and wraps around', async () => {
  await renderDiff();
  await pressAndExpectSelection('n', ['cat', 'cap']);
  await pressAndExpectSelection('n', ['it']);
  await pressAndExpectSelection('n', ['again']);
  await pressAndExpectSelection('n', ['line', 'lime']);
  expect(screen.getByRole('combobox', { name: 'Recording' })).toHaveValue('r3');
  await pressAndExpectSelection('n', ['cat', 'cap']);
  await pressAndExpectSelection('p', ['line', 'lime']);
  await pressAndExpectSelection('p', ['again']);
});

test('selects the route’s word and keeps it when the rules or the engine change', async () => {
  const view = await renderDiff({ recording: 'r1', engine: 'A', word: 1 });
  await waitFor(() => expect(getSelectedTexts()).toEqual(['cat', 'cap']));
  view.rerender(<DiffView scores={await openScoredStudy(study, createTestSettings('basic'))} />);
  await waitFor(() => expect(getEditMarks()).toContain('deletion Um'));
  expect(getSelectedTexts()).toEqual(['cat', 'cap']);
  await pressAndExpectSelection('.', ['cat', 'cat']);
});

test('filters choose the rows and the errors to visit', async () => {
  await renderDiff();
  await userEvent.click(screen.getByRole('checkbox', { name: 'Errors only' }));
  await waitFor(() => expect(getTexts('[data-side=reference]')).toHaveLength(2));
  await userEvent.click(screen.getByRole('button', { name: 'Filter' }));
  await userEvent.selectOptions(screen.getByRole('combobox', { name: 'Compare' }), 'B right, A wrong');
  await screen.findByText('2 errors');
  await userEvent.click(screen.getByRole('button', { name: 'Next error' }));
  await pressAndExpectSelection('n', ['again']);
  await pressAndExpectSelection('n', ['line', 'lime']);
});

test('a word that another view leads to is not hidden by an old filter', async () => {
  useDiffOptions.setState({ filter: { kind: 'insertion' } });
  await renderDiff({ recording: 'r1', engine: 'A', offset: 8 });
  await waitFor(() => expect(getSelectedTexts()).toEqual(['cat', 'cap']));
});

test('search continues in other recordings', async () => {
  await renderDiff();
  await userEvent.keyboard('/right');
  await screen.findByText('0 matches');
  await pressAndExpectSelection('{Enter}', ['right', 'right']);
  expect(await screen.findByText('1 of 1 match')).toBeVisible();
});

test('selecting a word shows each engine’s hypothesis', async () => {
  await renderDiff();
  await userEvent.click(document.querySelector('[data-edit=substitution]')!);
  const table = await screen.findByRole('table', { name: 'What each engine heard' });
  expect(
    within(table)
      .getAllByRole('row')
      .map((row) => row.textContent),
  ).toEqual(['BcatRight', 'AcapSubstitution']);
  expect(screen.getByText('Substitution: cap for cat')).toHaveAttribute('aria-live');
});

test('short recordings follow the current one, without adding to its marks', async () => {
  await renderDiff();
  const nextRecordingButton = await screen.findByRole('button', { name: /^r3/ });
  expect(nextRecordingButton).toHaveTextContent('One more line lime.');
  expect(getEditMarks()).toEqual(ENGINE_A_MARKS);
  await userEvent.click(nextRecordingButton);
  await waitFor(() => expect(getEditMarks()).toEqual(['substitution lime']));
});

test('a note is marked on its word', async () => {
  await renderDiff();
  const passage = {
    recording: 'r1',
    engine: null,
    text: study.recordings[0]!.reference.text,
    range: { start: 8, end: 11 },
  };
  const note = { engine: 'A', referenceText: 'cat', hypothesisText: 'cap', tags: ['accent'], comment: 'Hard to hear' };
  act(() => useWorkspace.setState({ study: addNote(study, passage, note) }));
  expect(await screen.findByTitle('accent: Hard to hear')).toHaveTextContent('cat');
});

test('the preview opens on the leader, and switches between engines', async () => {
  useRoute.setState({ view: 'transcripts' }, true);
  render(<DiffPreview scores={await openScoredStudy(study)} />);
  await waitFor(() => expect(getEditMarks()).toEqual(['deletion it']));
  await userEvent.click(screen.getByRole('radio', { name: 'A' }));
  await waitFor(() => expect(getEditMarks()).toEqual(ENGINE_A_MARKS));
});

test('audio files find their recordings by name, and a single one goes to the current recording', () => {
  const [matchingFile, unmatchedFile] = [new File([], 'Call.2.WAV'), new File([], 'other.mp3')];
  expect(attachAudio([matchingFile, unmatchedFile], ['call.1', 'call.2'], 'call.1')).toEqual([unmatchedFile]);
  expect(attachAudio([unmatchedFile], ['call.1', 'call.2'], 'call.1')).toEqual([]);
  expect([...useAudioFiles.getState().files].map(([id, { name }]) => [id, name])).toEqual([
    ['call.2', 'Call.2.WAV'],
    ['call.1', 'other.mp3'],
  ]);
});
