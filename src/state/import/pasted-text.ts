import { showNotice } from '../notices';
import { useWorkspace } from '../workspace';
import { enqueueImportTask } from './import-queue';
import { NO_EXISTING_NAMES, pairFilesInWorker, parseFilesInWorkers, unpackImportResult } from './parse-files';
import { setPasteBoxTranscript } from './paste-boxes';

function getPasteBoxText(engineIndex: number | null): string | undefined {
  const recording = useWorkspace.getState().study.recordings[0];
  return (engineIndex === null ? recording?.reference : recording?.hypotheses[engineIndex])?.text;
}

/**
 * Replaces `text` in its paste box with its words if it is one transcript in a known format, such as captions or timed
 * turns. That is a separate edit, so Undo restores `text`. `engineIndex` is null for the reference.
 */
export function parsePastedText(engineIndex: number | null, text: string): void {
  void enqueueImportTask('Reading the pasted text', async (taskContext) => {
    const chunks = await parseFilesInWorkers([{ path: 'pasted text', blob: new Blob([text]) }], taskContext);
    const result = await pairFilesInWorker(chunks, NO_EXISTING_NAMES, taskContext);
    if (result.kind !== 'files') return;
    const { tables, reports } = await unpackImportResult(result, taskContext.signal);
    const [transcript, ...otherTranscripts] = tables.flatMap(({ rows }) => rows.flatMap((row) => row.transcripts));
    const { format = 'Text' } = reports[0]!;
    if (!transcript?.text || otherTranscripts.length > 0 || format === 'Text' || format === 'Kaldi text') return;
    if (getPasteBoxText(engineIndex) !== text) return;
    setPasteBoxTranscript(engineIndex, transcript, 'the pasted text');
    showNotice({
      topic: 'import',
      text: `Read as ${format}: only the words are scored. Undo restores what you pasted.`,
    });
  });
}
