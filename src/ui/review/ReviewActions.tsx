import { Equal, EyeOff, MessageSquarePlus, PencilLine } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { getAlignedWords, type AlignedTextRange } from '../../core/review/aligned-text-range';
import type { Plan } from '../../core/comparison/plan';
import { Button, IconButton } from '../controls/Button';
import { useShortcuts } from '../controls/use-shortcuts';
import { CorrectionDialog } from './CorrectionDialog';
import { EquivalenceDialog, getEquivalenceActionLabel } from './EquivalenceDialog';
import { NewNoteDialog } from './NoteDialog';
import { AnnotationList } from './AnnotationList';
import styles from './review.module.css';

export interface ReviewActionsProps {
  /** The plan that `alignedRange` refers to. */
  plan: Plan;
  alignedRange: AlignedTextRange;
  /** False for a hit, which has no "Treat as equal" action. */
  isError: boolean;
  /** Binds = (treat as equal), c (correct) and t (tag). Set it on at most one instance per page. */
  shortcuts?: boolean;
}

type ShortcutKey = '=' | 'c' | 't';

/** The three review actions, as labeled buttons or, with `compact`, as icons. */
export function ReviewButtons({
  plan,
  alignedRange,
  isError,
  shortcuts,
  compact,
}: ReviewActionsProps & { compact?: boolean }): ReactNode {
  // An open dialog retains its plan and range when new results arrive.
  const [openDialog, setOpenDialog] = useState<{ key: ShortcutKey; plan: Plan; alignedRange: AlignedTextRange } | null>(
    null,
  );
  const pair = getAlignedWords(plan, alignedRange);
  const actions = [
    ...(isError
      ? [
          {
            key: '=' as const,
            label: getEquivalenceActionLabel(pair),
            icon: pair.referenceText && pair.hypothesisText ? Equal : EyeOff,
          },
        ]
      : []),
    { key: 'c' as const, label: 'Correct reference', icon: PencilLine },
    { key: 't' as const, label: 'Tag or comment', icon: MessageSquarePlus },
  ];
  const createOpenHandler = (key: ShortcutKey) => () => setOpenDialog({ key, plan, alignedRange });
  const closeDialog = (): void => setOpenDialog(null);
  useShortcuts(shortcuts ? Object.fromEntries(actions.map(({ key }) => [key, createOpenHandler(key)])) : {});

  return (
    <div className={compact ? styles.icons : `row ${styles.actions}`}>
      {actions.map(({ key, label, icon }) =>
        compact ? (
          <IconButton key={key} icon={icon} label={label} onClick={createOpenHandler(key)} />
        ) : (
          <Button
            key={key}
            icon={icon}
            aria-keyshortcuts={shortcuts ? key : undefined}
            onClick={createOpenHandler(key)}
          >
            {label}
          </Button>
        ),
      )}
      {openDialog?.key === '=' && (
        <EquivalenceDialog
          plan={openDialog.plan}
          pair={getAlignedWords(openDialog.plan, openDialog.alignedRange)}
          onClose={closeDialog}
        />
      )}
      {openDialog?.key === 'c' && (
        <CorrectionDialog plan={openDialog.plan} alignedRange={openDialog.alignedRange} onClose={closeDialog} />
      )}
      {openDialog?.key === 't' && (
        <NewNoteDialog plan={openDialog.plan} alignedRange={openDialog.alignedRange} onClose={closeDialog} />
      )}
    </div>
  );
}

/** The review actions for `alignedRange`, and its existing annotations. */
export function ReviewActions(props: ReviewActionsProps): ReactNode {
  return (
    <>
      <ReviewButtons {...props} />
      <AnnotationList plan={props.plan} alignedRange={props.alignedRange} />
    </>
  );
}
