import { useMemo, useState, type ReactNode } from 'react';
import { formatDiagnostics } from '../../../core/model/diagnostic';
import type { Runner } from '../../../core/comparison/runner';
import { getImportState, type FileImportOptions, type FileReport } from '../../../core/model/import-state';
import { formatQuantity, formatList } from '../../../core/utils/format';
import { reimportFiles } from '../../../state/import/reimport';
import { removeFile } from '../../../state/import/study-changes';
import { getSourceFile } from '../../../state/import/parse-files';
import { useJob } from '../../../state/use-job';
import { useWorkspace } from '../../../state/workspace';
import { Button } from '../../controls/Button';
import { Callout } from '../../controls/Callout';
import { Dialog } from '../../controls/Dialog';
import { Checkbox, Select } from '../../controls/fields';
import { JobView } from '../../controls/job-status';
import styles from '../Dialogs.module.css';
import { TextPreview } from '../TextPreview';
import { ColumnFields, TextFieldChoice, TierFields } from './ChoiceFields';
import { ENCODING_OPTIONS } from './encodings';
import { SourceFilePrompt } from './SourceFilePrompt';
import { previewFileJob } from '../../../core/import/jobs';

const LABELED_FORMATS = [
  'SRT',
  'WebVTT',
  'SubViewer',
  'ASS subtitles',
  'TTML',
  'YouTube captions',
  'Text with turns',
  'Word',
];

/** Their encoding is part of the format. */
const OFFICE_FORMATS = ['Word', 'Excel'];

/** Files with the same tiers, columns or longest text field, or an encoding error, need the same choices. */
export function getSimilarityKey({ status, tiers, columns, textFields }: FileReport): string | undefined {
  if (textFields?.[0]) return `field ${textFields[0].path}`;
  return status === 'encoding' ? status : JSON.stringify((tiers ?? columns)?.map(({ name }) => name));
}

/** Previews how a file is parsed, and reimports it with other choices. */
export function FileDialog({ report, onClose }: { report: FileReport; onClose: () => void }): ReactNode {
  const { path } = report;
  const files = useWorkspace(({ study }) => getImportState(study).files);
  const [file, setFile] = useState(() => getSourceFile(report));
  const [changes, setChanges] = useState<FileImportOptions>({});
  const [appliesToSimilar, setAppliesToSimilar] = useState(report.status !== 'read' && Boolean(report.textFields));
  const choices = useMemo(() => ({ ...report.options, ...changes }), [report, changes]);
  const isIgnored = report.status === 'ignored';
  const previewJob = useJob(
    useMemo(
      () =>
        file && !isIgnored
          ? (runner: Runner) => runner.run(previewFileJob, { files: [file], choices: new Map([[path, choices]]) })
          : null,
      [file, isIgnored, path, choices],
    ),
  );
  const similarReports = useMemo(() => {
    const similarityKey = getSimilarityKey(report);
    return similarityKey
      ? files.filter((other) => other !== report && getSimilarityKey(other) === similarityKey && getSourceFile(other))
      : [];
  }, [files, report]);
  const updateChoices = (newChoices: FileImportOptions): void => setChanges({ ...changes, ...newChoices });
  const { format = '', tiers, columns } = previewJob.data?.report ?? report;
  const { textFields = [] } = report;
  const isChanged = Object.keys(changes).length > 0 || file !== getSourceFile(report);

  function applyChoices(): void {
    const otherFiles = appliesToSimilar
      ? similarReports.map((other) => ({ report: other, file: getSourceFile(other)! }))
      : [];
    reimportFiles([{ report, file: file! }, ...otherFiles], changes);
    onClose();
  }

  return (
    <Dialog
      wide={!isIgnored}
      title={<bdi className={styles.path}>{path}</bdi>}
      onClose={onClose}
      actions={
        <>
          <Button
            variant="danger"
            className={styles.first}
            onClick={() => {
              removeFile(path);
              onClose();
            }}
          >
            Remove this file
          </Button>
          {similarReports.length > 0 && (
            <Checkbox checked={appliesToSimilar} onChange={setAppliesToSimilar}>
              Also for {formatQuantity(similarReports.length, 'other file')} like it
            </Checkbox>
          )}
          {!isIgnored && (
            <Button
              variant="primary"
              disabled={!isChanged || previewJob.pending || previewJob.data?.report.status !== 'read'}
              onClick={applyChoices}
            >
              Read it this way
            </Button>
          )}
        </>
      }
    >
      {isIgnored && <p>Set aside. {formatDiagnostics(report.notes)}</p>}
      {!isIgnored && !file && <SourceFilePrompt report={report} onFile={setFile} />}
      {!isIgnored && file && (
        <>
          <div className="row">
            {!OFFICE_FORMATS.includes(format) && (
              <Select
                label="Encoding"
                value={choices.encoding ?? 'utf-8'}
                choices={ENCODING_OPTIONS}
                onChange={(encoding) => updateChoices({ encoding })}
              />
            )}
            {LABELED_FORMATS.includes(format) && (
              <Checkbox checked={choices.keepLabels ?? false} onChange={(keepLabels) => updateChoices({ keepLabels })}>
                Names before a colon are speech
              </Checkbox>
            )}
            {format !== 'Excel' && (format !== 'Text' || choices.plain) && (
              <Checkbox checked={choices.plain ?? false} onChange={(plain) => updateChoices({ plain })}>
                Read as plain text
              </Checkbox>
            )}
          </div>
          {tiers && (
            <TierFields
              tiers={tiers}
              selectedNames={choices.tiers}
              onChange={(names) => updateChoices({ tiers: names })}
            />
          )}
          {textFields.length > 0 && !choices.plain && (
            <TextFieldChoice
              fields={textFields}
              selectedPath={choices.textFields?.[0]}
              onChange={(fieldPath) => updateChoices({ textFields: [fieldPath] })}
            />
          )}
          {columns && (
            <ColumnFields
              columns={columns}
              selectedRoles={choices.columns}
              onChange={(roles) => updateChoices({ columns: roles })}
            />
          )}
          <JobView job={previewJob} label="Reading the file">
            {({ report: previewReport, text, speakers }) =>
              previewReport.status === 'read' ? (
                <div className={`stack ${styles.group}`}>
                  <h3>Read as {previewReport.format}</h3>
                  <TextPreview text={text} />
                  <p className="muted">
                    {[
                      speakers.length > 0 && `Speakers, not scored as words: ${formatList(speakers, 12)}.`,
                      formatDiagnostics(previewReport.notes),
                    ]
                      .filter(Boolean)
                      .join(' ')}
                  </p>
                </div>
              ) : (
                !previewReport.textFields?.length && (
                  <Callout tone="warning">{formatDiagnostics(previewReport.notes)}</Callout>
                )
              )
            }
          </JobView>
        </>
      )}
    </Dialog>
  );
}
