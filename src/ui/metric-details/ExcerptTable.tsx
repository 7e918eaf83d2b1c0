import type { ReactNode } from 'react';
import { detectTextDirection } from '../../core/analysis/diff/direction';
import type { LocatedExcerpts } from '../../core/comparison/alignment-excerpts';
import { formatCount, truncateText } from '../../core/utils/format';
import { openDiff } from '../../state/route';
import { Button } from '../controls/Button';
import { DataTable, type TableColumn } from '../controls/DataTable';
import { TaggedText } from '../controls/TaggedText';
import styles from './MetricDetails.module.css';
import type { ContextQuote } from '../../core/comparison/quote';

type Row = LocatedExcerpts['excerpts'][number];

const MAX_QUOTE_LENGTH = 400;

function LabeledQuote({ label, quote, language }: { label: string; quote: ContextQuote; language: string }): ReactNode {
  return (
    <>
      <span className={styles.side}>{label}</span>
      <span dir={detectTextDirection(quote.before + quote.text + quote.after)} lang={language}>
        <TaggedText text={quote.before} />
        {quote.text ? (
          <mark>
            <TaggedText text={truncateText(quote.text, MAX_QUOTE_LENGTH)} />
          </mark>
        ) : (
          <span lang="en" className={styles.nothing}>
            nothing
          </span>
        )}
        <TaggedText text={quote.after} />
      </span>
    </>
  );
}

export function QuotePair({
  reference,
  hypothesis,
  language,
}: {
  reference: ContextQuote;
  hypothesis: ContextQuote;
  language: string;
}): ReactNode {
  return (
    <div className={styles.excerpt}>
      <LabeledQuote label="Said" quote={reference} language={language} />
      <LabeledQuote label="Written" quote={hypothesis} language={language} />
    </div>
  );
}

/** Lists the reference and hypothesis of each occurrence, with a link to its location in the diff. */
export function ExcerptTable({
  label,
  excerptList,
  language,
  onOpen = openDiff,
}: {
  label: string;
  excerptList: LocatedExcerpts;
  language: string;
  onOpen?: (diffLocation: Row['location']) => void;
}): ReactNode {
  const { total, excerpts } = excerptList;
  if (total === 0) return <p className="muted">There are none.</p>;
  const columns: TableColumn<Row>[] = [
    {
      id: 'recording',
      header: 'Open in the diff',
      renderCell: ({ location: diffLocation }) => (
        <Button variant="link" title={diffLocation.recording} onClick={() => onOpen(diffLocation)}>
          <bdi>{truncateText(diffLocation.recording, 20)}</bdi>
        </Button>
      ),
    },
    {
      id: 'words',
      header: 'In context',
      renderCell: ({ reference, hypothesis }) => (
        <QuotePair reference={reference} hypothesis={hypothesis} language={language} />
      ),
    },
  ];
  return (
    <div className={styles.excerpts}>
      <DataTable
        label={label}
        columns={columns}
        rows={excerpts}
        getRowKey={(row) => excerpts.indexOf(row)}
        visibleRowCount={8}
      />
      {total > excerpts.length && (
        <p className="small muted">
          These are the first {formatCount(excerpts.length)} of {formatCount(total)}. Filter the recordings to see
          others.
        </p>
      )}
    </div>
  );
}
