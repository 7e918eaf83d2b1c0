import { useState, type ReactNode } from 'react';
import type { WordPair } from '../../core/comparison/error-classes/splits';
import type { ReviewNote } from '../../core/model/review';
import { addNote, parseTags, updateNote, countTags, type NoteContent } from '../../core/review/notes';
import { toTranscriptSelection } from '../../core/review/plan-annotations';
import { getAlignedWords, type AlignedTextRange } from '../../core/review/aligned-text-range';
import type { Plan } from '../../core/comparison/plan';
import type { Study } from '../../core/model/study';
import { truncateText } from '../../core/utils/format';
import { useWorkspace } from '../../state/workspace';
import { Button } from '../controls/Button';
import { changeStudy } from './actions';
import { WordChange } from './WordChange';
import { FormDialog, submitOnEnter } from './FormDialog';
import styles from './review.module.css';

const DEFAULT_TAGS = ['changes meaning', 'harmless', 'accent', 'noise', 'check audio'];
const MAX_SUGGESTED_TAGS = 10;

interface NoteFormProps {
  pair: WordPair;
  initialContent?: NoteContent;
  saveNote: (study: Study, content: NoteContent) => Study;
  onClose: () => void;
}

function NoteForm({
  pair: { referenceText, hypothesisText },
  initialContent,
  saveNote,
  onClose,
}: NoteFormProps): ReactNode {
  const study = useWorkspace((workspace) => workspace.study);
  const [tagsText, setTagsText] = useState(initialContent?.tags.join(', ') ?? '');
  const [comment, setComment] = useState(initialContent?.comment ?? '');
  const tags = parseTags(tagsText);
  const suggestedTags = [...new Set([...countTags(study).map(([tag]) => tag), ...DEFAULT_TAGS])].slice(
    0,
    MAX_SUGGESTED_TAGS,
  );
  const toggleTag = (tag: string): void =>
    setTagsText((tags.includes(tag) ? tags.filter((other) => other !== tag) : [...tags, tag]).join(', '));

  return (
    <FormDialog
      title="Tag or comment"
      submitLabel="Save note"
      disabled={tags.length === 0 && comment.trim() === ''}
      onSubmit={() =>
        changeStudy(
          'writing a note',
          (currentStudy) => saveNote(currentStudy, { tags, comment: comment.trim() }),
          'The note was saved.',
        )
      }
      onClose={onClose}
    >
      <p className={`${styles.words} ${styles.quote}`}>
        {referenceText === hypothesisText ? (
          <bdi>{referenceText}</bdi>
        ) : (
          <WordChange
            referenceText={truncateText(referenceText, 160)}
            hypothesisText={truncateText(hypothesisText, 160)}
          />
        )}
      </p>
      <label className={styles.field}>
        Tags, separated by commas
        <input dir="auto" value={tagsText} onChange={(event) => setTagsText(event.target.value)} />
      </label>
      <div className={`row small ${styles.actions}`}>
        {suggestedTags.map((tag) => (
          <Button key={tag} aria-pressed={tags.includes(tag)} onClick={() => toggleTag(tag)}>
            <bdi>{tag}</bdi>
          </Button>
        ))}
      </div>
      <label className={styles.field}>
        Comment
        <textarea
          rows={3}
          dir="auto"
          value={comment}
          onChange={(event) => setComment(event.target.value)}
          onKeyDown={submitOnEnter}
        />
      </label>
    </FormDialog>
  );
}

export function NewNoteDialog({
  plan,
  alignedRange,
  onClose,
}: {
  plan: Plan;
  alignedRange: AlignedTextRange;
  onClose: () => void;
}): ReactNode {
  const pair = getAlignedWords(plan, alignedRange);
  const saveNote = (study: Study, content: NoteContent): Study => {
    const passage = pair.referenceText
      ? toTranscriptSelection(plan, alignedRange.recording, 'reference', alignedRange.reference)
      : toTranscriptSelection(plan, alignedRange.recording, alignedRange.engine, alignedRange.hypothesis);
    return addNote(study, passage, {
      engine: plan.engines[alignedRange.engine]!.name,
      referenceText: pair.referenceText,
      hypothesisText: pair.hypothesisText,
      ...content,
    });
  };
  return <NoteForm pair={pair} saveNote={saveNote} onClose={onClose} />;
}

export function EditNoteDialog({ note, onClose }: { note: ReviewNote; onClose: () => void }): ReactNode {
  return (
    <NoteForm
      pair={note}
      initialContent={note}
      saveNote={(study, content) => updateNote(study, note.id, content)}
      onClose={onClose}
    />
  );
}
