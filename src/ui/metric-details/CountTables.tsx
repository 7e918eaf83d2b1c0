import type { ReactNode } from 'react';
import type { EvidenceQuery } from '../../core/metrics/evidence';
import { computeRatio, type Counts } from '../../core/metrics/metric';
import { MARK_FIELDS } from '../../core/metrics/counters/punctuation-marks';
import type { MarkKind } from '../../core/comparison/marks';
import { formatCount, formatPercent } from '../../core/utils/format';
import { Button } from '../controls/Button';
import { DataTable, type TableColumn } from '../controls/DataTable';
import type { EvidenceSelection } from './EvidenceList';

export interface CountTableProps {
  counts: Counts;
  onOpen: (selection: EvidenceSelection) => void;
}

function renderCountLink(count: number, selection: EvidenceSelection, onOpen: CountTableProps['onOpen']): ReactNode {
  if (count === 0) return '0';
  return (
    <Button variant="link" aria-label={`${selection.title}: ${formatCount(count)}`} onClick={() => onOpen(selection)}>
      {formatCount(count)}
    </Button>
  );
}

const createNumericColumn = <Row,>(header: string, renderCell: (row: Row) => ReactNode): TableColumn<Row> => ({
  id: header,
  header,
  numeric: true,
  renderCell,
});

type CountedEvidence = Exclude<EvidenceQuery, { mark: MarkKind }>['kind'];

/** Each of these kinds of evidence is also the name of its count. */
function createCountTable(
  label: string,
  titles: Partial<Record<CountedEvidence, string>>,
): (props: CountTableProps) => ReactNode {
  const rows = Object.entries(titles) as [CountedEvidence, string][];
  return function EvidenceCountTable({ counts, onOpen }) {
    const columns: TableColumn<(typeof rows)[number]>[] = [
      { id: 'what', header: label, renderCell: ([, title]) => title },
      createNumericColumn('Count', ([kind, title]) =>
        renderCountLink(counts[kind]!, { title, evidence: { kind } }, onOpen),
      ),
    ];
    return <DataTable label={label} columns={columns} rows={rows} getRowKey={([kind]) => kind} />;
  };
}

export const SentenceCounts = createCountTable('Sentences', {
  wrongSentences: 'Sentences with an error',
  missedSentences: 'Sentences missed whole',
  inventedSentences: 'Sentences invented',
});

export const BoundaryCounts = createCountTable('Sentence breaks', {
  missedBoundaries: 'Breaks missed',
  insertedBoundaries: 'Breaks added',
});

export function WordClassCounts({ counts, onOpen }: CountTableProps): ReactNode {
  const columns: TableColumn<'content' | 'function'>[] = [
    {
      id: 'class',
      header: 'Kind of word',
      renderCell: (kind) => (kind === 'content' ? 'Content words' : 'Function words'),
    },
    createNumericColumn('Said', (kind) => formatCount(counts[`${kind}Words`]!)),
    createNumericColumn('Errors', (kind) =>
      renderCountLink(
        counts[`${kind}Errors`]!,
        { title: `Errors in ${kind} words`, evidence: { kind: `${kind}Errors` } },
        onOpen,
      ),
    ),
    createNumericColumn('Error rate', (kind) =>
      formatPercent(computeRatio(counts[`${kind}Errors`]!, counts[`${kind}Words`]!)),
    ),
  ];
  return (
    <DataTable
      label="Content and function words"
      columns={columns}
      rows={['content', 'function'] as const}
      getRowKey={String}
    />
  );
}

const MARK_NAMES: Record<MarkKind, string> = {
  comma: 'Commas',
  colon: 'Colons',
  semicolon: 'Semicolons',
  period: 'Full stops',
  exclamation: 'Exclamation marks',
  question: 'Question marks',
};

export function PunctuationCounts({ counts, onOpen }: CountTableProps): ReactNode {
  const rows = MARK_FIELDS.map(({ kind, inReference, inHypothesis, hits }) => ({
    mark: kind,
    referenceCount: counts[inReference]!,
    hypothesisCount: counts[inHypothesis]!,
    hits: counts[hits]!,
  }))
    .filter(({ referenceCount, hypothesisCount }) => referenceCount + hypothesisCount > 0)
    .sort((a, b) => b.referenceCount - a.referenceCount);
  type Row = (typeof rows)[number];
  const createLinkColumn = (
    header: string,
    kind: 'rightMarks' | 'missedMarks' | 'falseMarks',
    getCount: (row: Row) => number,
  ): TableColumn<Row> =>
    createNumericColumn(header, (row) =>
      renderCountLink(
        getCount(row),
        { title: `${MARK_NAMES[row.mark]}, ${header.toLowerCase()}`, evidence: { kind, mark: row.mark } },
        onOpen,
      ),
    );
  const columns: TableColumn<Row>[] = [
    { id: 'mark', header: 'Mark', renderCell: ({ mark }) => MARK_NAMES[mark] },
    createLinkColumn('Right', 'rightMarks', ({ hits }) => hits),
    createLinkColumn('Missed', 'missedMarks', ({ referenceCount, hits }) => referenceCount - hits),
    createLinkColumn('Extra', 'falseMarks', ({ hypothesisCount, hits }) => hypothesisCount - hits),
    createNumericColumn('Precision', ({ hits, hypothesisCount }) => formatPercent(computeRatio(hits, hypothesisCount))),
    createNumericColumn('Recall', ({ hits, referenceCount }) => formatPercent(computeRatio(hits, referenceCount))),
  ];
  return rows.length > 0 && <DataTable label="Marks" columns={columns} rows={rows} getRowKey={({ mark }) => mark} />;
}
