import * as v from 'valibot';
import { formatList, truncateText } from '../core/utils/format';
import { HearsayError, type HearsayErrorCode } from './errors';

const MAX_MESSAGE_LENGTH = 400;

function describeIssue(issue: v.BaseIssue<unknown>, subject: string): string {
  const path = [subject, v.getDotPath(issue)].filter(Boolean).join('.');
  if (issue.type === 'strict_object' && issue.expected === 'never') return `${path} is unknown.`;
  if (issue.path?.at(-1)?.origin === 'key') return `${path} is required.`;
  return `${path}: ${truncateText(issue.message, MAX_MESSAGE_LENGTH)}`;
}

/** Returns the output of `schema` for `value`. `subject` is the parameter's name in the error message. */
export function validate<Schema extends v.GenericSchema>(
  schema: Schema,
  value: unknown,
  subject: string,
  code: HearsayErrorCode,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (!result.success) throw new HearsayError(code, describeIssue(result.issues[0], subject));
  return result.output;
}

/** Returns a copy of `options`. Throws if it has a key that `entries` lacks, or if its signal is aborted. */
export function validateOptions<Entries extends v.ObjectEntries>(
  entries: Entries,
  options: unknown,
): v.InferOutput<v.ObjectSchema<Entries, undefined>> {
  const output = validate(v.object(entries), options, 'options', 'invalid-option');
  const unknownKey = Object.keys(options as object).find((key) => !Object.hasOwn(entries, key));
  if (unknownKey !== undefined) {
    const validKeys = formatList(Object.keys(entries), Infinity);
    throw new HearsayError('invalid-option', `options.${unknownKey} is unknown. The options are ${validKeys}.`);
  }
  (options as { signal?: AbortSignal }).signal?.throwIfAborted();
  return output;
}

/** Copies JSON data. Unlike `structuredClone`, it shares strings, which are immutable and most of a study's size. */
export function copyData<Value>(value: Value): Value {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(copyData) as Value;
  const copy: Record<string, unknown> = { ...(value as object) };
  for (const key in copy) if (typeof copy[key] === 'object') copy[key] = copyData(copy[key]);
  return copy as Value;
}
