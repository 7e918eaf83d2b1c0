import { FolderInput } from 'lucide-react';
import type { ReactNode } from 'react';
import { ExampleButtons } from '../app/ExampleButtons';
import { FilePickers } from './FilePickers';
import styles from './Paste.module.css';

const EXAMPLE_LAYOUTS = [
  { name: 'A folder per engine', lines: ['reference/call1.txt', 'aws/call1.json', 'whisper/call1.srt'] },
  { name: 'Files named alike', lines: ['call1.ref.docx', 'call1_aws.json', 'call1_whisper.vtt'] },
  {
    name: 'A table',
    lines: ['id,reference,aws,whisper', '1,good day,good pay,good day', '2,thank you,thank you,sank you'],
  },
];

/** Under the boxes while they are empty. Once there are results it shrinks to a line below them. */
export function DropZone({ compact }: { compact: boolean }): ReactNode {
  if (compact) {
    return (
      <div className={`row ${styles.dropZone} ${styles.compact}`}>
        <span className="muted">Many recordings? Drop files, folders or a zip anywhere.</span>
        <div className="row">
          <FilePickers />
        </div>
        <ExampleButtons />
      </div>
    );
  }
  return (
    <>
      <section aria-label="Files" className={styles.dropZone}>
        <div className={styles.dropPrompt}>
          <FolderInput aria-hidden />
          <h2>Or drop files, folders or a zip anywhere</h2>
          <p className="muted">
            Text, Word, subtitles, spreadsheets, vendors’ JSON, Praat, ELAN, NIST and Kaldi files, mixed as you have
            them.
          </p>
          <div className="row">
            <FilePickers />
          </div>
        </div>
        <dl className={styles.layouts}>
          {EXAMPLE_LAYOUTS.map(({ name, lines }) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>
                <code>{lines.join('\n')}</code>
              </dd>
            </div>
          ))}
        </dl>
      </section>
      <div className={`row ${styles.examples}`}>
        <span className="muted">No transcripts at hand?</span>
        <ExampleButtons />
      </div>
    </>
  );
}
