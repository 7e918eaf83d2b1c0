import { toFileStem } from '../../core/export/file-names';
import type { Study } from '../../core/model/study';
import type { Settings } from '../../core/model/settings';
import { STUDY_FILE_EXTENSION, serializeStudyFile } from '../../core/serialization/study-file';
import { downloadFile } from '../controls/download';

/** Approximate number of characters serialized between yields to the event loop. */
const CHUNK_CHARACTERS = 500_000;

export async function downloadStudyFile(study: Study, settings: Settings): Promise<void> {
  const blobs: Blob[] = [];
  let text = '';
  for (const part of serializeStudyFile(study, settings)) {
    text += part;
    if (text.length < CHUNK_CHARACTERS) continue;
    blobs.push(new Blob([text]));
    text = '';
    await new Promise((resolve) => setTimeout(resolve));
  }
  downloadFile(toFileStem(study.name) + STUDY_FILE_EXTENSION, new Blob([...blobs, text]), 'application/json');
}
