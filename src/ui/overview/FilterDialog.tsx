import { rollups } from 'd3-array';
import { useMemo, useState, type ReactNode } from 'react';
import { selectRecordings } from '../../core/comparison/selection';
import { getGroupKey, getGroupLabels } from '../../core/model/metadata-groups';
import type { Recording } from '../../core/model/study';
import type { Settings } from '../../core/model/settings';
import { formatQuantity, formatCount, formatList } from '../../core/utils/format';
import { changeSettings, useWorkspace } from '../../state/workspace';
import { Button } from '../controls/Button';
import { Callout } from '../controls/Callout';
import { Dialog } from '../controls/Dialog';
import { Checkbox, Select } from '../controls/fields';
import styles from './Tables.module.css';

const MAX_VISIBLE_VALUES = 200;

interface FilterDialogProps {
  recordings: Recording[];
  columns: string[];
  onClose: () => void;
}

export function FilterDialog({ recordings, columns, onClose }: FilterDialogProps): ReactNode {
  const appliedFilters = useWorkspace(({ settings }) => settings.filters);
  // Filters that select no recording stay in the dialog, so that the user can go on to ones that do.
  const [unappliedFilters, setUnappliedFilters] = useState<Settings['filters'] | null>(null);
  const filters = unappliedFilters ?? appliedFilters;
  const [column, setColumn] = useState(columns.find((name) => name === filters[0]?.column) ?? columns[0]!);
  const [search, setSearch] = useState('');
  const values = useMemo(
    () =>
      rollups(
        getGroupLabels(recordings, column),
        (members) => members.length,
        (label) => label,
      ).sort((a, b) => b[1] - a[1]),
    [recordings, column],
  );
  const matchingValues = values.filter(([value]) => value.toLowerCase().includes(search.toLowerCase()));
  const checkedValues = filters.find((filter) => filter.column === column)?.values ?? [];
  const tickedKeys = new Set(checkedValues.map(getGroupKey));

  function toggleValue(value: string, isChecked: boolean): void {
    const nextValues = isChecked
      ? [...checkedValues, value]
      : checkedValues.filter((other) => getGroupKey(other) !== getGroupKey(value));
    const otherFilters = filters.filter((filter) => filter.column !== column);
    const nextFilters = nextValues.length > 0 ? [...otherFilters, { column, values: nextValues }] : otherFilters;
    const { study, settings } = useWorkspace.getState();
    const selection = selectRecordings(study, { ...settings, filters: nextFilters, segmentation: 'given' });
    const isEmpty = selection.recordings.length === 0;
    setUnappliedFilters(isEmpty ? nextFilters : null);
    if (!isEmpty) changeSettings('filtering', { filters: nextFilters });
  }

  return (
    <Dialog
      title="Score only some recordings"
      onClose={onClose}
      actions={
        <Button variant="primary" onClick={onClose}>
          Done
        </Button>
      }
    >
      <div className="row">
        <Select
          label="Column"
          value={column}
          choices={columns.map((name) => ({ value: name, label: name }))}
          onChange={setColumn}
        />
        <input
          type="search"
          aria-label="Find a value"
          placeholder="Find a value"
          value={search}
          onChange={({ target }) => setSearch(target.value)}
        />
      </div>
      <p className="muted">Tick the values to keep. With none ticked, all are kept.</p>
      <div className={styles.values}>
        {matchingValues.slice(0, MAX_VISIBLE_VALUES).map(([value, count]) => (
          <Checkbox
            key={value}
            checked={tickedKeys.has(getGroupKey(value))}
            onChange={(isChecked) => toggleValue(value, isChecked)}
          >
            <bdi>{value || '(blank)'}</bdi> <span className="muted">{formatCount(count)}</span>
          </Checkbox>
        ))}
      </div>
      {unappliedFilters && (
        <Callout tone="warning">
          No recording that can be scored matches the values ticked under{' '}
          <bdi>{formatList(unappliedFilters.map((filter) => filter.column))}</bdi>, so this choice is not applied. Tick
          another value, or untick one.
        </Callout>
      )}
      {matchingValues.length > MAX_VISIBLE_VALUES && (
        <p className="muted">
          Search to find the {formatQuantity(matchingValues.length - MAX_VISIBLE_VALUES, 'rarer value')}.
        </p>
      )}
    </Dialog>
  );
}
