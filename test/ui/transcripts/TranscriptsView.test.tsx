import { act, configure, fireEvent, render, screen, waitFor, within } from '@testing-library/react';
import user from '@testing-library/user-event';
import { beforeEach, expect, test, vi } from 'vitest';
import { addFiles } from '../../../src/state/import/add-files';
import { getSourceFile } from '../../../src/state/import/parse-files';
import { reimportFiles } from '../../../src/state/import/reimport';
import {
  removeFile,
  removeRecording,
  submitEngineRename,
  submitRecordingRename,
} from '../../../src/state/import/study-changes';
import { useNotices } from '../../../src/state/notices';
import { useRoute } from '../../../src/state/route';
import { BLANK_STUDY, undo, useWorkspace } from '../../../src/state/workspace';
import { DropTarget } from '../../../src/ui/transcripts/DropTarget';
import { TranscriptsView } from '../../../src/ui/transcripts/TranscriptsView';
import { summarizeTestStudy, type TestFiles } from '../../core/formats/support';
import { createTextGrid } from '../../core/formats/samples';

const getOutline = () => summarizeTestStudy(useWorkspace.getState().study);
const clickButton = async (name: string | RegExp) => user.click(await screen.findByRole('button', { name }));
const toInputFiles = (files: TestFiles) =>
  Object.entries(files).map(([path, content]) => ({ path, blob: new Blob([content]) }));
const dropFiles = (files: TestFiles) => act(() => addFiles(toInputFiles(files)));

async function dropAndAnswer(files: TestFiles, buttonName: string) {
  const importPromise = addFiles(toInputFiles(files));
  await clickButton(buttonName);
  await act(() => importPromise);
}

const getLastNotice = () => useNotices.getState().notices.at(-1)!.text;

configure({ asyncUtilTimeout: 15_000 });

const DIRECTORY_FILES = { 'ref/a.txt': 'ra', 'ref/b.txt': 'rb', 'x/a.txt': 'xa', 'x/b.txt': 'xb' };

beforeEach(() => {
  // jsdom has no layout, and the grid renders only the rows and columns that fit.
  vi.spyOn(Element.prototype, 'clientHeight', 'get').mockReturnValue(400);
  vi.spyOn(Element.prototype, 'clientWidth', 'get').mockReturnValue(1000);
  useWorkspace.setState({ study: BLANK_STUDY, past: [], future: [] });
  useRoute.setState({ view: 'transcripts' });
  render(
    <>
      <TranscriptsView />
      <DropTarget />
    </>,
  );
});

test('engines are added, named and removed beside the reference', async () => {
  await user.type(screen.getByRole('textbox', { name: 'Reference' }), 'a');
  await user.type(screen.getByRole('textbox', { name: 'Hypothesis' }), 'b');
  await clickButton('Add an engine');
  await user.type(screen.getByRole('textbox', { name: 'Hypothesis 2' }), 'c');
  await user.tripleClick(screen.getByRole('textbox', { name: 'Name of engine 2' }));
  await user.keyboard('Acme{Enter}');
  expect(getOutline()).toEqual(['Engine 1 | Acme', 'Pasted text: a | b | c']);
  await clickButton('Remove Engine 1');
  expect(screen.getByRole('textbox', { name: 'Hypothesis' })).toHaveValue('c');
});

test('an engine’s file joins a pasted reference, in place of the empty box', async () => {
  await user.type(screen.getByRole('textbox', { name: 'Reference' }), 'a');
  await dropFiles({ 'acme.txt': 'b' });
  expect(getOutline()).toEqual(['acme', 'Pasted text: a | b']);
});

test('files that hold no transcript change nothing', async () => {
  await dropFiles({ 'photo.png': 'x' });
  expect(useWorkspace.getState().study).toBe(BLANK_STUDY);
  expect(useNotices.getState().notices.at(-1)?.text).toContain('photo.png holds no transcript');
});

test('an obvious layout goes to the overview, and an unclear one asks for the reference', async () => {
  await dropFiles({ 'anna/a.txt': '1', 'anna/b.txt': '2', 'x/a.txt': '3', 'x/b.txt': '4' });
  expect(useRoute.getState().view).toBe('transcripts');
  await screen.findByText('Which is the reference?');
  await user.click(screen.getAllByRole('button', { name: 'anna' })[0]!);
  await waitFor(() => expect(getOutline()).toEqual(['x', 'a: 1 | 3', 'b: 2 | 4']));

  act(() => useWorkspace.setState({ study: BLANK_STUDY }));
  await dropFiles(DIRECTORY_FILES);
  expect(useRoute.getState().view).toBe('overview');
});

test('a missing transcript is offered the unpaired one, and that can be undone', async () => {
  await dropFiles({ 'ref/a.txt': 'ra', 'ref/b.txt': 'rb', 'x/a.txt': 'xa', 'x/bee.txt': 'xb' });
  await screen.findByText(/1 missing, 1 left over/);
  await clickButton('b, x: Missing');
  await clickButton('Use x/bee.txt');
  await waitFor(() => expect(getOutline()).toEqual(['x', 'a: ra | xa', 'b: rb | xb']));
  act(undo);
  expect(screen.getByRole('button', { name: 'bee, x: Left over xb' })).toBeVisible();
});

