import type { Transcript } from '../model/study';
import type { FileReport, ImportedRow } from '../model/import-state';

/** The source key of a table's cell. It does not depend on the roles given to the columns. */
export function formatCellKey(rowIndex: number, columnIndex: number): string {
  return `${rowIndex}:${columnIndex}`;
}

/** The column index in a key made by `formatCellKey`. */
export function parseColumnIndex(cellKey: string): number {
  return Number(cellKey.split(':')[1]);
}

/** Identifies a transcript within its file: by its cell in a table, else by the id that it was read with. */
export function getSourceKey({ sourceKey }: Transcript, { id }: ImportedRow): string {
  return sourceKey ?? id;
}

/** Adds the source keys of `transcripts` to the `removedKeys` of their files' reports. */
export function recordRemovedKeys(reports: FileReport[], transcripts: Transcript[]): FileReport[] {
  const transcriptsByPath = Map.groupBy(transcripts, ({ source }) => source?.file);
  return reports.map((report) => {
    const keys = transcriptsByPath.get(report.path)?.flatMap(({ sourceKey }) => sourceKey ?? []);
    return keys?.length ? { ...report, removedKeys: [...new Set(keys.concat(report.removedKeys ?? []))] } : report;
  });
}
