import * as names from '../formats/name-patterns';
import type { ImportedRow } from '../model/import-state';
import { TEST_SET_COLUMN } from '../model/test-sets';
import type { ExistingNames } from './file-assignment';
import { stripExtension } from './ids';
import type { ImportItem } from './import-item';
import { generateWordRuns } from './name-search';

/** Tables of the same recordings: one, or one per engine. */
interface TestSet {
  items: ImportItem[];
  referenceById: Map<string, string | undefined>;
}

const MAX_COMPARED_ROWS = 200;

const getReferenceText = ({ table }: ImportItem, row: ImportedRow): string | undefined =>
  row.transcripts[table!.roles.indexOf(null)]?.text;

function groupTestSets(items: ImportItem[]): TestSet[] {
  const testSets: TestSet[] = [];
  const testSetByRow = new Map<string, TestSet>();
  for (const item of items) {
    const { rows } = item.table!;
    const getRowKey = (row: ImportedRow): string => `${row.id}\n${getReferenceText(item, row)?.slice(0, 100)}`;
    const candidate = rows
      .values()
      .map((row) => testSetByRow.get(getRowKey(row)))
      .find(Boolean);
    const sharedRows = rows.filter(({ id }) => candidate?.referenceById.has(id)).slice(0, MAX_COMPARED_ROWS);
    const matchCount = sharedRows.filter(
      (row) => candidate!.referenceById.get(row.id) === getReferenceText(item, row),
    ).length;
    const testSet =
      candidate && 2 * matchCount >= sharedRows.length
        ? candidate
        : testSets[testSets.push({ items: [], referenceById: new Map() }) - 1]!;
    testSet.items.push(item);
    for (const row of rows) {
      testSet.referenceById.set(row.id, getReferenceText(item, row));
      testSetByRow.set(getRowKey(row), testSet);
    }
  }
  return testSets;
}

/** The file name, then the runs of its words, then the directories from the nearest. */
function listNameCandidates({ report }: ImportItem): string[] {
  const [fileName, ...directories] = report.path.split('/').map(stripExtension).reverse();
  return [fileName!, ...Array.from(generateWordRuns(fileName!), ({ run }) => run), ...directories];
}

/** Names each group of files by the first name that all of its files have and no other group's file has. */
function findDistinctiveNames(groups: ImportItem[][]): string[] {
  const candidatesByGroup = groups.map((items) => items.map(listNameCandidates));
  const fileNames = candidatesByGroup.flat().map(([fileName]) => fileName!);
  if (fileNames.length === groups.length && new Set(fileNames).size === groups.length) return fileNames;
  const groupCounts = new Map<string, number>();
  for (const name of candidatesByGroup.flatMap((lists) => [...new Set(lists.flat())]))
    groupCounts.set(name, (groupCounts.get(name) ?? 0) + 1);
  return candidatesByGroup.map(
    ([candidates, ...otherLists], index) =>
      candidates!.find((name) => groupCounts.get(name) === 1 && otherLists.every((list) => list.includes(name))) ??
      stripExtension(groups[index]![0]!.report.path),
  );
}

/** Records each test set's name as metadata, and keeps reused ids apart. */
function labelTestSets(testSets: TestSet[]): void {
  const setNames = findDistinctiveNames(testSets.map(({ items }) => items));
  const allIds = testSets.flatMap(({ referenceById }) => [...referenceById.keys()]);
  const reusesIds = new Set(allIds).size < allIds.length;
  testSets.forEach(({ items }, index) => {
    for (const item of items) {
      item.testSet = setNames[index]!;
      for (const row of item.table!.rows) {
        row.metadata = { [TEST_SET_COLUMN]: item.testSet, ...row.metadata };
        if (reusesIds) row.id = `${item.testSet}/${row.id}`;
      }
    }
  });
}

/** Names an engine after its file where tables of the same recordings give their engines one name, such as "pred_text". */
function nameEnginesAfterFiles(items: ImportItem[], existingNames: ExistingNames): void {
  const isGenericName = (role: string | null): boolean =>
    role !== null && names.HYPOTHESIS_NAME.test(names.toNameKey(role));
  const hasOneSharedName =
    items.length > 1 &&
    items.every(
      ({ table }) =>
        table!.roles.length === 2 &&
        table!.roles.includes(null) &&
        table!.roles.join() === items[0]!.table!.roles.join(),
    );
  const findRoleIndex = ({ table }: ImportItem): number => {
    const { roles } = table!;
    if (roles.filter(isGenericName).length === 1) return roles.findIndex(isGenericName);
    return hasOneSharedName ? roles.findIndex((role) => role !== null) : -1;
  };
  const unnamed = items.flatMap((item) => {
    const roleIndex = item.report.options?.columns ? -1 : findRoleIndex(item);
    return roleIndex < 0 ? [] : [{ item, roleIndex }];
  });
  const seenIds = new Set(existingNames.engines.length > 0 ? existingNames.ids : []);
  // A table with the path of one in the study is its new version.
  const isNewVersion =
    unnamed.length === 1 &&
    existingNames.tablePaths?.includes(unnamed[0]!.item.report.path) &&
    existingNames.engines.includes(unnamed[0]!.item.table!.roles[unnamed[0]!.roleIndex]!);
  if (isNewVersion || (unnamed.length < 2 && seenIds.size === 0)) return;
  if (!unnamed.some(({ item }) => item.table!.rows.some(({ id }) => seenIds.has(id) || !seenIds.add(id)))) return;
  const engineNames = findDistinctiveNames(unnamed.map(({ item }) => [item]));
  unnamed.forEach(({ item, roleIndex }, index) => {
    const name = engineNames[index]!;
    item.table!.roles[roleIndex] = generateWordRuns(name).find(({ run }) => run === item.testSet)?.remainder ?? name;
  });
}

/** Relates the tables to each other: different recordings are test sets, and the same recordings are engines. */
export function relateTables(items: ImportItem[], existingNames: ExistingNames): void {
  const tableItems = items.filter(({ table }) => table?.roles.length);
  const referenceItems = tableItems.filter(({ table }) => table!.roles.includes(null));
  const testSets = referenceItems.length > 1 ? groupTestSets(referenceItems) : [];
  // A file per recording is not a test set.
  if (
    testSets.length > 1 &&
    (testSets.some(({ referenceById }) => referenceById.size > 1) ||
      new Set(referenceItems.map(({ table }) => table!.rows[0]?.id)).size < testSets.length)
  )
    labelTestSets(testSets);
  for (const setItems of Map.groupBy(tableItems, ({ testSet }) => testSet).values())
    nameEnginesAfterFiles(setItems, existingNames);
}
