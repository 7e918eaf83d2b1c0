import { useId, useState, type ReactNode } from 'react';
import { parseAmount, type AmountKind } from '../../core/scorecard/amounts';
import styles from './vendors.module.css';

interface AmountFieldProps {
  label: string;
  value: number | null;
  onChange: (value: number | null) => void;
  /** The display multiplier, such as 100 for a percentage. */
  scale?: number;
  kind?: AmountKind;
  /** The largest valid number, as displayed. */
  max?: number;
  id?: string;
}

/**
 * A text input, because a number input drops the comma of "1,44" and yields 144. Non-numeric text is treated as blank.
 */
export function AmountField({
  label,
  value,
  onChange,
  scale = 1,
  kind,
  max = Infinity,
  id,
}: AmountFieldProps): ReactNode {
  const problemId = useId();
  const [inputState, setInputState] = useState<{ text: string; value: number | null; problem?: string }>();
  // What was typed stays until something else, such as Undo, changes the value.
  const draft = inputState?.value === value ? inputState : undefined;

  function handleChange(text: string): void {
    const amount = parseAmount(text, kind);
    const parsed = (amount.value ?? 0) > max ? { value: null, problem: `Write ${max} or less` } : amount;
    const nextValue = parsed.value === null ? null : parsed.value / scale;
    setInputState({ text, value: nextValue, problem: parsed.problem });
    if (nextValue !== value) onChange(nextValue);
  }

  return (
    <span className={styles.amount}>
      <input
        id={id}
        inputMode="decimal"
        autoComplete="off"
        aria-label={label}
        aria-invalid={draft?.problem !== undefined}
        aria-describedby={draft?.problem && problemId}
        value={draft?.text ?? (value === null ? '' : String(Number((value * scale).toPrecision(12))))}
        onChange={(event) => handleChange(event.target.value)}
      />
      {draft?.problem && (
        <span id={problemId} role="status" className="small">
          {draft.problem}
        </span>
      )}
    </span>
  );
}
