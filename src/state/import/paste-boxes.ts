import { getErrorMessage } from '../../core/utils/input-error';
import { renameEngineInAnnotations } from '../../core/model/annotation-updates';
import { checkLimit, checkTranscriptSize } from '../../core/model/limits';
import type { Recording, Study, Transcript } from '../../core/model/study';
import { getImportState } from '../../core/model/import-state';
import { showNotice } from '../notices';
import { BLANK_STUDY, editWorkspace, type EditOptions } from '../workspace';

/** Returns the first `formatName(number)`, from `firstNumber` on, that no engine of the study uses. */
export function findUnusedEngineName(
  { engines }: Study,
  formatName: (number: number) => string,
  firstNumber: number = 1,
): string {
  let number = firstNumber;
  while (engines.some(({ name }) => name === formatName(number))) number++;
  return formatName(number);
}

/** Whether the study is one recording that belongs in the paste boxes. */
export function isPastedStudy(study: Study): boolean {
  const { files, unpairedTranscripts } = getImportState(study);
  if (study.recordings.length > 1 || unpairedTranscripts.length > 0) return false;
  return !files.some(({ status }) => status === 'read');
}

/** Restores the empty paste boxes of a study whose files have all been removed or have all failed. */
export function withPasteBoxes(study: Study): Study {
  if (study.recordings.length === 0)
    return { ...study, engines: BLANK_STUDY.engines, recordings: BLANK_STUDY.recordings };
  if (study.engines.length > 0) return study;
  return { ...study, engines: BLANK_STUDY.engines, recordings: [{ ...study.recordings[0]!, hypotheses: [null] }] };
}

function editPastedStudy(
  label: string,
  updateStudy: (study: Study, recording: Recording) => Study,
  options?: EditOptions,
): void {
  try {
    editWorkspace(
      label,
      (workspace) => {
        const study = withPasteBoxes(workspace.study);
        return { study: updateStudy(study, study.recordings[0]!) };
      },
      options,
    );
  } catch (error) {
    showNotice({ topic: 'import', tone: 'error', text: `${getErrorMessage(error)} Nothing was changed.` });
  }
}

/** `engineIndex` is null for the reference. */
export function setPasteBoxTranscript(engineIndex: number | null, transcript: Transcript, fileName?: string): void {
  editPastedStudy(
    fileName ? `reading ${fileName}` : 'typing',
    (study, recording) => {
      checkTranscriptSize(transcript.text);
      const changes =
        engineIndex === null
          ? { reference: transcript }
          : { hypotheses: recording.hypotheses.with(engineIndex, transcript) };
      return { ...study, recordings: [{ ...recording, ...changes }] };
    },
    fileName ? { announcement: `Read ${fileName}.` } : { coalesce: true },
  );
}

export function addPasteBox(): void {
  editPastedStudy('adding an engine', (study, recording) => {
    checkLimit('engines', study.engines.length + 1);
    const name = findUnusedEngineName(study, (number) => `Engine ${number}`, study.engines.length + 1);
    return {
      ...study,
      engines: [...study.engines, { name }],
      recordings: [{ ...recording, hypotheses: [...recording.hypotheses, { text: '' }] }],
    };
  });
}

export function removePasteBox(engineIndex: number, name: string): void {
  editPastedStudy(
    `removing ${name}`,
    (study, recording) => ({
      ...study,
      engines: study.engines.toSpliced(engineIndex, 1),
      recordings: [{ ...recording, hypotheses: recording.hypotheses.toSpliced(engineIndex, 1) }],
    }),
    { announcement: `Removed ${name}.` },
  );
}

export function renamePasteBox(from: string, to: string): void {
  editPastedStudy(`renaming ${from}`, (study) =>
    renameEngineInAnnotations(
      { ...study, engines: study.engines.map((engine) => (engine.name === from ? { ...engine, name: to } : engine)) },
      from,
      to,
    ),
  );
}
