import { getErrorMessage } from '../../core/utils/input-error';
import { showNotice } from '../notices';

type ImporterModule = typeof import('./add-files');

/** Lazily loads the import module, which the first screen does not need, and passes it to `callback`. */
export function withImporter(callback: (importer: ImporterModule) => unknown): void {
  import('./add-files')
    .then(callback)
    .catch((error: unknown) =>
      showNotice({ topic: 'import', tone: 'error', text: `The files could not be read: ${getErrorMessage(error)}` }),
    );
}
