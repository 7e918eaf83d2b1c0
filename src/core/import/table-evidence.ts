import type { ParsedTable } from '../formats/format';
import { getBaseName, getFuzzyKey, stripExtension } from './ids';
import { sampleEvenly } from './name-affixes';
import { generateWordRuns } from './name-search';
import type { FileReadResult, ParsedFile } from './read-file';

/** What the other files of an import say about a table's values. */
export interface TableEvidence {
  /** Whether another file, or the open study, has a recording with this id. */
  isKnownId: (id: string) => boolean;
  /** The texts that other files have for this id. */
  getTexts: (id: string) => string[];
}

export const MAX_INDEXED_ROWS = 5000;
const MAX_ID_LENGTH = 300;
const MAX_TEXTS_PER_ID = 8;

const getIdKey = (id: string): string => getFuzzyKey(getBaseName(id));

/** The columns whose values are distinct and could be ids. */
export function findKeyColumns({ header, rows }: ParsedTable): number[] {
  const sample = sampleEvenly(rows, 200);
  return header
    .keys()
    .toArray()
    .filter((column) => {
      const cells = sample.map((row) => row[column] ?? '');
      return (
        cells.every((cell) => cell && cell.length <= MAX_ID_LENGTH && cell.split(' ').length <= 3) &&
        new Set(cells).size === cells.length
      );
    });
}

function* listIds({ path, content }: ParsedFile): Generator<[id: string, texts: string[]]> {
  if (content.kind === 'transcript') {
    const name = stripExtension(getBaseName(path));
    const runs = Array.from(generateWordRuns(name), ({ run }) => run).filter((run) => /\D|\d{4}/.test(run));
    for (const id of [name, path.split('/').at(-2) ?? '', ...runs]) yield [id, [content.transcript.text]];
  } else if (content.kind === 'utterances') {
    for (const { id, track, transcript } of content.utterances.slice(0, MAX_INDEXED_ROWS))
      yield [track?.recording ?? id, [transcript.text]];
  } else if (content.kind === 'table') {
    const keyColumns = findKeyColumns(content.table);
    for (const row of content.table.rows.slice(0, MAX_INDEXED_ROWS)) {
      const texts = row.filter((cell): cell is string => cell?.includes(' ') || (cell?.length ?? 0) > 8);
      for (const column of keyColumns) yield [row[column] ?? '', texts];
    }
  }
}

/** Returns the evidence for the table at each path, or undefined for the only input. Files are indexed on first use. */
export function createEvidenceProvider(
  files: FileReadResult[],
  existingIds: string[],
): (path: string) => TableEvidence | undefined {
  const parsedFiles = files.filter((file) => !file.problem);
  let entriesByKey: Map<string, { path?: string; texts: string[] }[]> | undefined;
  function buildIndex(): NonNullable<typeof entriesByKey> {
    const index: typeof entriesByKey = new Map();
    for (const id of existingIds) index.set(getIdKey(id), [{ texts: [] }]);
    for (const file of parsedFiles) {
      for (const [id, texts] of listIds(file)) {
        const entries = index.getOrInsertComputed(getIdKey(id), () => []);
        if (entries.length < MAX_TEXTS_PER_ID) entries.push({ path: file.path, texts });
      }
    }
    return index;
  }
  return (path) => {
    const findEntries = (id: string): { texts: string[] }[] =>
      (entriesByKey ??= buildIndex()).get(getIdKey(id))?.filter((entry) => entry.path !== path) ?? [];
    if (parsedFiles.length < 2 && existingIds.length === 0) return undefined;
    return {
      isKnownId: (id) => findEntries(id).length > 0,
      getTexts: (id) => findEntries(id).flatMap(({ texts }) => texts),
    };
  };
}
