import { useState, type ReactNode } from 'react';
import { parseName } from '../../core/review/labeling/scheme';
import { runLabelingAction } from '../../state/labeling';
import { Button, type ButtonProps } from '../controls/Button';

interface NameFormProps extends Pick<ButtonProps, 'variant'> {
  label: string;
  submitLabel: string;
  onSubmit: (name: string) => void;
}

export function NameForm({ label, submitLabel, variant, onSubmit }: NameFormProps): ReactNode {
  const [text, setText] = useState('');
  return (
    <form
      className="row"
      onSubmit={(event) => {
        event.preventDefault();
        void runLabelingAction(() => {
          onSubmit(parseName(text));
          setText('');
        });
      }}
    >
      <label className="row">
        <span className="muted">{label}</span>
        <input dir="auto" value={text} onChange={(event) => setText(event.target.value)} />
      </label>
      <Button type="submit" variant={variant} disabled={text.trim() === ''}>
        {submitLabel}
      </Button>
    </form>
  );
}
