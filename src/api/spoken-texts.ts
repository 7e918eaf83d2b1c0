import { parseInputSource, type InputSource } from '../core/import/input-source';
import { extractSpokenText } from '../core/import/spoken-text';
import type { ReadOptions } from '../core/model/read-options';
import { formatDiagnostic } from '../core/model/diagnostic';
import { InputError } from '../core/utils/input-error';
import type { ParsedTranscript } from './types';

/** Returns the speech in `source`, for `parseTranscript` and `hearsay read`: one item per archive entry or worksheet. */
export async function readSpokenTexts(source: InputSource, options: ReadOptions): Promise<ParsedTranscript[]> {
  const files = await parseInputSource(source, { getOptions: () => options });
  return files.flatMap((file) => {
    if (file.problem?.kind === 'ignored' && files.length > 1) return [];
    try {
      if (file.problem) throw new InputError(formatDiagnostic(file.problem));
      const { content, format } = file;
      if (options.tiers && !('tiers' in content)) throw new InputError('Only TextGrid and ELAN files have tiers.');
      const transcript = content.kind === 'transcript' ? content.transcript : { text: extractSpokenText(content) };
      return [{ ...transcript, format, diagnostics: content.notes ?? [] }];
    } catch (error) {
      throw error instanceof InputError ? new InputError(`${file.path}: ${error.message}`) : error;
    }
  });
}
