import { useEffect, useRef, useState, type ReactNode } from 'react';
import { replaceTranscriptText } from '../../../core/import/edit-text';
import { saveTranscript } from '../../../state/import/study-changes';
import { useDebouncedEdit } from '../../controls/use-debounced-edit';
import styles from '../Dialogs.module.css';
import type { GridCell } from './grid-model';

/** Saves at every pause in the typing, and when the dialog or the page closes. */
export function TranscriptEditor({ cell: { id, role, transcript } }: { cell: GridCell }): ReactNode {
  const [text, setText] = useState(transcript?.text ?? '');
  const savedRef = useRef(transcript);
  const textAreaRef = useRef<HTMLTextAreaElement>(null);
  const { schedule } = useDebouncedEdit();
  useEffect(() => textAreaRef.current?.focus(), []);

  function commitText(typedText: string): void {
    const previousTranscript = savedRef.current;
    if (typedText === (previousTranscript?.text ?? '')) return;
    const transcript = replaceTranscriptText(previousTranscript ?? { text: '' }, typedText);
    if (saveTranscript(id, role, previousTranscript, transcript)) savedRef.current = transcript;
  }

  return (
    <textarea
      ref={textAreaRef}
      aria-label="Text of the transcript"
      dir="auto"
      spellCheck={false}
      className={styles.editor}
      value={text}
      onChange={({ target: { value } }) => {
        setText(value);
        schedule(() => commitText(value));
      }}
    />
  );
}
