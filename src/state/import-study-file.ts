import { formatDiagnostics } from '../core/model/diagnostic';
import { InputError } from '../core/utils/input-error';
import { isStudyFile, STUDY_FILE_EXTENSION } from '../core/serialization/study-file';
import { enqueueImportTask } from './import/import-queue';
import {
  NO_EXISTING_NAMES,
  pairFilesInWorker,
  parseFilesInWorkers,
  unpackImportResult,
  unpackImportedStudy,
} from './import/parse-files';
import { showNotice } from './notices';
import { openNewStudy } from './open-study';
import { navigate } from './route';

/** Enough of a file's start for `isStudyFile`. */
const HEADER_BYTES = 1024;

/** Opens `file` as a new study. Anything but a valid study file is reported, and changes nothing. */
export function importStudyFile(file: File): Promise<void> {
  return enqueueImportTask('Reading the study file', async (activity) => {
    const chunks = await parseFilesInWorkers([{ path: file.name, blob: file }], activity);
    const result = await pairFilesInWorker(chunks, NO_EXISTING_NAMES, activity);
    if (result.kind === 'settings')
      throw new InputError(`${file.name} is a settings file, not a study file. Drop it on the page to use it.`);
    if (result.kind === 'files') {
      if (!isStudyFile(await file.slice(0, HEADER_BYTES).text()))
        throw new InputError(
          file.name.endsWith(STUDY_FILE_EXTENSION)
            ? `${file.name} is damaged: it does not begin as a study file does.`
            : `${file.name} is not a Hearsay study file. To score transcripts, drop them on the page.`,
        );
      const [report] = (await unpackImportResult(result, activity.signal)).reports;
      throw new InputError(`${file.name} could not be imported. ${formatDiagnostics(report?.notes ?? [])}`);
    }
    openNewStudy(await unpackImportedStudy(result, activity.signal), result.settings);
    if (result.warning) showNotice({ tone: 'warning', text: result.warning });
    navigate({ view: 'overview' });
  });
}
