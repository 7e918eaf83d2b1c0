import { checkLimit } from '../../core/model/limits';
import type { InputFile } from '../../core/import/import-jobs';

export function toInputFiles(files: File[]): InputFile[] {
  return files.map((file) => ({ path: file.webkitRelativePath || file.name, blob: file }));
}

async function collectFiles(entry: FileSystemEntry, files: InputFile[]): Promise<void> {
  const path = entry.fullPath.replace(/^\//, '');
  if (entry.isFile) {
    const blob = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    checkLimit('files', files.push({ path, blob }));
  } else if (entry.name.startsWith('.')) {
    // A hidden directory is listed as one ignored file, because .git can contain thousands.
    files.push({ path, blob: new Blob() });
  } else {
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    // `readEntries` returns at most 100 entries per call.
    for (;;) {
      const entries = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
      if (entries.length === 0) return;
      await Promise.all(entries.map((childEntry) => collectFiles(childEntry, files)));
    }
  }
}

/** Must be called during the drop event, after which the browser invalidates `transfer.items`. */
export async function getDroppedFiles(transfer: DataTransfer): Promise<InputFile[]> {
  const entries = [...transfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some(({ isDirectory }) => isDirectory)) return toInputFiles([...transfer.files]);
  const files: InputFile[] = [];
  for (const entry of entries) await collectFiles(entry, files);
  return files;
}

export function hasDraggedFiles({ dataTransfer }: { dataTransfer: DataTransfer | null }): boolean {
  return dataTransfer?.types.includes('Files') ?? false;
}

/** Returns the dropped file if there is exactly one and it is not a directory. */
export function getSingleDroppedFile(transfer: DataTransfer): InputFile | undefined {
  const isSingleFile = transfer.files.length === 1 && !transfer.items[0]?.webkitGetAsEntry()?.isDirectory;
  return isSingleFile ? toInputFiles([...transfer.files])[0] : undefined;
}
