import type { ReactNode } from 'react';
import { isLikelySpeech } from '../../core/import/column-values';
import { getImportState, type ColumnRole, type FileReport } from '../../core/model/import-state';
import type { Study } from '../../core/model/study';
import { getSourceFile } from '../../state/import/parse-files';
import { reimportFiles } from '../../state/import/reimport';
import { submitReferenceChange } from '../../state/import/study-changes';
import { Button } from '../controls/Button';
import { Callout } from '../controls/Callout';

const MAX_CHOICES = 24;

/** Makes the column at `referenceIndex` the reference, and the table's other text columns engines. */
function submitReferenceColumn(report: FileReport, referenceIndex: number): void {
  const hasEngine = report.columns!.some(({ role }) => role === 'engine');
  const columns = report.columns!.map(({ role, sample }, index): ColumnRole => {
    if (index === referenceIndex) return 'reference';
    return !hasEngine && role === 'metadata' && isLikelySpeech([sample]) ? 'engine' : role;
  });
  reimportFiles([{ report, file: getSourceFile(report)! }], { columns });
}

/** Offers every engine, and every text column that was read as metadata, as the reference of a study without one. */
export function ReferenceQuestion({ study, engines }: { study: Study; engines: string[] }): ReactNode {
  const columnChoices = getImportState(study).files.flatMap((report) =>
    (getSourceFile(report) ? (report.columns ?? []) : []).flatMap(({ name, role, sample }, index) =>
      role === 'metadata' && isLikelySpeech([sample])
        ? [{ name, title: report.path, choose: () => submitReferenceColumn(report, index) }]
        : [],
    ),
  );
  const choices = [
    ...engines.map((name) => ({ name, title: undefined, choose: () => submitReferenceChange(name) })),
    ...columnChoices,
  ];
  if (choices.length === 0)
    return (
      <Callout>No transcripts yet. Drop them, or open a table below and say which column is the reference.</Callout>
    );
  return (
    <Callout
      actions={choices.slice(0, MAX_CHOICES).map(({ name, title, choose }, index) => (
        <Button key={index} title={title} onClick={choose}>
          <bdi>{name}</bdi>
        </Button>
      ))}
    >
      <strong>Which is the reference?</strong> Choose the one that holds what was really said, or drop the references
      now.
    </Callout>
  );
}
