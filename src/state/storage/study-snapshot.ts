import * as v from 'valibot';
import { InputError } from '../../core/utils/input-error';
import type { Review, TranscriptAnnotations } from '../../core/model/review';
import { migrateRecord, STUDY_VERSION } from '../../core/serialization/migrations';
import type { Recording, Study, Transcript } from '../../core/model/study';
import type { SettingsOverride } from '../../core/model/settings-override';
import type { FileReport, UnpairedTranscript } from '../../core/model/import-state';
import { parseStoredSettings, toStoredSettings, type StoredSettings } from '../../core/serialization/stored-settings';
import { studySchema } from '../../core/serialization/study-schema';
import type { Workspace } from '../workspace';
import type { StudyRow } from './database';
import {
  loadChunkedList,
  loadStoredTranscript,
  createStorageChunk,
  splitListIntoChunks,
  serializeTranscript,
  type ListCodec,
  type StorageChunk,
  type ChunkReader,
  type StoredTranscript,
} from './chunks';

/** All persisted data of one study. */
export interface StudySnapshot extends Workspace {
  settingsOverride: SettingsOverride | null;
  /** True for an unmodified example, which may be deleted. */
  isUnmodified?: boolean;
}

/** The root chunk, which references all others. Lists that can be long are stored as chunk keys. */
interface HeadRecord {
  version: number;
  settings: StoredSettings;
  settingsOverride: {
    source: SettingsOverride['source'];
    userSettings: StoredSettings;
    externalSettings: StoredSettings;
  } | null;
  study: Omit<Study, 'name' | 'recordings' | 'review' | 'importState'>;
  recordings: string[];
  review?: Omit<Review, 'annotations'> & { annotations: string[] };
  importState?: { files: string[]; unpairedTranscripts: string[] };
}

type StoredRecording = Omit<Recording, 'reference' | 'hypotheses'> & {
  reference: StoredTranscript;
  hypotheses: (StoredTranscript | null)[];
};

// Long lists are validated item by item as they are read, so that the page runs in between.
const recordingFieldsSchema = v.omit(studySchema.entries.recordings.item, ['reference', 'hypotheses']);
const unpairedFieldsSchema = v.omit(studySchema.entries.importState.wrapped.entries.unpairedTranscripts.item, [
  'transcript',
]);
const headSchema = v.object({
  version: v.pipe(v.number(), v.integer(), v.minValue(1)),
  recordings: v.array(v.string()),
  settingsOverride: v.nullable(v.object({ source: v.picklist(['link', 'file', 'example']) })),
});

const ITEM_SIZE = 200;

const recordingCodec: ListCodec<Recording, StoredRecording> = {
  getTranscripts: ({ reference, hypotheses }) => [reference, ...hypotheses],
  estimateSize: () => ITEM_SIZE,
  pack: (recording) => ({
    ...recording,
    reference: serializeTranscript(recording.reference),
    hypotheses: recording.hypotheses.map((hypothesis) => hypothesis && serializeTranscript(hypothesis)),
  }),
  async unpack(stored, readChunk) {
    v.assert(recordingFieldsSchema, stored);
    const hypotheses: (Transcript | null)[] = [];
    for (const hypothesis of stored.hypotheses)
      hypotheses.push(hypothesis === null ? null : await loadStoredTranscript(hypothesis, readChunk));
    return { ...stored, reference: await loadStoredTranscript(stored.reference, readChunk), hypotheses };
  },
};

const unpairedTranscriptCodec: ListCodec<
  UnpairedTranscript,
  Omit<UnpairedTranscript, 'transcript'> & { transcript: StoredTranscript }
> = {
  getTranscripts: ({ transcript }) => [transcript],
  estimateSize: () => ITEM_SIZE,
  pack: (unpairedTranscript) => ({
    ...unpairedTranscript,
    transcript: serializeTranscript(unpairedTranscript.transcript),
  }),
  async unpack(stored, readChunk) {
    v.assert(unpairedFieldsSchema, stored);
    return { ...stored, transcript: await loadStoredTranscript(stored.transcript, readChunk) };
  },
};

function createPlainCodec<Item extends object>(estimateSize: (item: Item) => number): ListCodec<Item, Item> {
  return { getTranscripts: () => [], estimateSize, pack: (item) => item, unpack: (item) => item };
}

const annotationsCodec = createPlainCodec<TranscriptAnnotations>(
  ({ text, notes, corrections }) => text.length + ITEM_SIZE * (1 + notes.length + corrections.length),
);
const fileCodec = createPlainCodec<FileReport>(() => ITEM_SIZE);

