import type { ReactNode } from 'react';
import type { ChangeStatus } from '../../core/analysis/compare/critical-changes';
import { formatCount } from '../../core/utils/format';
import { SegmentedControl } from '../controls/fields';
import { findChoice, useCompareState } from './compare-state';

const STATUS_CHOICES: { value: ChangeStatus; label: string }[] = [
  { value: 'new', label: 'Newly wrong' },
  { value: 'fixed', label: 'Fixed' },
  { value: 'shared', label: 'Wrong in both' },
];

export function useChangeStatus(): ChangeStatus {
  return findChoice(STATUS_CHOICES, useCompareState().status).value;
}

export function StatusControl({ getCount }: { getCount: (status: ChangeStatus) => number }): ReactNode {
  return (
    <SegmentedControl
      label="Change"
      value={useChangeStatus()}
      choices={STATUS_CHOICES.map(({ value, label }) => ({
        value,
        label: `${label} (${formatCount(getCount(value))})`,
      }))}
      onChange={(status) => useCompareState.setState({ status, word: '' })}
    />
  );
}
