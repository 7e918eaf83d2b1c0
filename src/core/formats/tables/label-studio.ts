import { getJsonArray, getJsonSeconds, getJsonText, getJsonValue, hasJsonArray, isJsonObject } from '../json';
import { AUDIO_EXTENSIONS } from '../ignored-files';

const AUDIO_PATH = new RegExp(`\\.(?:${AUDIO_EXTENSIONS})(?:\\?|$)`, 'i');

/** Label Studio puts a random prefix before the name of an uploaded file. */
export function stripUploadPrefix(value: string): string {
  return value.replace(/^(\/data\/upload\/\d+\/)[\da-f]{8}-/, '$1');
}

export function isLabelStudioTask(record: Record<string, unknown>): boolean {
  return isJsonObject(record.data) && hasJsonArray(record, 'annotations');
}

/** Joins the text areas of an annotation or prediction in time order. Null if it has none. */
function joinTextAreas(annotation: unknown): string | null {
  const getStart = (result: unknown): number => Number(getJsonValue(result, 'value', 'start') ?? 0);
  const textAreas = getJsonArray(annotation, 'result').filter((result) => getJsonText(result, 'type') === 'textarea');
  // A project may have a second text area for comments.
  const getControlName = (result: unknown): string => getJsonText(result, 'from_name') ?? '';
  const controlName = getControlName(
    textAreas.find((result) => /transcri/i.test(getControlName(result))) ?? textAreas[0],
  );
  const lines = textAreas
    .filter((result) => getControlName(result) === controlName)
    .sort((first, second) => getStart(first) - getStart(second))
    .flatMap((result) => getJsonValue(result, 'value', 'text'))
    .filter((line) => typeof line === 'string');
  return textAreas.length > 0 ? lines.join('\n') : null;
}

/**
 * Converts a task to a flat record: its annotations are references, the ground truth first, and its predictions are engines. Text in `data` is
 * what the annotator started from, and is left out.
 */
export function flattenLabelStudioTask(task: Record<string, unknown>): Record<string, unknown> {
  const audioUrl = Object.values(task.data as object).find(
    (value): value is string => typeof value === 'string' && AUDIO_PATH.test(value),
  );
  const isGroundTruth = (annotation: unknown): boolean => getJsonValue(annotation, 'ground_truth') === true;
  const references = getJsonArray(task, 'annotations')
    .filter((annotation) => getJsonValue(annotation, 'was_cancelled') !== true)
    .sort((first, second) => Number(isGroundTruth(second)) - Number(isGroundTruth(first)))
    .flatMap((annotation) => joinTextAreas(annotation) ?? []);
  const predictions = getJsonArray(task, 'predictions').flatMap((prediction) => {
    const text = joinTextAreas(prediction);
    return text === null ? [] : [[getJsonText(prediction, 'model_version') || 'prediction', text]];
  });
  return {
    ...Object.fromEntries(predictions),
    id: task.id,
    // A query may hold a signature. For local storage it holds the path.
    audio: audioUrl?.replace(/^[^?]*\?d=|\?.*/s, ''),
    reference: references[0] ?? null,
    ...Object.fromEntries(references.slice(1).map((text, index) => [`reference${index + 2}`, text])),
  };
}

/** The JSON-MIN export lists a text for each region in the order of their creation. Returns them in time order. */
export function sortRegionTexts(record: Record<string, unknown>): Record<string, unknown> {
  if (!Object.hasOwn(record, 'annotation_id')) return record;
  const starts = Object.keys(record)
    .map((key) => getJsonArray(record, key).map((region) => getJsonSeconds(region, 'start')))
    .find((times) => times.length > 1 && times.every((time) => time !== undefined));
  if (!starts) return record;
  const order = [...starts.keys()].sort((first, second) => starts[first]! - starts[second]!);
  return Object.fromEntries(
    Object.entries(record).map(([key, value]) => [
      key,
      Array.isArray(value) && value.length === order.length ? order.map((index) => value[index] as unknown) : value,
    ]),
  );
}
