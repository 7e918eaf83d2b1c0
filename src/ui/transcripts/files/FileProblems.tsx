import { useMemo, useState, type ReactNode } from 'react';
import { formatDiagnostics } from '../../../core/model/diagnostic';
import type { FileReport } from '../../../core/model/import-state';
import { formatQuantity } from '../../../core/utils/format';
import { removeFile } from '../../../state/import/study-changes';
import { Button } from '../../controls/Button';
import { Callout } from '../../controls/Callout';
import { FileDialog, getSimilarityKey } from './FileDialog';
import { hasImportFailed } from './FileList';

const MAX_VISIBLE_PROBLEMS = 3;

const hasTextFields = ({ textFields }: FileReport): boolean => Boolean(textFields?.length);

function UnknownLayoutProblem({ files, onChoose }: { files: FileReport[]; onChoose: () => void }): ReactNode {
  return (
    <Callout tone="warning" actions={<Button onClick={onChoose}>Choose the text field</Button>}>
      <strong>
        <bdi>{files[0]!.path}</bdi>
      </strong>{' '}
      {files.length > 1 ? `and ${formatQuantity(files.length - 1, 'other file')} are` : 'is'} JSON in a layout that
      Hearsay does not know. Which field holds the transcript?
    </Callout>
  );
}

/** The files that failed to import, each with a control that may fix it. */
export default function FileProblems({ files }: { files: FileReport[] }): ReactNode {
  const [selectedReport, setSelectedReport] = useState<FileReport | null>(null);
  // JSON files in one unknown layout are one problem, because one choice reads them all.
  const problems = useMemo(
    () => [
      ...Map.groupBy(files.filter(hasImportFailed), (file) =>
        hasTextFields(file) ? getSimilarityKey(file) : file,
      ).values(),
    ],
    [files],
  );
  const hiddenFileCount = problems.slice(MAX_VISIBLE_PROBLEMS).flat().length;
  return (
    <>
      {problems.slice(0, MAX_VISIBLE_PROBLEMS).map((group) => {
        const file = group[0]!;
        return hasTextFields(file) ? (
          <UnknownLayoutProblem key={file.path} files={group} onChoose={() => setSelectedReport(file)} />
        ) : (
          <Callout
            key={file.path}
            tone="error"
            actions={
              <>
                <Button onClick={() => setSelectedReport(file)}>
                  {file.columns
                    ? 'Choose the columns'
                    : file.status === 'encoding'
                      ? 'Choose the encoding'
                      : 'Read it another way'}
                </Button>
                <Button variant="quiet" onClick={() => removeFile(file.path)}>
                  Remove it
                </Button>
              </>
            }
          >
            <strong>
              <bdi>{file.path}</bdi>
            </strong>{' '}
            was not read. {formatDiagnostics(file.notes)}
          </Callout>
        );
      })}
      {hiddenFileCount > 0 && (
        <p className="muted">And {formatQuantity(hiddenFileCount, 'more file')} that could not be read.</p>
      )}
      {selectedReport && <FileDialog report={selectedReport} onClose={() => setSelectedReport(null)} />}
    </>
  );
}
