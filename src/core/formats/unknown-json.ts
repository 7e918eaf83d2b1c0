import { countWords } from '../model/limits';
import { formatList } from '../utils/format';
import { InputError } from '../utils/input-error';
import { joinSegments, type TranscriptSegment } from './builder';
import { readJsonMessages } from './decoded-file';
import type { TranscriptFormat } from './format';
import type { TextFieldSummary } from '../model/read-options';
import { getJsonText, isJsonObject } from './json';
import { HYPOTHESIS_NAME, LIKELY_REFERENCE_NAME, REFERENCE_NAME, TEXT_NAME, toNameKey } from './name-patterns';
import { countKnownNames } from './tables/header';

const MAX_FIELD_COUNT = 1000;
const MAX_CANDIDATE_COUNT = 8;
const SAMPLE_LENGTH = 160;

/** Account details, which must not reach a preview or a study file, and other values that are not words. */
const NON_TEXT_PATH = /(?:[._]|^)(?:id|key|token|secret|password|ur[il])$|[a-z](?:Id|Key|Token|Ur[il])$/;
const NON_TEXT_VALUE = /^\w+:\/\/|^(?=.*\d)[\w+/=:.-]{12,}$/;

/** The user has to choose which of `textFields` holds the transcript. */
export class UnknownJsonError extends InputError {
  readonly textFields: TextFieldSummary[];

  constructor(textFields: TextFieldSummary[]) {
    const paths = textFields.map(({ path }) => `“${path}”`);
    super(
      paths.length === 0
        ? 'This JSON is in no layout that Hearsay knows. It has no text.'
        : `This JSON is in no layout that Hearsay knows. Choose the field that holds the transcript (--text-field). The candidates are ${formatList(paths)}.`,
    );
    this.textFields = textFields;
  }
}

/** Groups the strings of `json` by their path, in which `[]` stands for every element of an array. */
function collectStrings(json: unknown): Map<string, TranscriptSegment[]> {
  const stringsByPath = new Map<string, TranscriptSegment[]>();
  function visitValue(value: unknown, path: string, parent?: unknown): void {
    if (typeof value === 'string') {
      if (!stringsByPath.has(path) && stringsByPath.size < MAX_FIELD_COUNT) stringsByPath.set(path, []);
      stringsByPath.get(path)?.push({ text: value, speaker: getJsonText(parent, 'speaker') });
    } else if (Array.isArray(value)) for (const element of value) visitValue(element, `${path}[]`);
    else if (isJsonObject(value))
      for (const [key, child] of Object.entries(value)) visitValue(child, path ? `${path}.${key}` : key, value);
  }
  visitValue(json, '');
  return stringsByPath;
}

/** Returns the fields that could hold a transcript, the longest first. */
function summarizeFields(stringsByPath: Map<string, TranscriptSegment[]>): TextFieldSummary[] {
  return [...stringsByPath]
    .filter(([path]) => !NON_TEXT_PATH.test(path))
    .map(([path, strings]) => ({
      path,
      text: strings.flatMap(({ text }) => (NON_TEXT_VALUE.test(text.slice(0, 100)) ? [] : text)).join(' '),
      // A speaker's name or a type repeats in every element, and would outweigh the words.
      weight: [...new Set(strings.map(({ text }) => text))].join('').length,
    }))
    .filter(({ text }) => /\p{L}/u.test(text))
    .sort((first, second) => second.weight - first.weight)
    .slice(0, MAX_CANDIDATE_COUNT)
    .map(({ path, text }) => ({ path, sample: text.slice(0, SAMPLE_LENGTH).replace(/\s+/g, ' ').trim() }));
}

export const unknownJson: TranscriptFormat = {
  name: 'JSON, chosen field',
  recognizes: ({ json, firstMessages, firstLines }) =>
    json !== undefined || (firstMessages.length > 1 && /^(?:\{|data:|event:)/.test(firstLines[0]!)),
  read(source, { textFields = [] }) {
    const stringsByPath = collectStrings(source.json ?? readJsonMessages(source));
    const candidates = summarizeFields(stringsByPath);
    const segments = textFields.map((path) => stringsByPath.get(path)).find(Boolean);
    if (!segments) throw new UnknownJsonError(candidates);
    const areWords = segments.every(({ text }) => countWords(text) < 2);
    return { kind: 'transcript', transcript: joinSegments(segments, areWords ? ' ' : '\n'), textFields: candidates };
  },
};

/** Precedes the readers of generic JSON, so that the user's choice overrides what they would infer. */
export const selectedJsonField: TranscriptFormat = {
  ...unknownJson,
  recognizes(source, { textFields } = {}) {
    if (!textFields?.length || !unknownJson.recognizes(source)) return false;
    const stringsByPath = collectStrings(source.json ?? source.firstMessages);
    return textFields.some((path) => stringsByPath.has(path));
  },
};

/** Three words, or a phrase of a script without spaces. */
const PHRASE = /\p{L}\S* \S+ \S|\P{ASCII}{8}/u;

export function containsPhrase(json: unknown): boolean {
  return collectStrings(json)
    .values()
    .some((strings) => strings.some(({ text }) => PHRASE.test(text.slice(0, SAMPLE_LENGTH))));
}

const TEXT_COLUMN_NAMES = [TEXT_NAME, REFERENCE_NAME, LIKELY_REFERENCE_NAME, HYPOTHESIS_NAME];

/** Precedes the readers of tables, for JSON that has nothing they read a table by, so that they would only guess. */
export const unnamedJsonText: TranscriptFormat = {
  ...unknownJson,
  recognizes(source) {
    if (!unknownJson.recognizes(source)) return false;
    const { firstMessages } = source;
    const keys = Object.keys(firstMessages[0] ?? {});
    // These are cheap, and decide for a Whisper file, a manifest and an object keyed by id.
    const isTextName = (name: string): boolean => TEXT_COLUMN_NAMES.some((pattern) => pattern.test(toNameKey(name)));
    if (keys.some((key) => isTextName(key) && getJsonText(firstMessages[0], key) !== undefined)) return false;
    if (keys.every((key) => /\d/.test(key))) return false;
    const fields = Array.from(collectStrings(firstMessages), ([path, strings]) => ({
      name: path.slice(path.lastIndexOf('.') + 1),
      arrayDepth: path.split('[]').length - 1,
      varies: strings.some(({ text }) => text !== strings[0]!.text),
    }));
    // A column per engine, each keyed by id.
    if (fields.every(({ name }) => /\d/.test(name))) return false;
    if (firstMessages.length > 1) {
      const names = [...keys, ...fields.map(({ name }) => name)];
      return fields.filter(({ varies }) => varies).length === 1 && countKnownNames(names) === 0;
    }
    // One object is a table only if it holds one list of records.
    const maxDepth = Array.isArray(source.json) ? Infinity : 2;
    const columns = fields.filter(({ arrayDepth }) => arrayDepth <= maxDepth);
    return containsPhrase(firstMessages) && !columns.some(({ name, varies }) => varies || isTextName(name));
  },
};
