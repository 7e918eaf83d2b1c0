import { Fragment, useId, type ReactNode } from 'react';
import type { TextFieldSummary, TierSummary } from '../../../core/model/read-options';
import type { ColumnRole, FileReport } from '../../../core/model/import-state';
import { Checkbox, Select, type SelectOption } from '../../controls/fields';
import styles from '../Dialogs.module.css';

const COLUMN_CHOICES: SelectOption<ColumnRole>[] = [
  { value: 'id', label: 'Recording id' },
  { value: 'reference', label: 'Reference' },
  { value: 'engine', label: 'An engine’s transcript' },
  { value: 'engineName', label: 'Engine names' },
  { value: 'metadata', label: 'Metadata' },
  { value: 'unused', label: 'Not used' },
];

const UNIQUE_ROLES: ColumnRole[] = ['id', 'reference', 'engineName'];

interface ColumnFieldsProps {
  columns: NonNullable<FileReport['columns']>;
  selectedRoles: ColumnRole[] | undefined;
  onChange: (roles: ColumnRole[]) => void;
}

export function ColumnFields({ columns, selectedRoles, onChange }: ColumnFieldsProps): ReactNode {
  const roles = selectedRoles ?? columns.map(({ role }) => role);
  function assignRole(columnIndex: number, role: ColumnRole): void {
    // For a unique role, the column that currently has it swaps roles with this one.
    const currentColumnIndex = UNIQUE_ROLES.includes(role) ? roles.indexOf(role) : -1;
    onChange(
      (currentColumnIndex < 0 ? roles : roles.with(currentColumnIndex, roles[columnIndex]!)).with(columnIndex, role),
    );
  }
  return (
    <div className={`stack ${styles.group}`}>
      <h3>Columns</h3>
      <div className={`${styles.facts} ${styles.columns}`}>
        {columns.map(({ name, sample }, columnIndex) => (
          <Fragment key={name}>
            <bdi>{name}</bdi>
            <Select
              hideLabel
              label={`Column ${name}`}
              value={roles[columnIndex]}
              choices={COLUMN_CHOICES}
              onChange={(role) => assignRole(columnIndex, role)}
            />
            <bdi className={styles.sample}>{sample}</bdi>
          </Fragment>
        ))}
      </div>
    </div>
  );
}

interface TierFieldsProps {
  tiers: TierSummary[];
  selectedNames: string[] | undefined;
  onChange: (names: string[]) => void;
}

export function TierFields({ tiers, selectedNames, onChange }: TierFieldsProps): ReactNode {
  const names = selectedNames ?? tiers.filter((tier) => tier.isSelected).map(({ name }) => name);
  return (
    <div className={`stack ${styles.group}`}>
      <h3>Tiers that hold the speech</h3>
      <div className={styles.facts}>
        {tiers.map(({ name, sample }) => (
          <Fragment key={name}>
            <Checkbox
              checked={names.includes(name)}
              onChange={(isChecked) => onChange(isChecked ? [...names, name] : names.filter((other) => other !== name))}
            >
              <bdi>{name || '(unnamed)'}</bdi>
            </Checkbox>
            <bdi className={styles.sample}>{sample || '(empty)'}</bdi>
          </Fragment>
        ))}
      </div>
    </div>
  );
}

interface TextFieldChoiceProps {
  fields: TextFieldSummary[];
  selectedPath: string | undefined;
  onChange: (path: string) => void;
}

export function TextFieldChoice({ fields, selectedPath, onChange }: TextFieldChoiceProps): ReactNode {
  const groupId = useId();
  return (
    <div role="radiogroup" aria-labelledby={groupId} className={`stack ${styles.group}`}>
      <h3 id={groupId}>Which field holds the transcript?</h3>
      <div className={styles.facts}>
        {fields.map(({ path, sample }) => (
          <Fragment key={path}>
            <label className="row">
              <input type="radio" name={groupId} checked={path === selectedPath} onChange={() => onChange(path)} />
              <bdi>{path}</bdi>
            </label>
            <bdi className={styles.sample}>{sample}</bdi>
          </Fragment>
        ))}
      </div>
    </div>
  );
}
