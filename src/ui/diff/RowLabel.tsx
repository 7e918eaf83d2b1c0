import { use, type ReactNode } from 'react';
import type { DisplayRow } from '../../core/analysis/diff/queries';
import { formatList, formatTime } from '../../core/utils/format';
import { Button } from '../controls/Button';
import { DiffOverlayContext } from './DiffSpans';
import styles from './rows.module.css';

/** A row's start time, as a play button if audio is attached, or else its number. */
export function RowLabel({ row: { index, time } }: { row: DisplayRow }): ReactNode {
  const { play } = use(DiffOverlayContext);
  if (!time) return index + 1;
  if (!play) return formatTime(time.startTime);
  return (
    <Button
      variant="link"
      tabIndex={-1}
      aria-label={`Play from ${formatTime(time.startTime)}`}
      onClick={() => play(time)}
    >
      {formatTime(time.startTime)}
    </Button>
  );
}

export function SpeakerLabel({ row: { speaker, startsTurn, overlappedSpeakers } }: { row: DisplayRow }): ReactNode {
  if (overlappedSpeakers.length === 0) return startsTurn && <bdi className={styles.speaker}>{speaker}</bdi>;
  return (
    <span className={styles.speaker} data-overlap>
      <bdi>{speaker}</bdi>{' '}
      <span className={styles.overlapped}>
        overlapping <bdi>{formatList(overlappedSpeakers)}</bdi>
      </span>
    </span>
  );
}
