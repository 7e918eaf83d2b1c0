import { getCurrentAnnotations } from '../comparison/annotations';
import { renameRecordingsInAnnotations } from '../model/annotation-updates';
import type { Recording, Study } from '../model/study';
import { reapplyCorrections } from '../review/corrections';
import { forEachIncrementally, type IncrementalTask } from './incremental-task';

const getOriginKey = ({ reference: { source, sourceKey } }: Recording): string => `${source?.file}\0${sourceKey}`;

/**
 * Moves the corrections, notes and samples of `previous` to the recordings of `study`, in which the files at `paths`
 * were read again and may have other ids or text.
 */
export function* restoreAnnotations(previous: Study, study: Study, paths: Set<string>): IncrementalTask<Study> {
  if (!previous.review) return study;
  const isReread = ({ reference }: Recording): boolean => paths.has(reference.source?.file ?? '');
  const [byOrigin, byId] = [new Map<string, Recording>(), new Map<string, Recording>()];
  yield* forEachIncrementally(study.recordings.filter(isReread), (recording) => {
    byOrigin.set(getOriginKey(recording), recording);
    byId.set(recording.id, recording);
  });
  const newIds = new Map<string, string>();
  const replacedReferences = new Map<string, Recording['reference']>();
  yield* forEachIncrementally(previous.recordings.filter(isReread), (recording) => {
    const { id, reference } = recording;
    // Version 0.1.0 stored no source keys.
    const next = reference.sourceKey === undefined ? byId.get(id) : byOrigin.get(getOriginKey(recording));
    if (next && next.id !== id) newIds.set(id, next.id);
    if (next && next.reference.text !== reference.text) replacedReferences.set(id, reference);
  });
  let restored = renameRecordingsInAnnotations(study, newIds);
  for (const annotations of getCurrentAnnotations(previous)) {
    const { recording, engine } = annotations;
    const reference = engine === null && replacedReferences.get(recording);
    if (!reference) continue;
    restored = reapplyCorrections(restored, newIds.get(recording) ?? recording, { reference, annotations });
    yield;
  }
  return restored;
}
