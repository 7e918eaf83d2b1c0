/**
 * - `invalid-option`: an option is unknown, or has an invalid value.
 * - `invalid-input`: an argument has the wrong type or shape.
 * - `invalid-settings`: a link or a settings file is damaged, or is from a newer version.
 * - `limit-exceeded`: a text or a study passed as an argument is over a documented limit.
 * - `import-failed`: the files could not be read, or do not form a study.
 * - `nothing-to-score`: no recording or no engine remains after exclusions.
 * - `export-failed`: the requested table or chart does not exist for this study.
 */
export type HearsayErrorCode =
  | 'invalid-option'
  | 'invalid-input'
  | 'invalid-settings'
  | 'limit-exceeded'
  | 'import-failed'
  | 'nothing-to-score'
  | 'export-failed';

/** An error in the caller's input. `code` is stable; `message` is one line that names the cause. */
export class HearsayError extends Error {
  override name = 'HearsayError';
  readonly code: HearsayErrorCode;

  constructor(code: HearsayErrorCode, message: string, options?: { cause?: unknown }) {
    super(message, options);
    this.code = code;
  }
}

/** Converts the core's `InputError` to a `HearsayError`. It is matched by name, because it may come from a thread. */
export function toPublicError(code: HearsayErrorCode, error: unknown): unknown {
  return error instanceof Error && error.name === 'InputError'
    ? new HearsayError(code, error.message, { cause: error })
    : error;
}

export async function withErrorCode<Result>(code: HearsayErrorCode, operation: () => Promise<Result>): Promise<Result> {
  try {
    return await operation();
  } catch (error) {
    throw toPublicError(code, error);
  }
}
