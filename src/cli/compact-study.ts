import type { Recording, Study } from '../core/model/study';
import { collectGarbage } from './v8-flags';

/** A longer text is rarely a part of a file, and copying it would save nothing. */
const MAX_COPIED_LENGTH = 2000;

/**
 * A cell's text is a slice that keeps its whole file alive, at two bytes a character if any one character needs them.
 * A JSON round trip gives each string the smallest storage of its own.
 */
const copyStrings = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value)) as Value;

function compactRecording(recording: Recording): void {
  const { id, metadata, reference, hypotheses } = recording;
  Object.assign(recording, copyStrings({ id, metadata }));
  for (const transcript of [reference, ...hypotheses]) {
    if (!transcript) continue;
    if (transcript.text.length <= MAX_COPIED_LENGTH) transcript.text = copyStrings(transcript.text);
    // Only the page reads a file again.
    transcript.sourceKey &&= undefined;
  }
}

function releaseFileTexts(study: Study): void {
  const { engines, warnings, importState } = study;
  Object.assign(study, copyStrings({ engines, warnings, importState }));
  study.recordings.forEach(compactRecording);
  // V8 keeps the subject of the latest match.
  /^/.exec('');
}

/**
 * Shrinks a large `study` in place, and frees what its import left. This thread allocates little afterwards, so V8
 * would keep that garbage while the other threads grow.
 */
export async function compactStudy(study: Study): Promise<void> {
  await collectGarbage();
  releaseFileTexts(study);
  await collectGarbage();
}
