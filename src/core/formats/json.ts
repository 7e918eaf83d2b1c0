import { InputError } from '../utils/input-error';

export function isJsonObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** The value at a path, or undefined where the JSON has another shape. */
export function getJsonValue(value: unknown, ...path: (string | number)[]): unknown {
  let nestedValue = value;
  for (const key of path) {
    if (typeof nestedValue !== 'object' || nestedValue === null || !Object.hasOwn(nestedValue, key)) return undefined;
    nestedValue = (nestedValue as Record<string | number, unknown>)[key];
  }
  return nestedValue ?? undefined;
}

export function getJsonArray(value: unknown, ...path: (string | number)[]): unknown[] {
  const nestedValue = getJsonValue(value, ...path);
  return Array.isArray(nestedValue) ? nestedValue : [];
}

export function hasJsonArray(value: unknown, ...path: (string | number)[]): boolean {
  return Array.isArray(getJsonValue(value, ...path));
}

/** Numbers count as text, since speaker 0 is a name. */
export function getJsonText(value: unknown, ...path: (string | number)[]): string | undefined {
  const nestedValue = getJsonValue(value, ...path);
  return typeof nestedValue === 'string'
    ? nestedValue
    : typeof nestedValue === 'number'
      ? String(nestedValue)
      : undefined;
}

/** Returns seconds from the number or numeric string at `key`, which has `unitsPerSecond` units per second. */
export function getJsonSeconds(value: unknown, key: string, unitsPerSecond: number = 1): number | undefined {
  const time = Number.parseFloat(getJsonText(value, key) ?? '');
  return Number.isFinite(time) ? time / unitsPerSecond : undefined;
}

/** The file is the status of a job that failed or has not finished. */
export class UnfinishedJobError extends InputError {}

/** Omits the vendor's error text, which can contain account ids and signed URLs. */
export function createUnfinishedJobError(status: string): InputError {
  return new UnfinishedJobError(`This job has no transcript: its status is "${status.slice(0, 40)}".`);
}
