import type { ParsedTable } from '../formats/format';
import * as names from '../formats/name-patterns';
import {
  areSpokenDigits,
  hasTooFewDigits,
  isInOtherScript,
  isNumericColumn,
  hasSimilarRowLengths,
  mayBeSpeech,
  MIN_SIMILARITY,
  isLikelySpeech,
  computeTrigramSimilarity,
  sampleColumns,
} from './column-values';
import { sampleEvenly } from './name-affixes';
import { findKeyColumns, MAX_INDEXED_ROWS, type TableEvidence } from './table-evidence';
import type { ColumnRole } from '../model/import-state';

/** At this similarity to the reference, a column is a transcript of it regardless of its name. */
const HIGH_SIMILARITY = 0.5;

/** With fewer rows, a column's values are weak evidence of its role. */
const MIN_INFORMATIVE_ROWS = 5;

function findIdColumn({ rows }: ParsedTable, keys: string[]): number {
  // Several speakers may read one sentence, so its id is the last choice.
  const candidates = names.ID_NAMES.flatMap((name) =>
    keys.flatMap((key, column) => (name.test(key) ? [column] : [])),
  ).sort((first, second) => Number(keys[first] === 'sentence id') - Number(keys[second] === 'sentence id'));
  const firstRows = rows.slice(0, 1000);
  const countDistinctValues = (column: number): number => new Set(firstRows.map((row) => row[column])).size;
  const best = candidates[0];
  if (best !== undefined && names.ID_NAMES[0]!.test(keys[best]!)) return best;
  const allowsRepeatedIds = keys.some((key) => names.ENGINE_COLUMN.test(key) || key === 'offset');
  return (
    candidates.find((column) => countDistinctValues(column) === firstRows.length) ??
    // Rows that share a `recording` are its segments, not duplicates of it.
    candidates.find(
      (column) =>
        allowsRepeatedIds || (keys[column] !== 'recording' && countDistinctValues(column) > 0.6 * firstRows.length),
    ) ??
    -1
  );
}

/** Returns the column by whose values the other files name their recordings, if that is not `idColumn`. */
function findSharedIdColumn(table: ParsedTable, keys: string[], idColumn: number, evidence: TableEvidence): number {
  const firstRows = table.rows.slice(0, MAX_INDEXED_ROWS);
  const countKnownIds = (column: number): number =>
    firstRows.filter((row) => row[column] && evidence.isKnownId(row[column])).length;
  const isIdLike = (cell: string | null | undefined): boolean =>
    /^(?=.*\p{L})\S*(?:\d|\.\w{3,4}$)\S*$/u.test(cell ?? '');
  const candidates = findKeyColumns(table).filter(
    (column) =>
      column !== idColumn &&
      (names.ID_NAMES.slice(0, 4).some((name) => name.test(keys[column]!)) ||
        firstRows.every((row) => isIdLike(row[column]))),
  );
  if (candidates.length === 0 || countKnownIds(idColumn) > 0) return -1;
  const counts = candidates.map(countKnownIds);
  return Math.max(...counts) > 0 ? candidates[counts.indexOf(Math.max(...counts))]! : -1;
}

/** Whether most cells of `column` resemble a text that another file has for the same id. */
function resemblesOtherFiles(
  { rows }: ParsedTable,
  idColumn: number,
  column: number,
  evidence: TableEvidence,
): boolean {
  const knownRows = rows
    .slice(0, MAX_INDEXED_ROWS)
    .filter((row) => row[column] && evidence.getTexts(row[idColumn] ?? '').length > 0);
  const sample = sampleEvenly(knownRows, 20);
  const isSimilar = (row: (string | null)[]): boolean =>
    evidence
      .getTexts(row[idColumn]!)
      .some((text) => computeTrigramSimilarity([row[column]!], [text]) >= HIGH_SIMILARITY);
  return 2 * sample.filter(isSimilar).length > sample.length;
}

const COUNT_NAME =
  /(?:^| )(?:words|sentences|utterances|files|tokens|char(?:acter)?s|errors|count|total|len|n|num)(?: |$)/;

/** A numeric column may also be a transcript of spoken numbers, so its name or the text beside it must rule that out. */
function findCountColumns(keys: string[], samples: string[][]): Set<number> {
  const referenceNames = [names.REFERENCE_NAME, names.LIKELY_REFERENCE_NAME, names.TEXT_NAME];
  const textSamples = samples.filter((_, column) => referenceNames.some((name) => name.test(keys[column]!)));
  const isCountColumn = (cells: string[], key: string): boolean =>
    isNumericColumn(cells) &&
    (COUNT_NAME.test(key) || textSamples.some((texts) => mayBeSpeech(texts) && hasTooFewDigits(cells, texts)));
  return new Set(keys.keys().filter((column) => isCountColumn(samples[column]!, keys[column]!)));
}

