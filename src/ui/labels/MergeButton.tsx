import { Merge } from 'lucide-react';
import type { ReactNode } from 'react';
import { importReviewFile, runLabelingAction } from '../../state/labeling';
import { FileButton } from '../controls/FileButton';

async function mergeFiles(files: File[]): Promise<void> {
  for (const file of files) await runLabelingAction(() => importReviewFile(file), `${file.name} was not merged. `);
}

export function MergeButton(): ReactNode {
  return (
    <FileButton icon={Merge} accept=".json" multiple onFiles={(files) => void mergeFiles(files)}>
      Merge a colleague’s review
    </FileButton>
  );
}
