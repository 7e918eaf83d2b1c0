import { InputError } from '../../utils/input-error';
import { checkLimit, LIMITS } from '../../model/limits';
import type { TranscriptFormat, ParsedTable } from '../format';
import { getJsonArray, getJsonSeconds, getJsonText, getJsonValue, hasJsonArray, isJsonObject } from '../json';
import { flattenLabelStudioTask, isLabelStudioTask, sortRegionTexts, stripUploadPrefix } from './label-studio';
import { forEachLine } from '../lines';
import { JSON_PREFIX } from '../decoded-file';
import { parseLenientJson } from '../json-values';
import { HYPOTHESIS_NAME, ID_NAMES, toNameKey, REFERENCE_NAME, START_NAME, TEXT_NAME } from '../name-patterns';

const isTextName = (key: string): boolean =>
  [REFERENCE_NAME, TEXT_NAME, HYPOTHESIS_NAME].some((name) => name.test(toNameKey(key)));
const isStringList = (value: unknown): value is string[] =>
  Array.isArray(value) && value.every((item) => typeof item === 'string');

/** Returns a record's list of timed parts, such as Lhotse's `supervisions`, with start times shifted by `offset`. */
function listTimedParts(record: unknown, offset: number, depth: number): { start: number; text: string }[] {
  checkLimit('nesting', depth);
  const key = ['supervisions', 'segments', 'utterances', 'turns'].find((name) => hasJsonArray(record, name));
  // A Lhotse cut that was padded or mixed holds a cut in each of its tracks.
  if (key === undefined)
    return getJsonArray(record, 'tracks').flatMap((track) =>
      listTimedParts(getJsonValue(track, 'cut'), offset + (getJsonSeconds(track, 'offset') ?? 0), depth + 1),
    );
  return getJsonArray(record, key).flatMap((part) => {
    const text = getJsonText(part, 'text');
    return text === undefined ? [] : { start: offset + (getJsonSeconds(part, 'start') ?? 0), text };
  });
}

/** Gives a record that has its text only in timed parts a `text` field. */
function joinTimedParts(record: Record<string, unknown>): Record<string, unknown> {
  const parts = listTimedParts(record, 0, 0).sort((first, second) => first.start - second.start);
  const hasText = (): boolean => Object.keys(record).some((key) => typeof record[key] === 'string' && isTextName(key));
  return parts.length === 0 || hasText() ? record : { ...record, text: parts.map(({ text }) => text).join('\n') };
}

/** A list of words or lines is one transcript, and a list of `references` is several. */
function* flattenTextList(key: string, list: string[]): Generator<[string, string]> {
  if (!/^ref(?:erence)?s$/i.test(key) || !list.some((text) => text.includes(' ')))
    return yield [key, list.join(' ').trim()];
  for (const [index, text] of list.entries()) yield [index === 0 ? 'reference' : `reference${index + 1}`, text.trim()];
}

/** Other lists are not values of a table. An object's values are columns of their own, as in `{"hypotheses": {"a": …}}`. */
function* flattenFields(record: Record<string, unknown>, nested: boolean = false): Generator<[string, string | null]> {
  for (const [key, value] of Object.entries(record)) {
    if (typeof value === 'string') yield [key, stripUploadPrefix(value.trim())];
    else if (typeof value === 'number' || typeof value === 'boolean') yield [key, String(value)];
    else if (value === null) yield [key, null];
    else if (isStringList(value) && isTextName(key) && (key !== 'words' || !Object.hasOwn(record, 'text')))
      yield* flattenTextList(key, value);
    else if (isJsonObject(value) && !nested)
      for (const [innerKey, text] of flattenFields(value, true))
        yield [innerKey === 'text' ? key : Object.hasOwn(record, innerKey) ? `${key}.${innerKey}` : innerKey, text];
  }
}

function convertRecordsToTable(records: Record<string, unknown>[]): ParsedTable {
  checkLimit('rows', records.length);
  const columns = new Map<string, number>();
  const rows = records.map((rawRecord) => {
    const record = isLabelStudioTask(rawRecord)
      ? flattenLabelStudioTask(rawRecord)
      : joinTimedParts(sortRegionTexts(rawRecord));
    const row: (string | null)[] = [];
    for (const [key, value] of flattenFields(record)) {
      if (!columns.has(key)) checkLimit('columns', columns.set(key, columns.size).size);
      row[columns.get(key)!] = value;
    }
    return row;
  });
  const header = [...columns.keys()];
  return { header, rows: rows.map((row) => header.map((_, column) => row[column] ?? null)) };
}

const isComment = (line: string): boolean => line.startsWith('#') || line.startsWith('//');