function findReferenceColumn(keys: string[], samples: string[][]): number {
  const predicates: ((key: string, cells: string[]) => boolean)[] = [
    (key, cells) => names.REFERENCE_NAME.test(key) && mayBeSpeech(cells),
    (key) => names.REFERENCE_NAME.test(key),
    (key, cells) => names.LIKELY_REFERENCE_NAME.test(key) && isLikelySpeech(cells),
    (key, cells) => names.MENTIONS_NUMBERED_REFERENCE.test(key) && !names.METADATA_NAME.test(key) && mayBeSpeech(cells),
    (key, cells) => names.TEXT_NAME.test(key) && !isReferenceVariantName(key) && mayBeSpeech(cells),
    (key, cells) => names.TEXT_NAME.test(key) && mayBeSpeech(cells),
    (key, cells) =>
      names.MENTIONS_LIKELY_REFERENCE.test(key) &&
      !names.MENTIONS_ENGINE.test(key) &&
      !names.METADATA_NAME.test(key) &&
      // In `transcript_a` and `transcript_b` the word says nothing.
      (names.LIKELY_REFERENCE_NAME.test(key) ||
        keys.filter(
          (other) =>
            names.MENTIONS_LIKELY_REFERENCE.test(other) &&
            !names.MENTIONS_ENGINE.test(other) &&
            !names.METADATA_NAME.test(other),
        ).length === 1) &&
      mayBeSpeech(cells) &&
      keys.some(
        (other, column) =>
          other !== key &&
          (names.MENTIONS_ENGINE.test(other) || computeTrigramSimilarity(samples[column]!, cells) >= MIN_SIMILARITY),
      ),
  ];
  return (
    predicates
      .map((predicate) => keys.findIndex((key, column) => predicate(key, samples[column]!)))
      .find((column) => column >= 0) ?? -1
  );
}

/** Corpora often include a second form of the reference, such as raw or normalized text. */
function isReferenceVariantName(key: string): boolean {
  return /^(?:raw|normali[sz]ed|clean) |\b(?:raw|normali[sz]ed|original)$/.test(key);
}

/** Equal for `a` and `b`, or for `run 1` and `run 2`. */
const getNamePattern = (key: string): string => key.replace(/\d+|(?<=^| )\p{L}$/gu, '#');

export interface InferredColumns {
  roles: ColumnRole[];
  /** Columns that were not classified as an engine, but might be one. */
  ambiguousColumns: string[];
}

