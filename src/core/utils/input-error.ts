/** An error in user input. `message` is one line that names the cause and can be displayed unchanged. */
export class InputError extends Error {
  override name = 'InputError';
}

export function getErrorMessage(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
