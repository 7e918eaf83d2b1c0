import { X } from 'lucide-react';
import { useId, useState, type ReactNode } from 'react';
import type { Study, Transcript } from '../../core/model/study';
import { replaceTranscriptText } from '../../core/import/edit-text';
import { withImporter } from '../../state/import/lazy-importer';
import { setPasteBoxTranscript, removePasteBox, renamePasteBox } from '../../state/import/paste-boxes';
import { showNotice } from '../../state/notices';
import { IconButton } from '../controls/Button';
import { getSingleDroppedFile } from './dropped-files';
import styles from './Paste.module.css';
import { EngineMarker } from '../controls/EngineName';

/** Text with times, columns or markup. Other text is not sent to the importer, which the first screen does not load. */
const STRUCTURED_TEXT = /\d:\d\d|\t|^\s*[{<@]/;

interface PasteBoxProps {
  engineIndex: number | null;
  label: string;
  placeholder: string;
  transcript: Transcript | null;
  /** Rendered beside the label. */
  children: ReactNode;
}

function PasteBox({ engineIndex, label, placeholder, transcript, children }: PasteBoxProps): ReactNode {
  const id = useId();
  return (
    <div className={styles.box}>
      <div className={styles.boxHeading}>
        <label htmlFor={id}>{label}</label>
        {children}
      </div>
      <textarea
        id={id}
        dir="auto"
        // Some browsers send what is spell-checked to a server.
        spellCheck={false}
        autoCapitalize="off"
        autoComplete="off"
        placeholder={placeholder}
        value={transcript?.text ?? ''}
        onChange={({ target }) =>
          setPasteBoxTranscript(engineIndex, replaceTranscriptText(transcript ?? { text: '' }, target.value))
        }
        onPaste={({ clipboardData, currentTarget: { selectionStart, selectionEnd, value } }) => {
          const text = clipboardData.getData('text/plain').replace(/\r\n?/g, '\n');
          if (selectionEnd - selectionStart === value.length && STRUCTURED_TEXT.test(text))
            // If the module cannot be loaded, the text stays as it was pasted.
            import('../../state/import/pasted-text').then(
              ({ parsePastedText }) => parsePastedText(engineIndex, text),
              () => {},
            );
        }}
        onDrop={(event) => {
          const file = getSingleDroppedFile(event.dataTransfer);
          if (!file) return;
          event.preventDefault();
          withImporter(({ importSingleTranscript }) =>
            importSingleTranscript(file, (parsedTranscript) =>
              setPasteBoxTranscript(engineIndex, parsedTranscript, file.path),
            ),
          );
        }}
      />
    </div>
  );
}

function EngineNameField({ study, engineIndex }: { study: Study; engineIndex: number }): ReactNode {
  const { name } = study.engines[engineIndex]!;
  const [draft, setDraft] = useState<string | null>(null);
  function commitDraft(): void {
    const newName = draft?.trim();
    setDraft(null);
    if (!newName || newName === name) return;
    if (study.engines.some((engine) => engine.name === newName))
      showNotice({ text: `Another engine is already called ${newName}.` });
    else renamePasteBox(name, newName);
  }
  return (
    <span className={styles.name}>
      <span className={styles.marker}>
        <EngineMarker index={engineIndex} />
      </span>
      <input
        aria-label={`Name of engine ${engineIndex + 1}`}
        title="Rename this engine"
        dir="auto"
        spellCheck={false}
        value={draft ?? name}
        onChange={({ target }) => setDraft(target.value)}
        onBlur={commitDraft}
        onKeyDown={({ key }) => (key === 'Enter' ? commitDraft() : key === 'Escape' && setDraft(null))}
      />
    </span>
  );
}

export function PasteBoxes({ study }: { study: Study }): ReactNode {
  const { reference, hypotheses } = study.recordings[0]!;
  const lastEngineIndex = study.engines.length - 1;
  return (
    <div className={styles.boxes} data-columns={lastEngineIndex === 0 || lastEngineIndex === 2 ? 2 : 3}>
      <PasteBox
        engineIndex={null}
        label="Reference"
        placeholder="Paste or type what was really said"
        transcript={reference}
      >
        <span className="muted">what was said</span>
      </PasteBox>
      {study.engines.map(({ name }, engineIndex) => (
        <PasteBox
          key={engineIndex}
          engineIndex={engineIndex}
          label={engineIndex === 0 ? 'Hypothesis' : `Hypothesis ${engineIndex + 1}`}
          placeholder="Paste or type what the engine heard"
          transcript={hypotheses[engineIndex] ?? null}
        >
          <EngineNameField study={study} engineIndex={engineIndex} />
          {lastEngineIndex > 0 && (
            <IconButton icon={X} label={`Remove ${name}`} onClick={() => removePasteBox(engineIndex, name)} />
          )}
        </PasteBox>
      ))}
    </div>
  );
}
