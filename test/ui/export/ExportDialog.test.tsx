import { render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { beforeEach, expect, test, vi } from 'vitest';
import { wer } from '../../../src/core/metrics/wer';
import { useNotices } from '../../../src/state/notices';
import { useResults } from '../../../src/state/results';
import { useWorkspace } from '../../../src/state/workspace';
import { downloadFile } from '../../../src/ui/controls/download';
import ExportDialog from '../../../src/ui/export/ExportDialog';
import { createExportFile } from '../../../src/ui/export/create-export-file';
import { computeTestScores, createTestSettings, createTestStudy } from '../../support/studies';
import { openScoredStudy } from '../../support/workspace';

vi.mock('../../../src/ui/controls/download');
vi.mock('../../../src/ui/export/create-export-file', { spy: true });

const study = createTestStudy([['the quokka sat', 'the quagga sat']]);

async function downloadExport() {
  await userEvent.click(screen.getByRole('button', { name: 'Download' }));
  await screen.findByText(/^Downloaded/, {}, { timeout: 30_000 });
  const [name, file] = vi.mocked(downloadFile).mock.lastCall!;
  return { name, text: await (file as File).text() };
}

beforeEach(() => {
  vi.clearAllMocks();
  return openScoredStudy(study);
});

test('the report quotes the transcripts only when asked, under the study’s latest name', async () => {
  useWorkspace.setState({ study: { ...study, name: 'Q3 / calls' } });
  render(<ExportDialog onClose={() => {}} />);
  const unquotedReport = await downloadExport();
  expect(unquotedReport.name).toBe('Q3_calls-report.html');
  expect(unquotedReport.text).not.toContain('quokka');
  await userEvent.click(screen.getByRole('checkbox', { name: /^Quote the transcripts/ }));
  expect((await downloadExport()).text).toContain('quokka');
});

test('metrics that the page is still scoring are exported too', async () => {
  useResults.setState({ scores: await computeTestScores(study, createTestSettings(), [wer]) });
  render(<ExportDialog onClose={() => {}} />);
  await userEvent.click(screen.getByRole('radio', { name: /^CSV/ }));
  await userEvent.selectOptions(screen.getByRole('combobox', { name: 'Table' }), 'Recordings');
  expect(await downloadExport()).toEqual({ name: 'Test-recordings.csv', text: expect.stringContaining('rougeL') });
});

test('stale scores are not exported', () => {
  useResults.setState({ isStale: true, progress: { label: 'Scoring', fraction: 0 } });
  render(<ExportDialog onClose={() => {}} />);
  expect(screen.getByRole('button', { name: 'Download' })).toBeDisabled();
  expect(screen.getByText(/^Scoring is under way/)).toBeVisible();
});

/** Makes the next export wait until `finish` is called, and reject if it is aborted first. */
function deferExport() {
  const { promise, resolve, reject } = Promise.withResolvers<File>();
  vi.mocked(createExportFile).mockImplementationOnce((_format, _options, _scores, signal) => {
    signal.addEventListener('abort', () => reject(signal.reason));
    return promise;
  });
  return { finish: () => resolve(new File([], 'report.html')) };
}

test('further clicks on Download neither cancel nor repeat a running export', async () => {
  const { finish } = deferExport();
  render(<ExportDialog onClose={() => {}} />);
  const button = screen.getByRole('button', { name: 'Download' });
  await userEvent.dblClick(button);
  await userEvent.keyboard('{Enter}');
  finish();
  await screen.findByText('Downloaded report.html');
  expect(createExportFile).toHaveBeenCalledOnce();
  expect(downloadFile).toHaveBeenCalledOnce();
});

test('a double click downloads one file when the export ends between the clicks', async () => {
  deferExport().finish();
  render(<ExportDialog onClose={() => {}} />);
  await userEvent.dblClick(screen.getByRole('button', { name: 'Download' }));
  await screen.findByText('Downloaded report.html');
  expect(createExportFile).toHaveBeenCalledOnce();
});

test('Stop aborts the export and says so', async () => {
  deferExport();
  render(<ExportDialog onClose={() => {}} />);
  await userEvent.click(screen.getByRole('button', { name: 'Download' }));
  await userEvent.click(screen.getByRole('button', { name: 'Stop' }));
  expect(screen.getByRole('status')).toHaveTextContent('The export was stopped.');
  expect(vi.mocked(createExportFile).mock.lastCall![3].aborted).toBe(true);
  expect(screen.getByRole('button', { name: 'Download' })).toHaveFocus();
});

test('closing the dialog during an export says that it was stopped', async () => {
  deferExport();
  render(<ExportDialog onClose={() => {}} />);
  await userEvent.click(screen.getByRole('button', { name: 'Download' }));
  await userEvent.click(screen.getByRole('button', { name: 'Close' }));
  expect(useNotices.getState().notices).toMatchObject([{ text: expect.stringContaining('The export was stopped.') }]);
});