test('transcripts are edited and removed, and engines renamed', async () => {
  await dropFiles(DIRECTORY_FILES);
  await clickButton('a, x: xa');
  await clickButton('Edit the text');
  await user.type(screen.getByRole('textbox', { name: 'Text of the transcript' }), ' too');
  await clickButton('Done');
  await clickButton('b, x: xb');
  await clickButton('Remove');
  await clickButton('x');
  await user.type(screen.getByRole('textbox', { name: 'Name' }), 'yz{Enter}');
  await waitFor(() => expect(getOutline()).toEqual(['xyz', 'a: ra | xa too', 'b: rb | -']));
});

test('typed text is in the study as soon as the page is hidden', async () => {
  await dropFiles(DIRECTORY_FILES);
  await clickButton('a, x: xa');
  await clickButton('Edit the text');
  fireEvent.change(screen.getByRole('textbox', { name: 'Text of the transcript' }), { target: { value: 'typed' } });
  fireEvent(window, new Event('pagehide'));
  expect(getOutline()).toEqual(['x', 'a: ra | typed', 'b: rb | xb']);
});

test('a second file for an occupied cell stays unpaired until it is selected', async () => {
  await dropFiles(DIRECTORY_FILES);
  await dropAndAnswer({ 'a_x.txt': 'newer' }, 'Keep the old one');
  expect(getOutline()[1]).toBe('a: ra | xa');
  await clickButton('a, x: Left over newer');
  await clickButton('Use this one instead');
  await waitFor(() => expect(getOutline()).toEqual(['x', 'a: ra | newer', 'b: rb | xb']));
  expect(screen.getByRole('button', { name: 'a, x: Left over xa' })).toBeVisible();
});

test('an encoding is chosen with a preview, for all the files that need it', async () => {
  await dropFiles({ ...DIRECTORY_FILES, 'x/a.txt': Uint8Array.of(0xe9), 'x/b.txt': Uint8Array.of(0xe8) });
  await user.click((await screen.findAllByRole('button', { name: 'Choose the encoding' }))[0]!);
  await user.selectOptions(screen.getByRole('combobox', { name: 'Encoding' }), 'windows-1252');
  expect(await screen.findByRole('group', { name: 'Text as read' })).toHaveTextContent('é');
  await user.click(screen.getByRole('checkbox', { name: 'Also for 1 other file like it' }));
  await clickButton('Read it this way');
  await waitFor(() => expect(getOutline()).toEqual(['x', 'a: ra | é', 'b: rb | è']));
  expect(screen.queryByRole('alert')).toBeNull();
});

async function applyChoices() {
  await waitFor(() => expect(screen.getByRole('button', { name: 'Read it this way' })).toBeEnabled());
  await clickButton('Read it this way');
}

test('tiers are chosen', async () => {
  await dropFiles({
    ...DIRECTORY_FILES,
    'ref/a.txt': createTextGrid({ words: [[0, 1, 'one']], notes: [[2, 3, 'two']] }),
  });
  await clickButton('ref/a.txt');
  await user.click(screen.getByRole('checkbox', { name: 'notes' }));
  await applyChoices();
  await waitFor(() => expect(getOutline()).toEqual(['x', 'a: one two | xa', 'b: rb | xb']));
});

test('a table without a header gets its columns from the user', async () => {
  await dropFiles({ 't.csv': 'good pay to you,good day to you\nsee you soon then,see you soon now\n' });
  await clickButton('Choose the columns');
  await user.selectOptions(screen.getByRole('combobox', { name: 'Column Column 2' }), 'reference');
  await applyChoices();
  await waitFor(() =>
    expect(getOutline()).toEqual([
      'Column 1',
      '1: good day to you | good pay to you',
      '2: see you soon now | see you soon then',
    ]),
  );
});

test('a ctm that comes after its stm is still cut into segments', async () => {
  await dropFiles({ 'all.stm': 'f A ana 0.0 1.0 a\nf A ana 1.0 2.0 b\n' });
  await dropFiles({ 'x.ctm': 'f A 0.1 0.2 c\nf A 1.1 0.2 d\n' });
  await dropFiles({ 'y.ctm': 'f A 1.1 0.2 e\n' });
  expect(getOutline()).toEqual(['x | y', 'f-A-0.0: a | c | ', 'f-A-1.0: b | d | e']);
});

test('a ctm that comes later keeps the renames and removals made since the stm', async () => {
  await dropFiles({ 'all.stm': 'f A ana 0.0 1.0 a\nf A ana 1.0 2.0 b\n' });
  await dropFiles({ 'x.ctm': 'f A 0.1 0.2 c\nf A 1.1 0.2 d\n' });
  submitEngineRename('x', 'acme');
  submitRecordingRename('f-A-1.0', 'second');
  removeRecording('f-A-0.0');
  await dropFiles({ 'y.ctm': 'f A 1.1 0.2 e\n' });
  expect(getOutline()).toEqual(['acme | y', 'second: b | d | e']);
});