function parseJsonLines(text: string): Record<string, unknown>[] {
  const records: Record<string, unknown>[] = [];
  const parseLine = (line: string): unknown => parseLenientJson(line.endsWith(',') ? line.slice(0, -1) : line);
  if (!parseLine(/^[ \t]*([[{].*)/m.exec(text)?.[1]?.trim() ?? ''))
    throw new InputError('Not valid JSON. It may have been cut short.');
  forEachLine(text, (line) => {
    if (isComment(line)) return;
    const record = parseLine(line);
    if (!isJsonObject(record)) throw new InputError('it is not a complete JSON object.');
    checkLimit('rows', records.push(record));
  });
  return records;
}

/** A file of one JSON line is also a JSON document, and only its keys tell it from an engine's output. */
function isRow(json: unknown): json is Record<string, unknown> {
  if (!isJsonObject(json)) return false;
  if (hasJsonArray(json, 'supervisions') || json.type === 'MixedCut' || isLabelStudioTask(json)) return true;
  const keys = Object.keys(json).slice(0, LIMITS.columns).map(toNameKey);
  const values = Object.values(json);
  if (
    keys.some(
      (key, index) => (REFERENCE_NAME.test(key) || key === 'audio filepath') && typeof values[index] === 'string',
    )
  )
    return true;
  const isFlat = values.every((value) => typeof value !== 'object' || value === null);
  return isFlat && keys.some((key) => ID_NAMES[0]!.test(key) || HYPOTHESIS_NAME.test(key));
}

export const jsonLines: TranscriptFormat = {
  name: 'JSON Lines',
  recognizes: ({ json, firstLines }) =>
    json === undefined
      ? JSON_PREFIX.test(
          firstLines
            .filter((line) => !isComment(line))
            .slice(0, 4)
            .join('\n'),
        )
      : isRow(json),
  read: ({ json, text }) => ({
    kind: 'table',
    table: convertRecordsToTable(isJsonObject(json) ? [json] : parseJsonLines(text)),
  }),
};

/** The rows of `{"engine": {"id": "text"}}`, which is also how pandas writes a table. */
function transposeColumns(entries: [string, unknown][]): Record<string, unknown>[] | undefined {
  const isColumn = (value: unknown): boolean =>
    isJsonObject(value) &&
    Object.entries(value).every(([id, cell]) => /\d/.test(id) && (cell === null || typeof cell !== 'object'));
  if (entries.length < 2 || entries.length > LIMITS.columns || !entries.every(([, value]) => isColumn(value)))
    return undefined;
  const columns = entries as [string, Record<string, unknown>][];
  const ids = new Set(columns.flatMap(([, column]) => Object.keys(column)));
  if (ids.size === 0 || columns.some(([, column]) => 2 * Object.keys(column).length < ids.size)) return undefined;
  return Array.from(ids, (id) => ({
    id,
    ...Object.fromEntries(columns.map(([name, column]) => [name, column[id] ?? null])),
  }));
}

/** The rows of `{"id": "text"}`, of `{"id": {…}}`, of `{"reference": […], …}` and of `{"data": [{…}]}`. */
function extractRecords(json: unknown): Record<string, unknown>[] | undefined {
  if (Array.isArray(json)) return json.length > 0 && json.every(isJsonObject) ? json : undefined;
  const entries = isJsonObject(json) ? Object.entries(json) : [];
  if (entries.length === 0) return undefined;
  const areIds = entries.every(([key]) => /\d/.test(key));
  if (areIds && entries.every(([, value]) => typeof value === 'string'))
    return entries.map(([id, text]) => ({ id, text }));
  const columnRecords = transposeColumns(entries);
  // Where both levels of keys have digits, there are more recordings than engines.
  if (columnRecords && (!areIds || columnRecords.length > entries.length)) return columnRecords;
  if (areIds && entries.every(([, value]) => isJsonObject(value)))
    return entries.map(([id, value]) => ({ id, ...(value as object) }));
  const lists = entries.filter((entry): entry is [string, unknown[]] => Array.isArray(entry[1]));
  const references = lists.find(
    ([key, list]) => REFERENCE_NAME.test(toNameKey(key)) && typeof list[0] === 'string',
  )?.[1];
  if (references && lists.every(([, list]) => list.length === references.length))
    return references.map((_, row) => Object.fromEntries(lists.map(([key, list]) => [key, list[row]])));
  const hasTextField = (row: unknown): boolean =>
    isJsonObject(row) &&
    Object.keys(row).some((key) => [REFERENCE_NAME, TEXT_NAME].some((name) => name.test(toNameKey(key))));
  // Other lists, such as the locales or speakers of a manifest, describe the set.
  const objectLists = lists.map(([, list]) => list).filter((list) => isJsonObject(list[0]));
  const [recordList, ...otherLists] = objectLists.filter((list) => hasTextField(list[0]));
  if (!recordList || otherLists.length > 0) return undefined;
  const keys = Object.keys(recordList[0] as object).map(toNameKey);
  const areRecordings =
    keys.some((key) => ID_NAMES.slice(0, 4).some((name) => name.test(key))) &&
    !keys.some((key) => START_NAME.test(key));
  return objectLists.length === 1 || areRecordings ? extractRecords(recordList) : undefined;
}

export const jsonTable: TranscriptFormat = {
  name: 'JSON table',
  recognizes: ({ json }) => extractRecords(json) !== undefined,
  read: ({ json }) => ({ kind: 'table', table: convertRecordsToTable(extractRecords(json)!) }),
};
