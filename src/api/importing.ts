import type { ImportSourcesOptions } from '../core/import/importer';
import type { InputSource } from '../core/import/input-source';
import { createTimeSlicer } from '../core/utils/time-slicing';
import { withErrorCode } from './errors';
import { runWithProgress } from './runners';
import type { ControlOptions, StudyData } from './types';
import { copyData } from './validation';

/** Runs the importer for `importStudy` and `readStudy`. Progress is the fraction of the files that are opened. */
export function importStudyData(
  sources: InputSource[],
  options: ImportSourcesOptions & ControlOptions,
): Promise<StudyData> {
  const yieldControl = createTimeSlicer(options.signal);
  return runWithProgress(options, (reportProgress) =>
    withErrorCode('import-failed', async () => {
      // The parsers load on first use, so a program that only scores strings never loads them.
      const { importSources } = await import('../core/import/importer');
      const trackedSources = sources.map((source, index) => ({
        ...source,
        async readBytes(): Promise<Uint8Array> {
          await yieldControl();
          reportProgress(index / sources.length);
          return source.readBytes();
        },
      }));
      const { study, settings } = await importSources(trackedSources, options).finally(yieldControl);
      // The import state is for the page's file list. The copy separates objects that the importer shares.
      const { importState: _importState, ...studyFields } = study;
      return copyData({ ...studyFields, ...(settings && { settings }) });
    }),
  );
}
