import { createWarning, formatDiagnostic, type Diagnostic } from '../model/diagnostic';
import { formatQuantity, formatList } from '../utils/format';
import type { Recording, Study, Transcript } from '../model/study';
import { getImportState, type UnpairedTranscript } from '../model/import-state';
import { areTextsMismatched } from './mismatch';
import type { IncrementalTask } from './incremental-task';

const MAX_LISTED_NAMES = 8;

/** A study with more recordings consists of rows with explicit ids, and is not checked for mismatches. */
const MAX_CHECKED_RECORDINGS = 1000;

const getCheckedRecordings = ({ recordings }: Study): Recording[] =>
  recordings.length > MAX_CHECKED_RECORDINGS ? [] : recordings;

const mismatchCache = new WeakMap<Transcript, { reference: Transcript; mismatched: boolean }>();

/** Checks only automatically paired transcripts: those from one file were paired by the user. */
function differsFromReference({ reference }: Recording, hypothesis: Transcript): boolean {
  if (!hypothesis.source || hypothesis.source.file === reference.source?.file) return false;
  if (mismatchCache.get(hypothesis)?.reference !== reference)
    mismatchCache.set(hypothesis, { reference, mismatched: areTextsMismatched(reference.text, hypothesis.text) });
  return mismatchCache.get(hypothesis)!.mismatched;
}

/** The pairing is suspect only if no transcript matches the reference. Otherwise the mismatch is the engine's failure. */
export function isMismatched(study: Study, recording: Recording, hypothesis: Transcript | null): boolean {
  if (!hypothesis || getCheckedRecordings(study).length === 0) return false;
  return [hypothesis, ...recording.hypotheses].every((other) => !other || differsFromReference(recording, other));
}

function describeUnpairedTranscripts(study: Study): Diagnostic[] {
  const { unpairedTranscripts } = getImportState(study);
  if (unpairedTranscripts.length === 0) return [];
  const ids = new Set(study.recordings.map(({ id }) => id));
  const describeGroup = (group: UnpairedTranscript[], code: string, cause: string): Diagnostic[] => {
    const labels = group
      .slice(0, MAX_LISTED_NAMES)
      .map(({ id, role, transcript }) => `${id} of ${transcript.source?.file ?? role}`);
    const labelList = formatList([...labels, ...Array<string>(group.length - labels.length)], MAX_LISTED_NAMES);
    return group.length > 0
      ? [createWarning(code, `${formatQuantity(group.length, 'transcript')} not scored, ${cause}: ${labelList}.`)]
      : [];
  };
  return [
    ...describeGroup(
      unpairedTranscripts.filter(({ id }) => !ids.has(id)),
      'missing-reference',
      'for want of a reference',
    ),
    ...describeGroup(
      unpairedTranscripts.filter(({ id }) => ids.has(id)),
      'duplicate-transcript',
      'because another has the same recording and role',
    ),
  ];
}

function getImportWarnings(study: Study): Diagnostic[] {
  const { files } = getImportState(study);
  const ignoredPaths = files.filter(({ status }) => status === 'ignored').map(({ path }) => path);
  const mismatched = getCheckedRecordings(study).flatMap((recording) =>
    study.engines
      .filter((_, index) => isMismatched(study, recording, recording.hypotheses[index] ?? null))
      .map(({ name }) => `${recording.id} (${name})`),
  );
  return [
    ...files.flatMap(({ path, status, notes }) =>
      status === 'ignored' ? [] : notes.map((note) => ({ ...note, message: `${path}: ${note.message}` })),
    ),
    ...describeUnpairedTranscripts(study),
    ...(mismatched.length > 0
      ? [
          createWarning(
            'mismatched-pair',
            `Little in common with the reference, so perhaps wrongly paired: ${formatList(mismatched, MAX_LISTED_NAMES)}.`,
          ),
        ]
      : []),
    ...(ignoredPaths.length > 0
      ? [
          createWarning(
            'ignored-files',
            `${formatQuantity(ignoredPaths.length, 'file')} set aside: ${formatList(ignoredPaths, MAX_LISTED_NAMES)}.`,
          ),
        ]
      : []),
  ];
}

/** Recomputes the import warnings of `after`. Other warnings of `before` are retained. */
export function* updateImportWarnings(before: Study, after: Study): IncrementalTask<Study> {
  // Fills `mismatchCache` one recording at a time, because that is the slow part.
  for (const study of [before, after]) {
    for (const recording of getCheckedRecordings(study)) {
      for (const hypothesis of recording.hypotheses) isMismatched(study, recording, hypothesis);
      yield;
    }
  }
  const outdatedWarnings = new Set(getImportWarnings(before).map(formatDiagnostic));
  yield;
  const retainedWarnings = before.warnings.filter((warning) => !outdatedWarnings.has(formatDiagnostic(warning)));
  const warningsByText = new Map(
    [...retainedWarnings, ...getImportWarnings(after)].map((warning) => [formatDiagnostic(warning), warning]),
  );
  return { ...after, warnings: [...warningsByText.values()] };
}
