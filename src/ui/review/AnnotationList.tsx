import { Pencil, Trash2, Undo2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { ReviewNote } from '../../core/model/review';
import { findAnnotationsAt } from '../../core/review/plan-annotations';
import type { AlignedTextRange } from '../../core/review/aligned-text-range';
import type { Plan } from '../../core/comparison/plan';
import { useWorkspace } from '../../state/workspace';
import { IconButton } from '../controls/Button';
import { deleteNote, formatQuotedWords, undoCorrection } from './actions';
import { EditNoteDialog } from './NoteDialog';
import styles from './review.module.css';

export function NoteText({ note: { tags, comment } }: { note: ReviewNote }): ReactNode {
  return (
    <span className={styles.note}>
      {tags.map((tag) => (
        <bdi key={tag} className={styles.tag}>
          {tag}
        </bdi>
      ))}{' '}
      <bdi>{comment}</bdi>
    </span>
  );
}

export function NoteButtons({ note }: { note: ReviewNote }): ReactNode {
  const [isEditing, setEditing] = useState(false);
  return (
    <div className={styles.icons}>
      <IconButton icon={Pencil} label="Edit note" onClick={() => setEditing(true)} />
      <IconButton icon={Trash2} label="Delete note" onClick={() => deleteNote(note.id)} />
      {isEditing && <EditNoteDialog note={note} onClose={() => setEditing(false)} />}
    </div>
  );
}

/** The corrections and notes that overlap `alignedRange`. */
export function AnnotationList({ plan, alignedRange }: { plan: Plan; alignedRange: AlignedTextRange }): ReactNode {
  const study = useWorkspace((workspace) => workspace.study);
  const { corrections, notes } = findAnnotationsAt(study, plan, alignedRange);
  if (corrections.length + notes.length === 0) return null;
  return (
    <ul aria-label="Corrections and notes here" className={styles.remarks}>
      {corrections.map(({ id, original }) => (
        <li key={id}>
          <span className={styles.note}>
            {original.text ? (
              <>
                Corrected from <bdi>{formatQuotedWords(original.text)}</bdi>
              </>
            ) : (
              'Added to the reference'
            )}
          </span>
          <IconButton icon={Undo2} label="Revert correction" onClick={() => undoCorrection(id)} />
        </li>
      ))}
      {notes.map((note) => (
        <li key={note.id}>
          {note.engine !== plan.engines[alignedRange.engine]!.name && <bdi className="muted">{note.engine}</bdi>}
          <NoteText note={note} />
          <NoteButtons note={note} />
        </li>
      ))}
    </ul>
  );
}
