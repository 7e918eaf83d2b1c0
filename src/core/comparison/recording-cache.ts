import type { Recording } from '../model/study';
import type { PlannedRecording } from './comparison';
import type { LocalizedRecording } from './recording-languages';

/**
 * The recordings that planning derived from a study's. Results are cached by recording identity, so an unchanged
 * recording must map to the same object in each plan of one runner.
 */
export interface RecordingCache {
  localizedByRecording: WeakMap<Recording, LocalizedRecording>;
  /** Most recently used first. */
  plannedByRecording: WeakMap<Recording, PlannedRecording[]>;
  joinedByFirstRow: WeakMap<PlannedRecording, PlannedRecording>;
  linesByRecording: WeakMap<PlannedRecording, PlannedRecording[]>;
}

export function createRecordingCache(): RecordingCache {
  return {
    localizedByRecording: new WeakMap(),
    plannedByRecording: new WeakMap(),
    joinedByFirstRow: new WeakMap(),
    linesByRecording: new WeakMap(),
  };
}
