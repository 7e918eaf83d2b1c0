import { create } from 'zustand';
import type { PlannedRecording } from '../core/comparison/comparison';
import { getLineSource } from '../core/comparison/segmentation/lines';
import { useActiveStudy } from './storage/active-study';

/** Audio files by recording id. They are played from disk, never stored, and cleared when the active study changes. */
export const useAudioFiles = create<{ files: ReadonlyMap<string, File> }>(() => ({ files: new Map() }));

export const PLAYBACK_RATES = [0.5, 0.75, 1, 1.25, 1.5, 2];
export const usePlaybackRate = create<number>(() => 1);

/** The key of a planned recording's audio. The lines of one recording share its audio. */
export function getAudioRecordingId(recording: PlannedRecording): string {
  return getLineSource(recording, 'reference')?.recordingId ?? recording.id;
}

function normalizeFileName(name: string): string {
  return name.normalize().toLowerCase();
}

/**
 * Assigns each of `selectedFiles` to the recording with the same name. A single file that matches none is assigned to
 * `currentRecordingId`. Returns the unmatched files.
 */
export function attachAudio(
  selectedFiles: readonly File[],
  recordingIds: readonly string[],
  currentRecordingId: string,
): File[] {
  const idsByName = new Map(recordingIds.map((id) => [normalizeFileName(id), id]));
  const files = new Map(useAudioFiles.getState().files);
  const unmatchedFiles = selectedFiles.filter((file) => {
    const id =
      idsByName.get(normalizeFileName(file.name)) ??
      idsByName.get(normalizeFileName(file.name.replace(/\.[^.]+$/, ''))) ??
      (selectedFiles.length === 1 ? currentRecordingId : undefined);
    if (id !== undefined) files.set(id, file);
    return id === undefined;
  });
  useAudioFiles.setState({ files });
  return unmatchedFiles;
}

export function detachAudio(id: string): void {
  useAudioFiles.setState(({ files }) => ({ files: new Map([...files].filter(([otherId]) => otherId !== id)) }));
}

// Another study may use the same ids for other recordings.
useActiveStudy.subscribe(
  (state, previousState) => state.active !== previousState.active && useAudioFiles.setState({ files: new Map() }),
);
