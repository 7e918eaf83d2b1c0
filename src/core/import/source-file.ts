import { LIMITS } from '../model/limits';
import { getBaseName } from './ids';
import type { FileReport } from '../model/import-state';

/** The byte count and 32-bit FNV-1a hash. `crypto.subtle` is missing on a page served over plain HTTP. */
export function computeChecksum(bytes: Uint8Array): string {
  let hash = 0x811c9dc5;
  for (let index = 0; index < bytes.length; index++) hash = Math.imul(hash ^ bytes[index]!, 0x01000193);
  return `${bytes.length}-${(hash >>> 0).toString(16)}`;
}

/** The path of the file that the user gave: the report's own, or that of its zip or workbook. */
export function getSourcePath({ path, sourceFile }: FileReport): string {
  return sourceFile?.path ?? path;
}

/** Whether `report` was made from `file`. A report without a checksum is compared by file name. */
export async function isSourceFile({ path, sourceFile }: FileReport, file: File): Promise<boolean> {
  if (!sourceFile) return file.name === getBaseName(path);
  if (file.size > LIMITS.fileBytes) return false;
  return computeChecksum(new Uint8Array(await file.arrayBuffer())) === sourceFile.checksum;
}
