import { useId, type ComponentProps, type ReactNode } from 'react';
import { joinClassNames } from './class-names';
import styles from './fields.module.css';
import { useCenteredChild } from './use-centered-child';

export interface SelectOption<Value extends string> {
  value: Value;
  label: string;
}

interface ChoiceProps<Value extends string> {
  label: string;
  value: Value | undefined;
  choices: readonly SelectOption<Value>[];
  onChange: (value: Value) => void;
}

/** Takes its accessible name from `label` alone, not from the selected option. */
export function Select<Value extends string>({
  label,
  value,
  choices,
  onChange,
  hideLabel,
}: ChoiceProps<Value> & { hideLabel?: boolean }): ReactNode {
  const id = useId();
  return (
    <span className={styles.field}>
      <label htmlFor={id} className={hideLabel ? 'visually-hidden' : 'muted'}>
        {label}
      </label>
      <select id={id} value={value} onChange={(event) => onChange(event.target.value as Value)}>
        {choices.map((choice) => (
          <option key={choice.value} value={choice.value}>
            {choice.label}
          </option>
        ))}
      </select>
    </span>
  );
}

/** A few exclusive choices, side by side. They scroll if they do not fit. */
export function SegmentedControl<Value extends string>({
  label,
  value,
  choices,
  onChange,
}: ChoiceProps<Value>): ReactNode {
  const name = useId();
  const groupRef = useCenteredChild<HTMLDivElement>('label:has(:checked)', value);
  return (
    <div
      ref={groupRef}
      role="radiogroup"
      aria-label={label}
      className={joinClassNames('scroll-shadows', styles.segmented)}
    >
      {choices.map((choice) => (
        <label key={choice.value}>
          <input type="radio" name={name} checked={choice.value === value} onChange={() => onChange(choice.value)} />
          {choice.label}
        </label>
      ))}
    </div>
  );
}

interface CheckboxProps extends Omit<ComponentProps<'input'>, 'onChange'> {
  checked: boolean;
  onChange: (checked: boolean) => void;
}

export function Checkbox({ children, onChange, className, ...inputProps }: CheckboxProps): ReactNode {
  return (
    <label className={joinClassNames(styles.checkbox, className)}>
      <input type="checkbox" onChange={(event) => onChange(event.target.checked)} {...inputProps} />
      {children}
    </label>
  );
}
