import { useMemo, type ReactNode } from 'react';
import { formatDiagnostics } from '../../../core/model/diagnostic';
import type { FileReport } from '../../../core/model/import-state';
import { formatQuantity, formatCount } from '../../../core/utils/format';
import { Button } from '../../controls/Button';
import { joinClassNames } from '../../controls/class-names';
import { DataTable, type TableColumn } from '../../controls/DataTable';
import { Section } from '../../controls/Section';
import styles from '../Dialogs.module.css';

const STATUS_LABELS = { ignored: 'Set aside', encoding: 'Not read', unreadable: 'Not read' };

function formatFileStatus({ status, format, columns }: FileReport): string {
  if (status !== 'read') return STATUS_LABELS[status];
  return columns?.every(({ role }) => role !== 'reference' && role !== 'engine') ? `${format}, metadata` : format!;
}

export function hasImportFailed({ status }: FileReport): boolean {
  return status === 'encoding' || status === 'unreadable';
}

export function FileList({ files, onOpen }: { files: FileReport[]; onOpen: (file: FileReport) => void }): ReactNode {
  const { rows, description } = useMemo(() => {
    const failedFiles = files.filter(hasImportFailed);
    const ignoredFiles = files.filter(({ status }) => status === 'ignored');
    const parsedFiles = files.filter(({ status }) => status === 'read');
    const counts = [
      `${formatQuantity(parsedFiles.length, 'file')} read`,
      failedFiles.length > 0 && `${formatCount(failedFiles.length)} not read`,
      ignoredFiles.length > 0 && `${formatCount(ignoredFiles.length)} set aside`,
    ];
    return {
      rows: failedFiles.concat(
        parsedFiles.filter(({ notes }) => notes.length > 0),
        ignoredFiles,
        parsedFiles.filter(({ notes }) => notes.length === 0),
      ),
      description: `${counts.filter(Boolean).join(', ')}. Open one to change its encoding, columns or tiers.`,
    };
  }, [files]);
  const columns: TableColumn<FileReport>[] = [
    {
      id: 'path',
      header: 'File',
      renderCell: (file) => (
        <Button variant="link" className={styles.fileName} onClick={() => onOpen(file)}>
          <bdi>{file.path}</bdi>
        </Button>
      ),
    },
    {
      id: 'outcome',
      header: 'Read as',
      renderCell: (file) => (
        <span className={joinClassNames(styles.outcome, hasImportFailed(file) && styles.failed)}>
          {formatFileStatus(file)}
        </span>
      ),
    },
    {
      id: 'notes',
      header: 'Remarks',
      renderCell: ({ notes }) => <span className="muted">{formatDiagnostics(notes)}</span>,
    },
  ];
  return (
    <Section title="Files" description={description}>
      <DataTable label="Files" columns={columns} rows={rows} getRowKey={({ path }) => path} visibleRowCount={10} />
    </Section>
  );
}