test('a whole study that is dropped on another asks where it goes', async () => {
  await dropFiles(DIRECTORY_FILES);
  const importPromise = addFiles(toInputFiles({ 'ref/c.txt': 'rc', 'x/c.txt': 'xc' }));
  await clickButton('Add to this study');
  await act(() => importPromise);
  expect(getOutline()).toEqual(['x', 'a: ra | xa', 'b: rb | xb', 'c: rc | xc']);
});

test('only the visible rows are rendered, and any can be found', async () => {
  await dropFiles({ 't.csv': `id,ref,hyp\n${Array.from({ length: 5000 }, (_, row) => `r${row},a,b\n`).join('')}` });
  const grid = await screen.findByRole('table', { name: 'Recordings by engines' });
  expect(within(grid).getAllByRole('row').length).toBeLessThan(40);
  await user.type(screen.getByRole('searchbox'), 'r4999');
  expect(await within(grid).findByRole('rowheader', { name: 'r4999' })).toBeVisible();
});

test('the one missing file fills its gap, and adding it again changes nothing', async () => {
  await dropFiles({ ...DIRECTORY_FILES, 'y/a.txt': 'ya' });
  await dropFiles({ 'b.txt': 'yb' });
  expect(getOutline()).toEqual(['x | y', 'a: ra | xa | ya', 'b: rb | xb | yb']);
  expect(getLastNotice()).toBe('Added 1 transcript of y.');
  await dropFiles({ 'y/b.txt': 'yb' });
  expect(getLastNotice()).toMatch(/^Nothing was added/);
});

test('a corrected file replaces the old one, and the old file is forgotten', async () => {
  await dropFiles({ ...DIRECTORY_FILES, 'about.csv': 'id,category\na,sales\nb,care\n' });
  await dropAndAnswer({ 'a_x.txt': 'newer' }, 'Replace');
  expect(getOutline()).toEqual(['x', 'a: ra | newer', 'b: rb | xb']);
  expect(getLastNotice()).toBe('Replaced 1 transcript of x.');
  await dropAndAnswer({ 'a (1).txt': 'ra b' }, 'Replace');
  const { recordings, importState, warnings } = useWorkspace.getState().study;
  expect(recordings[0]).toMatchObject({ reference: { text: 'ra b' }, metadata: { category: 'sales' } });
  expect(importState!.files.map(({ path }) => path)).toEqual([
    'about.csv',
    'ref/b.txt',
    'x/b.txt',
    'a_x.txt',
    'a (1).txt',
  ]);
  expect(warnings).toEqual([]);
});

test('transcripts with unrelated names are paired by text once the proposal is accepted', async () => {
  const [first, second] = ['the copper kettle sang at dawn', 'seven otters borrowed my ladder'];
  await dropFiles({
    'ref/kitchen.txt': first,
    'ref/river.txt': second,
    'x/9f3a.txt': second,
    'x/c07e.txt': `${first} today`,
  });
  expect(useWorkspace.getState().study.engines).toEqual([]);
  await clickButton('Pair all 2 by text');
  await waitFor(() =>
    expect(getOutline()).toEqual(['x', `kitchen: ${first} | ${first} today`, `river: ${second} | ${second}`]),
  );
});

test('every text column is offered as the reference', async () => {
  await dropFiles({
    't.csv': 'id,Testo,Alfa,Beta\n1,we sold ten red kites,we told ten red kites,quite other words were said\n',
  });
  for (const name of ['Alfa', 'Beta']) expect((await screen.findAllByRole('button', { name }))[0]).toBeVisible();
  await user.click(screen.getAllByRole('button', { name: 'Testo' })[0]!);
  await waitFor(() => expect(getOutline()[1]).toMatch(/^1: we sold ten red kites \| we told/));
});

test('a file per speaker is read again, and removed, together with the others', async () => {
  const formatCue = (start: number, text: string) => `00:00:0${start},000 --> 00:00:0${start + 1},000\n${text}\n`;
  await dropFiles({
    'ref/a_agent.srt': formatCue(0, 'hello'),
    'ref/a_caller.srt': formatCue(2, 'hi'),
    'x/a.txt': 'xa',
  });
  const report = useWorkspace.getState().study.importState!.files[1]!;
  act(() => reimportFiles([{ report, file: getSourceFile(report)! }], { encoding: 'utf-8' }));
  await waitFor(() => expect(getLastNotice()).toBe('Read ref/a_caller.srt again.'));
  expect(getOutline()).toEqual(['x', 'a: hello hi | xa']);
  act(() => removeFile(report.path));
  await waitFor(() => expect(useWorkspace.getState().study.importState!.files).toHaveLength(1));
});
