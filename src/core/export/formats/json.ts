import type { ExportOptions, ExportContext } from '../export-context';
import { createStudyResult } from '../study-result';

/** Serializes `fields` as JSON, ending with the opening bracket of `arrayField`. */
function serializeWithOpenArray(fields: object, arrayField: string): string {
  return `${JSON.stringify(fields).slice(0, -1)},"${arrayField}":[`;
}

export async function* writeJson(context: ExportContext, options: ExportOptions): AsyncGenerator<string> {
  const { engines, ...studyFields } = await createStudyResult(context, options);
  yield serializeWithOpenArray(studyFields, 'engines');
  for (const [index, { recordings, ...engineFields }] of engines.entries()) {
    yield `${index > 0 ? ',' : ''}\n${serializeWithOpenArray(engineFields, 'recordings')}`;
    let separator = '';
    for (const recording of recordings) {
      yield `${separator}\n${JSON.stringify(recording)}`;
      separator = ',';
    }
    yield ']}';
  }
  yield ']}\n';
}