/** Returns the head chunk. The study's name is stored in its `StudyRow` instead. */
export function serializeSnapshot({ study, settings, settingsOverride }: StudySnapshot): StorageChunk {
  const { name: _, recordings, review, importState, ...otherFields } = study;
  const children: StorageChunk[] = [];
  const registerChunks = (listChunks: StorageChunk[]): string[] => {
    children.push(...listChunks);
    return listChunks.map(({ key }) => key);
  };
  const head: HeadRecord = {
    version: STUDY_VERSION,
    settings: toStoredSettings(settings),
    settingsOverride: settingsOverride && {
      source: settingsOverride.source,
      userSettings: toStoredSettings(settingsOverride.userSettings),
      externalSettings: toStoredSettings(settingsOverride.externalSettings),
    },
    study: otherFields,
    recordings: registerChunks(splitListIntoChunks(recordingCodec, recordings)),
    review: review && {
      ...review,
      annotations: registerChunks(splitListIntoChunks(annotationsCodec, review.annotations)),
    },
    importState: importState && {
      files: registerChunks(splitListIntoChunks(fileCodec, importState.files)),
      unpairedTranscripts: registerChunks(
        splitListIntoChunks(unpairedTranscriptCodec, importState.unpairedTranscripts),
      ),
    },
  };
  return createStorageChunk(() => head, 0, children);
}

/** Validates what the list codecs have not. */
function assertValidStudy(study: Study): void {
  const { engines, recordings, importState } = study;
  v.assert(studySchema, {
    ...study,
    recordings: [],
    importState: importState && { ...importState, unpairedTranscripts: [] },
  });
  if (recordings.some(({ hypotheses }) => hypotheses.length !== engines.length))
    throw new RangeError(`A recording's hypothesis count is not the engine count, ${engines.length}.`);
}

/** Throws an `InputError` if the stored study is damaged or newer. A `DOMException` of the database passes through. */
export async function loadSnapshot(
  row: StudyRow,
  readChunk: ChunkReader,
): Promise<{ snapshot: StudySnapshot; warning?: string }> {
  try {
    return await parseSnapshot(row, readChunk);
  } catch (error) {
    if (error instanceof InputError || error instanceof DOMException) throw error;
    throw new InputError(`“${row.name}” is damaged in the browser’s storage. Import its study file, if you have one.`);
  }
}

async function parseSnapshot(
  { name, head: headKey, isUnmodified, recordings: savedRecordingCount }: StudyRow,
  readChunk: ChunkReader,
): Promise<{ snapshot: StudySnapshot; warning?: string }> {
  const subject = `“${name}”`;
  const storedHead = JSON.parse(await readChunk(headKey)) as HeadRecord;
  const { version } = storedHead;
  if (version > STUDY_VERSION)
    throw new InputError(`${subject} was saved by a newer version of Hearsay. Reload the page to update it.`);
  function migrate<Stored>(kind: 'study' | 'head', record: Stored): Stored {
    const result = migrateRecord(kind, record, version);
    if (!result.success) throw new InputError(`${subject} is damaged: it is not a valid version ${version} study.`);
    return result.output as Stored;
  }
  const head = migrate('head', storedHead);
  v.assert(headSchema, head);
  const { settingsOverride: storedOverride, review, importState } = head;
  const { settings, warning } = parseStoredSettings(head.settings, subject);
  const study: Study = {
    ...head.study,
    name,
    recordings: await loadChunkedList(recordingCodec, head.recordings, readChunk),
  };
  if (review)
    study.review = { ...review, annotations: await loadChunkedList(annotationsCodec, review.annotations, readChunk) };
  if (importState)
    study.importState = {
      files: await loadChunkedList(fileCodec, importState.files, readChunk),
      unpairedTranscripts: await loadChunkedList(unpairedTranscriptCodec, importState.unpairedTranscripts, readChunk),
    };
  // Migrated items are new objects, so the next save writes them as new chunks.
  const migratedStudy = migrate('study', study);
  assertValidStudy(migratedStudy);
  const countWarning =
    study.recordings.length < savedRecordingCount
      ? `${subject} may be damaged: its recording count is ${study.recordings.length}, and was ${savedRecordingCount} when it was saved.`
      : undefined;
  const settingsOverride = storedOverride && {
    source: storedOverride.source,
    userSettings: parseStoredSettings(storedOverride.userSettings, subject).settings,
    externalSettings: parseStoredSettings(storedOverride.externalSettings, subject).settings,
  };
  return {
    snapshot: { study: migratedStudy, settings, settingsOverride, isUnmodified },
    warning: countWarning ?? warning,
  };
}
