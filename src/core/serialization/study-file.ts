import * as v from 'valibot';
import { InputError } from '../utils/input-error';
import { formatQuantity } from '../utils/format';
import { migrateRecord, STUDY_VERSION } from './migrations';
import type { Recording, Study } from '../model/study';
import { packTranscript } from './packed-transcript';
import type { Settings } from '../model/settings';
import { parseStoredSettings, toStoredSettings, type ParsedSettings } from './stored-settings';
import { studySchema } from './study-schema';

const STUDY_FILE_FORMAT = 'hearsay-study';
export const STUDY_FILE_EXTENSION = '.hearsay.json';

export interface ParsedStudy extends ParsedSettings {
  study: Study;
}

const envelopeSchema = v.object({
  format: v.literal(STUDY_FILE_FORMAT),
  version: v.pipe(v.number(), v.integer(), v.minValue(1)),
  settings: v.optional(v.unknown()),
  study: v.optional(v.unknown()),
});

/** Serializes `fields` as JSON without the closing brace, so that more fields can follow. */
const serializeObjectPrefix = (fields: object): string => JSON.stringify(fields).slice(0, -1);

function* serializeArrayField<Item>(
  field: string,
  items: readonly Item[],
  serializeItem: (item: Item) => Iterable<string>,
): Generator<string> {
  yield `"${field}":[`;
  for (const [index, item] of items.entries()) {
    yield index === 0 ? '\n' : ',\n';
    yield* serializeItem(item);
  }
  yield ']';
}

function* serializeRecording({ reference, hypotheses, ...fields }: Recording): Generator<string> {
  yield `${serializeObjectPrefix(fields)},"reference":${JSON.stringify(packTranscript(reference))},`;
  yield* serializeArrayField('hypotheses', hypotheses, (hypothesis) => [
    JSON.stringify(hypothesis && packTranscript(hypothesis)),
  ]);
  yield '}';
}

/** Yields one JSON document in small chunks, so that writing a large study does not block the thread. */
export function* serializeStudyFile(
  { recordings, importState, ...fields }: Study,
  settings: Settings,
): Generator<string> {
  yield serializeObjectPrefix({
    format: STUDY_FILE_FORMAT,
    version: STUDY_VERSION,
    settings: toStoredSettings(settings),
  });
  yield `,\n"study":${serializeObjectPrefix(fields)},\n`;
  if (importState) {
    yield '"importState":{';
    yield* serializeArrayField('files', importState.files, (file) => [JSON.stringify(file)]);
    yield ',';
    yield* serializeArrayField('unpairedTranscripts', importState.unpairedTranscripts, (unpaired) => [
      JSON.stringify({ ...unpaired, transcript: packTranscript(unpaired.transcript) }),
    ]);
    yield '},\n';
  }
  yield* serializeArrayField('recordings', recordings, serializeRecording);
  yield '}}\n';
}

const STUDY_FILE_START = new RegExp(`^\\s*\\{\\s*"format"\\s*:\\s*"${STUDY_FILE_FORMAT}"`);

/** Tests only the first 200 characters of `text`. */
export function isStudyFile(text: string): boolean {
  return STUDY_FILE_START.test(text.slice(0, 200));
}

function validateStudyShape({ engines, recordings }: Study, name: string): void {
  if (new Set(engines.map((engine) => engine.name)).size < engines.length)
    throw new InputError(`${name} is damaged: two of its engines have the same name.`);
  const invalidRecording = recordings.find(({ hypotheses }) => hypotheses.length !== engines.length);
  if (invalidRecording)
    throw new InputError(
      `${name} is damaged: recording "${invalidRecording.id}" has ${formatQuantity(invalidRecording.hypotheses.length, 'hypothesis', 'hypotheses')} for ${formatQuantity(engines.length, 'engine')}.`,
    );
}

export function parseStudyFile(text: string, name: string): ParsedStudy {
  const envelopeResult = v.safeParse(v.pipe(v.string(), v.parseJson(), envelopeSchema), text);
  if (!envelopeResult.success)
    throw new InputError(
      isStudyFile(text)
        ? `${name} is damaged or was cut short. Export it again.`
        : `${name} is not a Hearsay study file.`,
    );
  if (envelopeResult.output.version > STUDY_VERSION)
    throw new InputError(`${name} was made by a newer version of Hearsay. Update Hearsay to open it.`);
  const migrated = migrateRecord('study', envelopeResult.output.study, envelopeResult.output.version);
  const studyResult = migrated.success ? v.safeParse(studySchema, migrated.output, { abortEarly: true }) : migrated;
  if (!studyResult.success)
    throw new InputError(
      `${name} is damaged: "${v.getDotPath(studyResult.issues[0]) ?? 'study'}" is missing or not valid.`,
    );
  validateStudyShape(studyResult.output, name);
  return { study: studyResult.output, ...parseStoredSettings(envelopeResult.output.settings, name) };
}
