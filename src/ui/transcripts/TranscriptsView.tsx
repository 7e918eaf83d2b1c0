import type { ReactNode } from 'react';
import { getImportState } from '../../core/model/import-state';
import { isPastedStudy } from '../../state/import/paste-boxes';
import { useWorkspace } from '../../state/workspace';
import { createLazyComponent } from '../controls/lazy-component';
import { PasteView } from './PasteView';

const FileProblems = createLazyComponent(() => import('./files/FileProblems'));
const StudyView = createLazyComponent(() => import('./StudyView'));

export function TranscriptsView(): ReactNode {
  const study = useWorkspace((workspace) => workspace.study);
  const { files } = getImportState(study);
  return (
    <>
      {files.length > 0 && <FileProblems files={files} />}
      {isPastedStudy(study) ? <PasteView study={study} /> : <StudyView study={study} />}
    </>
  );
}
