import { fstatSync, statSync } from 'node:fs';

export const STDOUT_DESCRIPTOR = 1;
export const STDERR_DESCRIPTOR = 2;

/**
 * Returns a key that is equal for all paths, links and descriptors of one regular file.
 * Returns undefined if `file` is not an accessible regular file.
 */
export function getFileIdentity(file: string | number): string | undefined {
  try {
    const stats = typeof file === 'number' ? fstatSync(file, { bigint: true }) : statSync(file, { bigint: true });
    return stats.isFile() ? `${stats.dev}:${stats.ino}` : undefined;
  } catch {
    return undefined;
  }
}
