import * as v from 'valibot';
import type { InputSource } from '../core/import/input-source';
import { HearsayError, withErrorCode } from './errors';
import { importStudyData } from './importing';
import { IMPORT_OPTIONS, PARSE_OPTIONS } from './options';
import { runWithProgress } from './runners';
import type { FileData, ImportOptions, ParsedTranscript, ParseOptions, StudyData } from './types';
import { copyData, validate, validateOptions } from './validation';

const BYTE_ORDER_MARK = '\uFEFF';

const contentSchema = v.union([v.string(), v.instance(Uint8Array), v.instance(ArrayBuffer), v.instance(Blob)]);

/** Its output holds a `Blob`, which is an immutable copy of the content. */
const fileSchema = v.pipe(
  v.strictObject({ path: v.string(), content: contentSchema }),
  v.transform(({ path, content }): InputSource => {
    // The mark keeps the `encoding` option from applying to text that is already decoded.
    const isUnmarkedText = typeof content === 'string' && !content.startsWith(BYTE_ORDER_MARK);
    const blob = new Blob(isUnmarkedText ? [BYTE_ORDER_MARK, content] : [content as BlobPart]);
    return { path: path.replaceAll('\\', '/'), size: blob.size, readBytes: () => blob.bytes() };
  }),
);

/**
 * Parses one transcript in any format that Hearsay reads. The result can be passed as a reference or a hypothesis.
 * For a table or a file of utterances, `text` has a line for each.
 *
 * @throws {HearsayError} `invalid-option`, `invalid-input` or `import-failed`.
 */
export async function parseTranscript(file: FileData, options: ParseOptions = {}): Promise<ParsedTranscript> {
  const { encoding, tiers, textFields, ...controlOptions } = validateOptions(PARSE_OPTIONS, options);
  const source = { ...validate(fileSchema, file, 'file', 'invalid-input'), listedPath: '' };
  return runWithProgress(controlOptions, () =>
    withErrorCode('import-failed', async () => {
      const { readSpokenTexts } = await import('./spoken-texts');
      const transcripts = await readSpokenTexts(source, { encoding, tiers, textFields });
      if (transcripts.length === 1) return copyData(transcripts[0]!);
      const message = `${source.path}: It holds ${transcripts.length} transcripts; expected 1. Use importStudy.`;
      throw new HearsayError('import-failed', message);
    }),
  );
}

/**
 * Pairs files into a study as the page does: a table, a zip, a study file, or transcripts with paths such as
 * `reference/a.txt` and `engine/a.srt`. A file that cannot be read becomes one of the study's `warnings`.
 *
 * @throws {HearsayError} `invalid-option`, `invalid-input`, or `import-failed` if there is nothing to score.
 */
export async function importStudy(files: readonly FileData[], options: ImportOptions = {}): Promise<StudyData> {
  const entries = { ...IMPORT_OPTIONS, metadata: v.optional(fileSchema) };
  const { name = 'Study', encoding, tiers, textFields, ...otherOptions } = validateOptions(entries, options);
  const sources = validate(v.array(fileSchema), files, 'files', 'invalid-input');
  const first = sources.length > 1 && sources.every(({ path }) => !path.includes('/')) ? sources[0]!.path : undefined;
  return importStudyData(sources, { ...otherOptions, name, first, readOptions: { encoding, tiers, textFields } });
}
