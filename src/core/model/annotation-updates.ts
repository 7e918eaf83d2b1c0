import type { ErrorSample } from './labeling';
import type { TranscriptAnnotations } from './review';
import type { Study } from './study';

export function hasAnnotations({ corrections, notes }: TranscriptAnnotations): boolean {
  return corrections.length + notes.length > 0;
}

/**
 * Applies `update` to the stored annotations, without remapping, so that ranges recover if their words are restored.
 */
export function updateStoredAnnotations(
  study: Study,
  update: (annotations: TranscriptAnnotations) => TranscriptAnnotations,
): Study {
  if (!study.review) return study;
  return {
    ...study,
    review: { ...study.review, annotations: study.review.annotations.map(update).filter(hasAnnotations) },
  };
}

function updateSamples(study: Study, update: (sample: ErrorSample) => Partial<ErrorSample>): Study {
  const { review } = study;
  if (!review?.labeling?.sample) return study;
  const { sample, earlierSamples } = review.labeling;
  const labeling = { ...review.labeling, sample: { ...sample, ...update(sample) } };
  if (earlierSamples)
    labeling.earlierSamples = earlierSamples.map((earlier) => ({
      ...earlier,
      sample: { ...earlier.sample, ...update(earlier.sample) },
    }));
  return { ...study, review: { ...review, labeling } };
}

/** Replaces the engine name `from` with `to` in the notes and the samples. */
export function renameEngineInAnnotations(study: Study, from: string, to: string): Study {
  const renamed = updateSamples(study, ({ engines }) => ({
    engines: engines.map((engine) => (engine.name === from ? { ...engine, name: to } : engine)),
  }));
  return updateStoredAnnotations(renamed, (annotations) => ({
    ...annotations,
    engine: annotations.engine === from ? to : annotations.engine,
    notes: annotations.notes.map((note) => (note.engine === from ? { ...note, engine: to } : note)),
  }));
}

/** Replaces each recording id that is a key of `newIds` in the corrections, the notes and the samples. */
export function renameRecordingsInAnnotations(study: Study, newIds: ReadonlyMap<string, string>): Study {
  const renameRecording = <Item extends { recording: string }>(item: Item): Item =>
    newIds.has(item.recording) ? { ...item, recording: newIds.get(item.recording)! } : item;
  const renamed = updateSamples(study, ({ items }) => ({ items: items.map(renameRecording) }));
  return updateStoredAnnotations(renamed, renameRecording);
}
