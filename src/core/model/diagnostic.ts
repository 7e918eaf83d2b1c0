import { InputError } from '../utils/input-error';

export const DIAGNOSTIC_SEVERITIES = ['info', 'warning', 'error'] as const;

/** Marks the position of `excerpt` in `message`. */
export const EXCERPT_PLACEHOLDER = '…';

/** A problem with a study or a file. An export that quotes no transcript writes `message` and omits `excerpt`. */
export interface Diagnostic {
  /** A stable kebab-case identifier of the cause. */
  code: string;
  severity: (typeof DIAGNOSTIC_SEVERITIES)[number];
  /** May name files, columns, engines and recordings. Never contains transcript text or speaker names. */
  message: string;
  /** File content. `formatDiagnostic` substitutes it for the last `EXCERPT_PLACEHOLDER` in `message`. */
  excerpt?: string;
}

export function createWarning(code: string, message: string, excerpt?: string): Diagnostic {
  return { code, severity: 'warning', message, ...(excerpt !== undefined && { excerpt }) };
}

/** Returns the message with its excerpt, for display to the user who has the files. */
export function formatDiagnostic({ message, excerpt }: Pick<Diagnostic, 'message' | 'excerpt'>): string {
  if (excerpt === undefined) return message;
  const index = message.lastIndexOf(EXCERPT_PLACEHOLDER);
  if (index < 0) return `${message} “${excerpt}”`;
  return message.slice(0, index) + excerpt + message.slice(index + EXCERPT_PLACEHOLDER.length);
}

/** An input error that cites file content. `message` includes the excerpt, and `diagnostic` holds it separately. */
export class DiagnosticError extends InputError {
  readonly diagnostic: Diagnostic;

  constructor(diagnostic: Diagnostic) {
    super(formatDiagnostic(diagnostic));
    this.diagnostic = diagnostic;
  }
}

export function formatDiagnostics(diagnostics: readonly Diagnostic[]): string {
  return diagnostics.map(formatDiagnostic).join(' ');
}
