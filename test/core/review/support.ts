import type { Study } from '../../../src/core/model/study';

/** Returns the passage of r1 that is in square brackets in `markedText`. */
export function parseMarkedPassage(markedText: string, engine: string | null = null) {
  const range = { start: markedText.indexOf('['), end: markedText.indexOf(']') - 1 };
  return { recording: 'r1', engine, text: markedText.replace(/[[\]]/g, ''), range };
}

/** Returns `study` with its first reference replaced by `text`, as after a manual edit. */
export function withFirstReferenceText(study: Study, text: string): Study {
  return { ...study, recordings: study.recordings.with(0, { ...study.recordings[0]!, reference: { text } }) };
}
