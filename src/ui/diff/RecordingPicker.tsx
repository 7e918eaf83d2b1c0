import { ChevronLeft, ChevronRight, ListFilter } from 'lucide-react';
import { useDeferredValue, useMemo, useState, type ReactNode } from 'react';
import { computeRecordingValues, type Scores } from '../../core/metrics/scores';
import { wer } from '../../core/metrics/wer';
import { formatCount, formatPercent, truncateText } from '../../core/utils/format';
import { Button, IconButton } from '../controls/Button';
import { DataTable, type TableColumn } from '../controls/DataTable';
import { Dialog } from '../controls/Dialog';
import { Select } from '../controls/fields';
import { useShortcuts } from '../controls/use-shortcuts';
import { setDiffLocation } from './selection';
import styles from './view.module.css';

/** The menu lists this many recordings on each side of the current one. The search dialog lists all. */
const MAX_NEIGHBORS = 100;
const SEARCH_THRESHOLD = 8;

interface RecordingPickerProps {
  scores: Scores;
  recording: number;
  engine: number;
}

function RecordingSearchDialog({
  scores,
  engine,
  onClose,
}: Omit<RecordingPickerProps, 'recording'> & { onClose: () => void }): ReactNode {
  const { recordings } = scores.plan;
  const [searchText, setSearchText] = useState('');
  const query = useDeferredValue(searchText).trim().toLowerCase();
  const rows = useMemo(
    () => [...recordings.keys()].filter((index) => recordings[index]!.id.toLowerCase().includes(query)),
    [recordings, query],
  );
  const openRecording = (index: number): void => {
    setDiffLocation({ recording: recordings[index]!.id });
    onClose();
  };
  const rates = useMemo(() => computeRecordingValues(scores, wer, engine), [scores, engine]);
  const getRate = useMemo(() => (index: number) => rates[index]!, [rates]);
  const columns: TableColumn<number>[] = [
    {
      id: 'id',
      header: 'Recording',
      renderCell: (index) => (
        <Button variant="link" onClick={() => openRecording(index)}>
          <bdi>{recordings[index]!.id}</bdi>
        </Button>
      ),
    },
    {
      id: 'opening',
      header: 'Opens with',
      renderCell: (index) => <bdi>{truncateText(recordings[index]!.reference.text, 50)}</bdi>,
    },
    {
      id: 'wer',
      header: wer.shortName,
      renderCell: (index) => formatPercent(getRate(index)),
      sortBy: getRate,
      numeric: true,
    },
  ];
  return (
    <Dialog title="Find a recording" onClose={onClose} wide>
      <input
        ref={focusAfterOpen}
        type="search"
        aria-label="Part of its name"
        placeholder="Part of its name"
        value={searchText}
        onChange={({ target }) => setSearchText(target.value)}
        onKeyDown={(event) => {
          if (event.key !== 'Enter' || rows.length === 0) return;
          event.preventDefault();
          openRecording(rows[0]!);
        }}
      />
      {rows.length > 0 ? (
        <DataTable label="Recordings" columns={columns} rows={rows} getRowKey={(index) => index} visibleRowCount={10} />
      ) : (
        <p className="muted">No recording has that in its name.</p>
      )}
    </Dialog>
  );
}

/** Focuses `input` after the dialog has opened, because opening focuses the dialog's first button. */
function focusAfterOpen(input: HTMLInputElement | null): void {
  queueMicrotask(() => input?.focus());
}

export function RecordingPicker({ scores, recording, engine }: RecordingPickerProps): ReactNode {
  const { recordings } = scores.plan;
  const [isSearchOpen, setSearchOpen] = useState(false);
  const moveByRecordings = (delta: number): void => {
    const nextRecording = recordings[recording + delta];
    if (nextRecording) setDiffLocation({ recording: nextRecording.id });
  };
  useShortcuts({ '[': () => moveByRecordings(-1), ']': () => moveByRecordings(1), g: () => setSearchOpen(true) });

  const { id } = recordings[recording]!;
  if (recordings.length === 1)
    return (
      <h2>
        <bdi>{id}</bdi>
      </h2>
    );
  const nearbyRecordings = recordings.slice(Math.max(0, recording - MAX_NEIGHBORS), recording + MAX_NEIGHBORS + 1);
  return (
    <div className={styles.controlGroup}>
      <IconButton
        icon={ChevronLeft}
        label="Previous recording"
        disabled={recording === 0}
        onClick={() => moveByRecordings(-1)}
      />
      <Select
        label="Recording"
        hideLabel
        value={id}
        choices={nearbyRecordings.map((other) => ({ value: other.id, label: other.id }))}
        onChange={(selectedId) => setDiffLocation({ recording: selectedId })}
      />
      <IconButton
        icon={ChevronRight}
        label="Next recording"
        disabled={recording === recordings.length - 1}
        onClick={() => moveByRecordings(1)}
      />
      <span className="muted figures">
        {formatCount(recording + 1)} of {formatCount(recordings.length)}
      </span>
      {recordings.length > SEARCH_THRESHOLD && (
        <IconButton icon={ListFilter} label="Find a recording" onClick={() => setSearchOpen(true)} />
      )}
      {isSearchOpen && <RecordingSearchDialog scores={scores} engine={engine} onClose={() => setSearchOpen(false)} />}
    </div>
  );
}
