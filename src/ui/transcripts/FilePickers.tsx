import { FilePlus2, FolderOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import { withImporter } from '../../state/import/lazy-importer';
import { FileButton } from '../controls/FileButton';
import { toInputFiles } from './dropped-files';

export function FilePickers({ addToActiveStudy = false }: { addToActiveStudy?: boolean }): ReactNode {
  const verb = addToActiveStudy ? 'Add' : 'Choose';
  const onFiles = (files: File[]): void =>
    withImporter(({ addFiles }) => addFiles(toInputFiles(files), { addToActiveStudy }));
  return (
    <>
      <FileButton icon={FilePlus2} multiple onFiles={onFiles}>
        {verb} files
      </FileButton>
      <FileButton icon={FolderOpen} directory onFiles={onFiles}>
        {verb} a folder
      </FileButton>
    </>
  );
}
