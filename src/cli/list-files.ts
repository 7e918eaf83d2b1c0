import { parseSettingsText } from '../api/parse-settings';
import type { Runner } from '../core/comparison/runner';
import { readRowsJob } from '../core/formats/jobs';
import type { Settings } from '../core/model/settings';
import {
  createListPatch,
  getListEntries,
  LIST_IDS,
  mergeListEntries,
  type ListId,
  type UserListEntry,
} from '../core/model/user-lists';
import { findListByHeader, parseListRows } from '../core/serialization/list-table';
import { formatList, truncateText } from '../core/utils/format';
import { InputError } from '../core/utils/input-error';
import { readFileBytes, readTextFile } from '../node/inputs';

async function readListFile(runner: Runner, path: string, encoding?: string): Promise<[ListId, UserListEntry[]][]> {
  if (/\.json$/i.test(path)) {
    const { settings } = parseSettingsText(await readTextFile(path), path);
    return LIST_IDS.map((list) => [list, getListEntries(settings, list)]);
  }
  const rows = await runner.run(readRowsJob, { name: path, bytes: readFileBytes(path, `${path}: `), encoding });
  const list = findListByHeader(rows[0] ?? []);
  if (!list) {
    const headers =
      '"from,to", "form 1,form 2", "word or phrase" (to ignore), "letters,replacement", "counted 1,counted 2" or "loanword"';
    throw new InputError(`${path}: The first row must name the list: ${headers}.`);
  }
  const { entries, incompleteRows } = parseListRows(list, rows);
  if (incompleteRows.length > 0) {
    const excerpts = incompleteRows.map((row) => `"${truncateText(row, 30)}"`);
    throw new InputError(`${path}: A row needs two filled cells: ${formatList(excerpts, 4)}.`);
  }
  return [[list, entries]];
}

/** Adds the entries of the `--lists` files to the lists of `settings`. A later entry replaces one with the same key. */
export async function addListFiles(
  runner: Runner,
  settings: Settings,
  paths: string[],
  encoding?: string,
): Promise<Settings> {
  const result = { ...settings };
  for (const path of paths)
    for (const [list, entries] of await readListFile(runner, path, encoding))
      Object.assign(result, createListPatch(list, mergeListEntries(list, entries, getListEntries(result, list))));
  return result;
}
