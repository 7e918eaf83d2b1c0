import { useEffect, useId, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { getErrorMessage } from '../../core/utils/input-error';
import { Button } from '../controls/Button';
import { Callout } from '../controls/Callout';
import { Dialog } from '../controls/Dialog';

interface FormDialogProps {
  title: string;
  submitLabel: string;
  disabled?: boolean;
  /** If it throws, the dialog stays open with the message and all that was typed. */
  onSubmit: () => void;
  onClose: () => void;
  children: ReactNode;
}

/**
 * Submits a text area's form on Enter. Shift+Enter inserts a line break, and Enter during IME composition is ignored.
 */
export function submitOnEnter(event: KeyboardEvent<HTMLTextAreaElement>): void {
  if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing) return;
  event.preventDefault();
  event.currentTarget.form?.requestSubmit();
}

/** A dialog that initially focuses its first field, or else its submit button. */
export function FormDialog({ title, submitLabel, disabled, onSubmit, onClose, children }: FormDialogProps): ReactNode {
  const id = useId();
  const formRef = useRef<HTMLFormElement>(null);
  const submitButtonRef = useRef<HTMLButtonElement>(null);
  const [errorMessage, setErrorMessage] = useState<string | null>(null);

  useEffect(() => {
    const field = formRef.current?.querySelector<HTMLInputElement>('input, textarea');
    (field ?? submitButtonRef.current)?.focus();
    field?.select();
  }, []);

  function submitForm(): void {
    if (disabled) return;
    try {
      onSubmit();
      onClose();
    } catch (error) {
      setErrorMessage(getErrorMessage(error));
    }
  }

  return (
    <Dialog
      title={title}
      onClose={onClose}
      actions={
        <>
          <Button onClick={onClose}>Cancel</Button>
          <Button ref={submitButtonRef} variant="primary" type="submit" form={id} disabled={disabled}>
            {submitLabel}
          </Button>
        </>
      }
    >
      <form
        ref={formRef}
        id={id}
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          submitForm();
        }}
      >
        {children}
        {errorMessage !== null && <Callout tone="error">{errorMessage}</Callout>}
      </form>
    </Dialog>
  );
}
