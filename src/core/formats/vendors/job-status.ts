import { InputError } from '../../utils/input-error';
import type { TranscriptFormat } from '../format';
import { getJsonValue, isJsonObject, getJsonText, createUnfinishedJobError } from '../json';
import { containsPhrase } from '../unknown-json';

const STATUS_PATHS = [
  ['TranscriptionJob', 'TranscriptionJobStatus'],
  ['CallAnalyticsJob', 'CallAnalyticsJobStatus'],
  ['job', 'status'],
  ['status'],
];

const SUCCEEDED = /^(?:completed?|done|succeeded|success|transcribed|finished|ok|200)$/i;

function getStatus(json: unknown): string | undefined {
  if (getJsonValue(json, 'error') || getJsonValue(json, 'err_code')) return 'failed';
  if (getJsonValue(json, 'done') === false) return 'running';
  if (isJsonObject(json) && Object.keys(json).join() === 'request_id') return 'queued';
  return STATUS_PATHS.map((path) => getJsonText(json, ...path)).find((status) => status !== undefined);
}

/** A status response returned instead of a transcript. Scoring it as silence would count every word as a deletion. */
export const jobStatus: TranscriptFormat = {
  name: 'Job status',
  recognizes({ json }) {
    const status = getStatus(json);
    const hasText = ['text', 'transcript', 'transcription', 'segments', 'reference'].some((key) =>
      getJsonValue(json, key),
    );
    return (
      status !== undefined &&
      !hasText &&
      !(SUCCEEDED.test(status) && (getJsonValue(json, 'text') === '' || containsPhrase(json)))
    );
  },
  read({ json }) {
    const status = getStatus(json)!;
    if (!SUCCEEDED.test(status)) throw createUnfinishedJobError(status);
    throw new InputError('This is the status of a finished job, not its transcript. Download the transcript itself.');
  },
};
