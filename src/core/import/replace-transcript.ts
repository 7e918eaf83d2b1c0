import type { Study, Transcript } from '../model/study';
import { getImportState } from '../model/import-state';
import type { IncrementalTask } from './incremental-task';
import { updateImportWarnings } from './warnings';

/** Replaces `previous` by `next` without pairing the study again. Returns null if `previous` is not in the study. */
export function* replaceTranscript(
  study: Study,
  previous: Transcript,
  next: Transcript,
): IncrementalTask<Study | null> {
  const index = study.recordings.findIndex(
    ({ reference, hypotheses }) => reference === previous || hypotheses.includes(previous),
  );
  const recording = study.recordings[index];
  if (recording) {
    const changes =
      recording.reference === previous
        ? { reference: next }
        : { hypotheses: recording.hypotheses.with(recording.hypotheses.indexOf(previous), next) };
    const recordings = study.recordings.with(index, { ...recording, ...changes });
    return yield* updateImportWarnings(study, { ...study, recordings });
  }
  const importState = getImportState(study);
  if (!importState.unpairedTranscripts.some(({ transcript }) => transcript === previous)) return null;
  const unpairedTranscripts = importState.unpairedTranscripts.map((entry) =>
    entry.transcript === previous ? { ...entry, transcript: next } : entry,
  );
  return { ...study, importState: { ...importState, unpairedTranscripts } };
}
