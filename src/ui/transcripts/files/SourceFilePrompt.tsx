import { useState, type ReactNode } from 'react';
import { formatDiagnostics } from '../../../core/model/diagnostic';
import type { InputFile } from '../../../core/import/import-jobs';
import type { FileReport } from '../../../core/model/import-state';
import { getSourcePath, isSourceFile } from '../../../core/import/source-file';
import { Callout } from '../../controls/Callout';
import { FileButton } from '../../controls/FileButton';

interface SourceFilePromptProps {
  report: FileReport;
  onFile: (file: InputFile) => void;
}

/** Asks for the file that `report` was made from, and rejects any other. */
export function SourceFilePrompt({ report, onFile }: SourceFilePromptProps): ReactNode {
  const [errorMessage, setErrorMessage] = useState<string>();
  const path = getSourcePath(report);

  async function checkFile(file: File): Promise<void> {
    const isMatch = await isSourceFile(report, file).catch(() => null);
    if (isMatch) onFile({ path, blob: file });
    else if (isMatch === null) setErrorMessage(`${file.name} could not be opened. Choose it again.`);
    else
      setErrorMessage(
        `${file.name} is not the file that was read as ${path}, or it has changed since. To use it instead, remove this file and add that one.`,
      );
  }

  return (
    <>
      <Callout actions={<FileButton onFiles={([file]) => void checkFile(file!)}>Choose the file</FileButton>}>
        {formatDiagnostics(report.notes)} A study keeps the text that was read, not the file. To read it another way,
        choose <bdi>{path}</bdi> again.
      </Callout>
      {errorMessage && <Callout tone="error">{errorMessage}</Callout>}
    </>
  );
}
