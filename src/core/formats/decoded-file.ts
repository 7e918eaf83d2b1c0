import { InputError } from '../utils/input-error';
import type { DecodedFile } from './format';
import { getJsonValue } from './json';
import { JSON_OBJECT_START, parseLenientJson, scanJsonObjects } from './json-values';

export const MAX_DETECTION_CHARACTERS = 16_000;
const MAX_DETECTION_LINES = 60;

const MAX_DETECTION_MESSAGES = 50;
const MAX_LINE_TAIL_LENGTH = 300;

/** Tells JSON, or a Python dictionary, from text that opens with `[music]` or `{pause}`. */
export const JSON_PREFIX = /^\s*(?:\{\s*(?:"[^"\n]*"\s*:|'[^'\n]*'\s*:|\}\s*$)|\[\s*(?:\{\s*["']|\]\s*$))/;

/** A list of strings or of lists. Unlike `JSON_PREFIX`, it is text if it does not parse. */
const NESTED_LIST_PREFIX = /^\[\s*["'[(]/;

/** Unwraps a service response that a script or SDK saved in a one-element array or under a wrapper key. */
function unwrapEnvelope(json: unknown): unknown {
  const isResponse = (value: unknown): boolean =>
    ['results', 'segments', 'monologues', 'recognizedPhrases', 'words', 'chunks'].some(
      (key) => typeof getJsonValue(value, key) === 'object',
    );
  if (isResponse(json)) return json;
  const candidates = Array.isArray(json)
    ? json.slice(0, json.length === 1 ? 1 : 0)
    : ['result', 'data', 'body', 'output'].map((key) => getJsonValue(json, key));
  return candidates.find((value) => isResponse(value) && getJsonValue(value, 'start') === undefined) ?? json;
}

/** Removes the code fence and ANSI color codes of text copied from a chat or a terminal. */
function stripPasteArtifacts(text: string): string {
  const mayHaveColors = text.includes('\x1b') || text.includes('\\u001');
  // oxlint-disable-next-line no-control-regex -- colour codes start with the escape character
  const plainText = !mayHaveColors ? text : text.replace(/(?:\x1b|\\u001[bB])\[[\d;]*m/g, '');
  const fence = /^\s*```\w*\n/.exec(plainText.slice(0, 100));
  // The fence's line stays, empty, so that lines keep their numbers.
  return fence && plainText.trimEnd().endsWith('```') ? plainText.trimEnd().slice(fence[0].length - 1, -3) : plainText;
}

/** A trn line has its id at its end, however long it is. */
function getFirstLineTail(text: string): string {
  const newlineIndex = text.indexOf('\n');
  const end = newlineIndex < 0 ? text.length : newlineIndex;
  return text.slice(end - MAX_LINE_TAIL_LENGTH, end);
}

/** Returns every message of `source`: the elements of its array, its one object, or the objects in its log. */
export function readJsonMessages({ json, text }: DecodedFile): unknown[] {
  if (json !== undefined) return Array.isArray(json) ? json : [json];
  return Array.from(scanJsonObjects(text), (message) => {
    if (message instanceof InputError) throw message;
    return message;
  });
}

function readFirstMessages({ json, text }: DecodedFile, prefix: string): unknown[] {
  if (json !== undefined) return Array.isArray(json) ? json.slice(0, MAX_DETECTION_MESSAGES) : [json];
  // An array that did not parse was cut short, and its elements must not pass for a complete log.
  if (!JSON_OBJECT_START.test(prefix) || /^\[\s*\{/.test(prefix)) return [];
  return scanJsonObjects(text)
    .take(MAX_DETECTION_MESSAGES)
    .filter((message) => !(message instanceof InputError))
    .toArray();
}

export function createDecodedFile(name: string, decoded: string): DecodedFile {
  const text = stripPasteArtifacts(decoded);
  const prefix = text.trimStart().slice(0, MAX_DETECTION_CHARACTERS);
  const lines = prefix.split('\n', 4 * MAX_DETECTION_LINES);
  // A truncated line could fail a detection test that the complete line would pass.
  if (prefix.length === MAX_DETECTION_CHARACTERS && lines.length > 1) lines.pop();
  else if (prefix.length === MAX_DETECTION_CHARACTERS) lines[0] += ` ${getFirstLineTail(text.trimStart())}`;
  const firstLines = lines
    .map((line) => line.trim())
    .filter(Boolean)
    .slice(0, MAX_DETECTION_LINES);
  const isJsonLines =
    /\},?$/.test(firstLines[0] ?? '') && firstLines[0]!.startsWith('{') && firstLines[1]?.startsWith('{');
  let parsed: { json: unknown } | undefined;
  let firstMessages: unknown[] | undefined;
  return {
    name,
    text,
    firstLines,
    // Lazy, because a study file is detected by its prefix and has its own parser.
    get json() {
      return (parsed ??= {
        json:
          (JSON_PREFIX.test(prefix) && !isJsonLines) || NESTED_LIST_PREFIX.test(prefix)
            ? unwrapEnvelope(parseLenientJson(text))
            : undefined,
      }).json;
    },
    get firstMessages() {
      return (firstMessages ??= readFirstMessages(this, prefix));
    },
  };
}
