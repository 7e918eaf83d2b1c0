const CAUSES: Record<string, string> = {
  ENOENT: 'No such file or folder.',
  ENOTDIR: 'No such file or folder.',
  EACCES: 'Permission denied.',
  EPERM: 'Permission denied.',
  EISDIR: 'It is a folder, and a file is needed here.',
  ELOOP: 'Its symbolic links form a loop.',
  ENOSPC: 'No space is left on the device.',
  EDQUOT: 'The disk quota is exceeded.',
  EFBIG: 'The file size limit is exceeded.',
  EROFS: 'The file system is read-only.',
};

export function isSystemError(error: unknown): error is NodeJS.ErrnoException {
  return Error.isError(error) && 'syscall' in error;
}

/** Returns the cause as a sentence without a path, since Node's message may name a temporary file. */
export function describeSystemError({ code = '', message }: NodeJS.ErrnoException): string {
  return CAUSES[code] ?? message;
}
