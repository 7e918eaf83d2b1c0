import { Download, Lock, Quote } from 'lucide-react';
import { useEffect, useId, useRef, useState, type ReactNode } from 'react';
import { getErrorMessage } from '../../core/utils/input-error';
import type { Scores } from '../../core/metrics/scores';
import { EXPORT_FORMATS, getExportFormat } from '../../core/export/registry';
import type { ExportOptions } from '../../core/export/export-context';
import { showNotice } from '../../state/notices';
import { useResults, type ScoringState } from '../../state/results';
import { Button } from '../controls/Button';
import { Callout } from '../controls/Callout';
import { Dialog } from '../controls/Dialog';
import { downloadFile } from '../controls/download';
import styles from './export.module.css';
import { FormatOptions } from './FormatOptions';
import { createExportFile } from './create-export-file';

/** Returns why export is unavailable, or null. Stale scores do not match the displayed settings. */
function getUnavailableReason({ scores, isStale, progress }: ScoringState): string | null {
  if (isStale && progress) return 'Scoring is under way. You can export in a moment.';
  if (isStale) return 'Scoring did not finish, so there is nothing to export.';
  if (!scores || scores.plan.recordings.length === 0 || scores.plan.engines.length === 0)
    return 'There is nothing to export yet. Add a reference and an engine’s transcript.';
  return null;
}

const STOPPED_MESSAGE = 'The export was stopped. No file was made.';

export default function ExportDialog({ onClose }: { onClose: () => void }): ReactNode {
  const groupName = useId();
  const downloadButton = useRef<HTMLButtonElement>(null);
  const unavailableReason = useResults(getUnavailableReason);
  const [format, setFormat] = useState(getExportFormat('html'));
  const [options, setOptions] = useState<ExportOptions>({ table: 'engines' });
  const [activeExport, setActiveExport] = useState<AbortController | null>(null);
  const [outcome, setOutcome] = useState<{ status?: string; error?: string }>({});
  useEffect(() => () => activeExport?.abort(), [activeExport]);

  async function exportScores(scores: Scores): Promise<void> {
    const abortController = new AbortController();
    setActiveExport(abortController);
    setOutcome({});
    try {
      const file = await createExportFile(format, options, scores, abortController.signal);
      downloadFile(file.name, file, file.type);
      setOutcome({ status: `Downloaded ${file.name}` });
    } catch (error) {
      if (abortController.signal.aborted) return;
      setOutcome({ error: getErrorMessage(error) });
    }
    setActiveExport(null);
  }

  function stopExport(): void {
    setActiveExport(null);
    setOutcome({ status: STOPPED_MESSAGE });
    downloadButton.current?.focus();
  }

  function closeDialog(): void {
    if (activeExport) showNotice({ text: STOPPED_MESSAGE });
    onClose();
  }

  const quotesTranscripts = format.mayQuote(options);
  return (
    <Dialog
      title="Export"
      onClose={closeDialog}
      actions={
        <>
          <p role="status" className={styles.status}>
            {activeExport && <progress aria-label="Making the file" />}
            {activeExport ? 'Making the file…' : outcome.status}
          </p>
          {activeExport && <Button onClick={stopExport}>Stop</Button>}
          {/* Never turns into Stop, which a double click would press. `aria-disabled` keeps the keyboard focus. */}
          <Button
            ref={downloadButton}
            variant="primary"
            icon={Download}
            disabled={!activeExport && unavailableReason !== null}
            aria-disabled={activeExport !== null}
            className={styles.download}
            onClick={({ detail: clickCount }) =>
              !activeExport && clickCount < 2 && void exportScores(useResults.getState().scores!)
            }
          >
            Download
          </Button>
        </>
      }
    >
      {unavailableReason && <Callout>{unavailableReason}</Callout>}
      {outcome.error && <Callout tone="error">The file could not be made: {outcome.error}</Callout>}
      <fieldset role="radiogroup" aria-label="Format" disabled={activeExport !== null} className={styles.formats}>
        {EXPORT_FORMATS.map(
          (choice) =>
            choice.dialogEntry && (
              <label key={choice.id}>
                <input type="radio" name={groupName} checked={choice === format} onChange={() => setFormat(choice)} />
                <b>{choice.dialogEntry.name}</b> <span className="muted small">{choice.dialogEntry.description}</span>
              </label>
            ),
        )}
      </fieldset>
      <fieldset aria-label="Options" disabled={activeExport !== null} className={styles.options}>
        <FormatOptions
          format={format}
          options={options}
          onChange={(changes) => setOptions({ ...options, ...changes })}
        />
        <p className="muted small">
          {quotesTranscripts ? <Quote aria-hidden /> : <Lock aria-hidden />}
          {quotesTranscripts
            ? 'This file may hold words of the transcripts.'
            : 'This file names engines and recordings, but quotes no transcript.'}
        </p>
      </fieldset>
    </Dialog>
  );
}
