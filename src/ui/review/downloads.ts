import { strToU8, zipSync } from 'fflate';
import { CSV_TYPE, toCsv, type TableCell } from '../../core/utils/csv';
import { createNameDeduplicator, toFileStem } from '../../core/export/file-names';
import { getCorrectedReferences } from '../../core/review/export';
import type { Study } from '../../core/model/study';
import { downloadFile } from '../controls/download';

export function downloadRows(study: Study, nameSuffix: string, rows: TableCell[][]): void {
  downloadFile(`${toFileStem(study.name)}-${nameSuffix}.csv`, toCsv(rows), CSV_TYPE);
}

/** Downloads a text file for each corrected recording. */
export function downloadCorrectedReferences(study: Study): void {
  const getUniqueName = createNameDeduplicator();
  const files = getCorrectedReferences(study).map(({ recording, text }) => ({
    name: `${getUniqueName(toFileStem(recording))}.txt`,
    text,
  }));
  downloadReferenceFiles(study, files);
}

/** Downloads one file, or a zip of several. */
export function downloadReferenceFiles(study: Study, files: { name: string; text: string }[]): void {
  const [firstFile] = files;
  if (firstFile && files.length === 1) return downloadFile(firstFile.name, firstFile.text, 'application/octet-stream');
  const entries = Object.fromEntries(files.map(({ name, text }) => [`reference/${name}`, strToU8(text)]));
  downloadFile(`${toFileStem(study.name)}-corrected-reference.zip`, zipSync(entries, { level: 0 }), 'application/zip');
}
