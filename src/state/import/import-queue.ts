import { create } from 'zustand';
import type { Conflict, UnassignedFile } from '../../core/import/additions';
import type { TranscriptRole } from '../../core/model/import-state';
import { getErrorMessage } from '../../core/utils/input-error';
import { showNotice } from '../notices';
import { flushPendingEdits } from '../pending-edits';

/** The questions that an import can ask: what each shows, and its answer. */
interface PromptTypes {
  /** Whether files that form a complete study are added to the active study. */
  destination: { details: object; answer: 'add' | 'new' };
  role: { details: { files: UnassignedFile[]; suggestedRole: TranscriptRole }; answer: { role: TranscriptRole } };
  replacement: { details: { conflicts: Conflict[] }; answer: 'replace' | 'keep' };
}

/** A null answer cancels the import. */
export type ImportPrompt<Kind extends keyof PromptTypes = keyof PromptTypes> = {
  [Key in Kind]: PromptTypes[Key]['details'] & {
    kind: Key;
    resolve: (answer: PromptTypes[Key]['answer'] | null) => void;
  };
}[Kind];

interface ImportStatus {
  task: { label: string; fraction?: number; cancel: () => void } | null;
  prompt: ImportPrompt | null;
}

export const useImportStatus = create<ImportStatus>(() => ({ task: null, prompt: null }));

export interface ImportTaskContext {
  signal: AbortSignal;
  reportProgress: (label: string, fraction?: number) => void;
}

let queue = Promise.resolve();

/** Runs tasks sequentially, each with progress and cancellation. A failed task changes nothing. */
export function enqueueImportTask(
  label: string,
  runTask: (taskContext: ImportTaskContext) => Promise<void>,
): Promise<void> {
  // The change may open another study, which must not receive this one's typed text.
  flushPendingEdits();
  queue = queue.then(async () => {
    const abortController = new AbortController();
    const { signal } = abortController;
    let hasEnded = false;
    const reportProgress: ImportTaskContext['reportProgress'] = (stageLabel, fraction) => {
      if (!hasEnded)
        useImportStatus.setState({ task: { label: stageLabel, fraction, cancel: () => abortController.abort() } });
    };
    try {
      reportProgress(label);
      await runTask({ signal, reportProgress });
    } catch (error) {
      if (!signal.aborted)
        showNotice({ topic: 'import', tone: 'error', text: `${getErrorMessage(error)} Nothing was changed.` });
    }
    hasEnded = true;
    abortController.abort();
    useImportStatus.setState({ task: null });
  });
  return queue;
}

export function promptUser<Kind extends keyof PromptTypes>(
  kind: Kind,
  details: PromptTypes[Kind]['details'],
): Promise<PromptTypes[Kind]['answer'] | null> {
  const { task } = useImportStatus.getState();
  const { promise, resolve } = Promise.withResolvers<PromptTypes[Kind]['answer'] | null>();
  useImportStatus.setState({ task: null, prompt: { ...details, kind, resolve } as ImportPrompt });
  return promise.finally(() => useImportStatus.setState({ task, prompt: null }));
}
