import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import type { SpeakerConfusion } from '../../core/analysis/speakers/details';
import { formatCount, NO_VALUE } from '../../core/utils/format';
import { Button } from '../controls/Button';
import { DataTable, type TableColumn } from '../controls/DataTable';
import { Section } from '../controls/Section';
import type { OpenSpeakerDiff } from './open-speaker-diff';
import styles from './speakers.module.css';

interface ConfusionTableProps {
  confusion: SpeakerConfusion;
  engineName: string;
  onOpen: OpenSpeakerDiff;
}

export function ConfusionTable({ confusion, engineName, onOpen }: ConfusionTableProps): ReactNode {
  const { referenceSpeakers, hypothesisSpeakers, assignment, cells } = confusion;
  // Mapped speakers come first, in their rows' order, so that the right words lie on the diagonal.
  const columnOrder = new Set([...assignment.filter((column) => column >= 0), ...hypothesisSpeakers.keys()]);
  const createColumn = (column: number): TableColumn<number> => ({
    id: String(column),
    header: <bdi>{hypothesisSpeakers[column]}</bdi>,
    numeric: true,
    renderCell(row) {
      const { wordCount, firstStep } = cells[row]![column]!;
      if (wordCount === 0) return <span className="muted">{NO_VALUE}</span>;
      const isMapped = assignment[row] === column;
      const speakers = { speaker: referenceSpeakers[row]!, hypothesisSpeaker: hypothesisSpeakers[column]! };
      return (
        <Button
          variant="link"
          className={isMapped ? styles.mapped : styles.misattributed}
          onClick={() => onOpen(firstStep, isMapped ? speakers : { ...speakers, kind: 'wrongSpeaker' })}
        >
          {isMapped && <Check aria-label="right speaker" />}
          {formatCount(wordCount)}
        </Button>
      );
    },
  });
  const columns: TableColumn<number>[] = [
    { id: 'reference', header: 'Reference', renderCell: (row) => <bdi>{referenceSpeakers[row]}</bdi> },
    ...Array.from(columnOrder, createColumn),
  ];
  return (
    <Section
      title="Confusion"
      description={
        <>
          Right and substituted words, by who said them (rows) and who <bdi>{engineName}</bdi> gave them to (columns).
          Those without a tick make up this recording’s WDER.
        </>
      }
    >
      <DataTable label="Speaker confusion" columns={columns} rows={[...referenceSpeakers.keys()]} getRowKey={String} />
    </Section>
  );
}