/** Infers each column's role from its name and values, and from the `evidence` of other files. */
export function inferColumnRoles(table: ParsedTable, evidence?: TableEvidence): InferredColumns {
  const keys = table.header.map(names.toNameKey);
  const samples = sampleColumns(table);
  const roles = keys.map((): ColumnRole => 'metadata');
  const assignRole = (column: number | undefined, role: ColumnRole): void => {
    if (column !== undefined && column >= 0) roles[column] = role;
  };

  const countColumns = findCountColumns(keys, samples);
  const referenceColumn = findReferenceColumn(
    keys.map((key, column) => (countColumns.has(column) ? '' : key)),
    samples,
  );
  const references = samples[referenceColumn];
  assignRole(findIdColumn(table, keys), 'id');
  assignRole(referenceColumn, 'reference');
  if (!roles.includes('id') && roles[0] === 'metadata' && !names.START_NAME.test(keys[0]!)) {
    const firstColumnCells = samples[0]!;
    const isCopy =
      (names.MENTIONS_REFERENCE.test(keys[0]!) || isReferenceVariantName(keys[0]!)) &&
      references !== undefined &&
      computeTrigramSimilarity(firstColumnCells, references) >= MIN_SIMILARITY;
    const hasOtherRole =
      isCopy ||
      (names.METADATA_NAME.test(keys[0]!) && !keys[0]!.endsWith(' id')) ||
      names.MENTIONS_ENGINE.test(keys[0]!);
    if (
      !hasOtherRole &&
      firstColumnCells.every((cell) => /^\S+$/.test(cell)) &&
      new Set(firstColumnCells).size === firstColumnCells.length
    )
      assignRole(0, 'id');
  }
  const sharedIdColumn = evidence ? findSharedIdColumn(table, keys, roles.indexOf('id'), evidence) : -1;
  if (roles[sharedIdColumn] === 'metadata') {
    assignRole(roles.indexOf('id'), 'metadata');
    assignRole(sharedIdColumn, 'id');
  }

  const unassignedColumns = roles.flatMap((role, column) => (role === 'metadata' ? [column] : []));
  const similarityByColumn = new Map(
    unassignedColumns.map((column) => [
      column,
      references ? computeTrigramSimilarity(samples[column]!, references) : 0,
    ]),
  );
  const engineNameColumn = unassignedColumns.find(
    (column) =>
      names.ENGINE_COLUMN.test(keys[column]!) &&
      !isLikelySpeech(samples[column]!) &&
      similarityByColumn.get(column)! < MIN_SIMILARITY,
  );
  const candidates = unassignedColumns.filter((column) => {
    const key = keys[column]!;
    if (column === engineNameColumn || countColumns.has(column) || names.ID_NAMES.some((name) => name.test(key)))
      return false;
    // "open source" and "real time" end like metadata.
    if (names.METADATA_NAME.test(key)) return key.includes(' ') && similarityByColumn.get(column)! >= HIGH_SIMILARITY;
    if (names.isReferenceLabel(key) && !isReferenceVariantName(key))
      return similarityByColumn.get(column)! >= MIN_SIMILARITY;
    return names.MENTIONS_ENGINE.test(key) || !(names.MENTIONS_REFERENCE.test(key) || isReferenceVariantName(key));
  });

  function isEngine(column: number): boolean {
    const [key, cells] = [keys[column]!, samples[column]!];
    const isEmptyColumn = !cells.some(Boolean);
    if (names.HYPOTHESIS_NAME.test(key) || (names.MENTIONS_ENGINE.test(key) && (isEmptyColumn || mayBeSpeech(cells))))
      return true;
    if (!references) {
      if (isLikelySpeech(cells) && (!roles.includes('id') || names.UNNAMED_COLUMN.test(key))) return true;
      const resemblesColumn = (other: number): boolean =>
        other !== column &&
        isLikelySpeech(cells) &&
        computeTrigramSimilarity(cells, samples[other]!) >= HIGH_SIMILARITY;
      return (
        mayBeSpeech(cells) &&
        (candidates.some(resemblesColumn) ||
          (evidence !== undefined &&
            (names.UNNAMED_COLUMN.test(key) || isLikelySpeech(cells)) &&
            resemblesOtherFiles(table, roles.indexOf('id'), column, evidence)))
      );
    }
    if (isNumericColumn(cells) && !isNumericColumn(references)) {
      const isVendorName = names.MENTIONS_VENDOR.test(key) && !cells.some((cell) => /^0[.,]\d/.test(cell));
      if (isVendorName || areSpokenDigits(cells, references)) return true;
    }
    if (similarityByColumn.get(column)! >= MIN_SIMILARITY) return mayBeSpeech(cells) || !mayBeSpeech(references);
    if (isLikelySpeech(cells) && isInOtherScript(cells, references)) return true;
    return (
      column > referenceColumn &&
      (isEmptyColumn ? roles[column - 1] === 'engine' : hasSimilarRowLengths(cells, references))
    );
  }
  for (const column of candidates) if (isEngine(column)) assignRole(column, 'engine');
  const engineNamePatterns = new Set(keys.filter((_, column) => roles[column] === 'engine').map(getNamePattern));
  const needsEngine =
    engineNamePatterns.size === 0 && references !== undefined && names.REFERENCE_NAME.test(keys[referenceColumn]!);
  for (const column of candidates)
    if (
      (engineNamePatterns.has(getNamePattern(keys[column]!)) &&
        (!names.UNNAMED_COLUMN.test(keys[column]!) || samples[column]!.some((cell) => cell.includes(' ')))) ||
      (needsEngine && column > referenceColumn && mayBeSpeech(samples[column]!))
    )
      assignRole(column, 'engine');

  const engineCount = roles.filter((role) => role === 'engine').length;
  const hasSingleTextColumn = engineCount === 0 && names.TEXT_NAME.test(keys[referenceColumn] ?? '');
  if (engineNameColumn !== undefined && (engineCount === 1 || hasSingleTextColumn)) {
    assignRole(engineNameColumn, 'engineName');
    if (hasSingleTextColumn) assignRole(referenceColumn, 'engine');
  }
  const mightBeEngine = (column: number): boolean =>
    isLikelySpeech(samples[column]!) ||
    names.MENTIONS_ENGINE.test(keys[column]!) ||
    (table.rows.length < MIN_INFORMATIVE_ROWS && column > referenceColumn && mayBeSpeech(samples[column]!));
  const ambiguousColumns = candidates.filter((column) => roles[column] === 'metadata' && mightBeEngine(column));
  return { roles, ambiguousColumns: ambiguousColumns.map((column) => table.header[column]!) };
}
