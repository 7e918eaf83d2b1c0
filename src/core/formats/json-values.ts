import { checkLimit } from '../model/limits';
import { InputError } from '../utils/input-error';

/** Returns the offset after the object or array that starts at `start`, or -1 if it is never closed. */
function findValueEnd(text: string, start: number): number {
  let quote = '';
  for (let index = start, depth = 0; index < text.length; index++) {
    const character = text[index]!;
    if (quote) {
      if (character === '\\') index++;
      else if (character === quote) quote = '';
    } else if (character === '"' || character === "'") quote = character;
    else if (character === '{' || character === '[') checkLimit('nesting', ++depth);
    else if ((character === '}' || character === ']') && --depth === 0) return index + 1;
  }
  return -1;
}

const PYTHON_TOKEN =
  /'[^'\\]*(?:\\.[^'\\]*)*'?|"[^"\\]*(?:\\.[^"\\]*)*"?|\b(?:True|False|None|nan|np\.\w{1,9}\(([^()]{0,40})\))|[()]/g;
const PYTHON_LITERALS: Record<string, string> = {
  True: 'true',
  False: 'false',
  None: 'null',
  nan: 'null',
  '(': '[',
  ')': ']',
};

/** Converts what Python's `print` writes for a dictionary. */
function convertPythonToJson(text: string): string {
  return text.replace(PYTHON_TOKEN, (token, numpyValue?: string) => {
    if (!/^["']/.test(token)) return numpyValue ?? PYTHON_LITERALS[token]!;
    const escapes: Record<string, string> = { "\\'": "'", '"': '\\"', '\\x': '\\u00' };
    return `"${token.slice(1, -1).replace(/\\.|"/g, (escape) => escapes[escape] ?? escape)}"`;
  });
}

/**
 * Undefined for what is not JSON or a Python literal. Long whole numbers become strings, since as numbers they would
 * lose digits, and the NaN that Python writes becomes null.
 */
export function parseLenientJson(text: string): unknown {
  findValueEnd(text, 0);
  const json = /^[\s[{]*['(]/.test(text.slice(0, 200)) ? convertPythonToJson(text) : text;
  const sanitizedJson = /[:,[] ?(?:\d{16}|NaN|-?Infinity)/.test(json)
    ? json.replace(/"[^"\\]*(?:\\.[^"\\]*)*"?|NaN|-?Infinity|-?[\d.]+(?:[eE][+-]?\d+)?/g, (token) =>
        /^\d{16,}$/.test(token) ? `"${token}"` : /^-?[NI]/.test(token) ? 'null' : token,
      )
    : json;
  try {
    return JSON.parse(sanitizedJson);
  } catch {
    return undefined;
  }
}

export const JSON_OBJECT_START = /\{\s*(?:"[^"\n]{0,200}"|'[^'\n]{0,200}')\s*:/;

/**
 * Yields each JSON object in a log, whatever lies between them: line breaks, `data:` or a logger's prefixes. Yields an
 * `InputError` in place of a malformed object, and then stops.
 */
export function* scanJsonObjects(text: string): Generator<unknown> {
  const objectStart = new RegExp(JSON_OBJECT_START, 'g');
  for (let match = objectStart.exec(text); match; match = objectStart.exec(text)) {
    const end = findValueEnd(text, match.index);
    const value = end < 0 ? undefined : parseLenientJson(text.slice(match.index, end));
    if (value === undefined) {
      const lineNumber = text.slice(0, match.index).split('\n').length;
      return yield new InputError(`Line ${lineNumber}: it is not a complete JSON object.`);
    }
    yield value;
    objectStart.lastIndex = end;
  }
}
