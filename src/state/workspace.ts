import { create } from 'zustand';
import type { Study } from '../core/model/study';
import { DEFAULT_SETTINGS, type Settings } from '../core/model/settings';
import { showNotice } from './notices';

/** The user's editable state. */
export interface Workspace {
  study: Study;
  settings: Settings;
}

interface HistoryEntry extends Workspace {
  label: string;
}

interface WorkspaceState extends Workspace {
  past: HistoryEntry[];
  future: HistoryEntry[];
}

export interface EditOptions {
  /** Merges the edit into the previous one if that has the same label, as for keystrokes in one text box. */
  coalesce?: boolean;
  /** Shown in a notice that offers to undo the edit. */
  announcement?: string;
}

export const BLANK_STUDY: Study = {
  name: 'Untitled study',
  engines: [{ name: 'Engine 1' }],
  recordings: [{ id: 'Pasted text', metadata: {}, reference: { text: '' }, hypotheses: [{ text: '' }] }],
  warnings: [],
};

const MAX_UNDO_DEPTH = 100;
const COALESCE_MILLISECONDS = 1500;
let lastEditTime = 0;

export const useWorkspace = create<WorkspaceState>(() => ({
  study: BLANK_STUDY,
  settings: DEFAULT_SETTINGS,
  past: [],
  future: [],
}));

export function isBlankStudy({ recordings }: Study): boolean {
  return (
    recordings.length <= 1 &&
    recordings.every(({ reference, hypotheses }) =>
      [reference, ...hypotheses].every((transcript) => !transcript?.text.trim() && !transcript?.wordlessSegments),
    )
  );
}

/** Applies an undoable change. `label` completes "Undo …", such as "removing amazon". */
export function editWorkspace(
  label: string,
  computeChanges: (workspace: Workspace) => Partial<Workspace>,
  options: EditOptions = {},
): void {
  const { study, settings, past } = useWorkspace.getState();
  const shouldCoalesce =
    options.coalesce && past.at(-1)?.label === label && Date.now() - lastEditTime < COALESCE_MILLISECONDS;
  const entry = { study, settings, label };
  lastEditTime = Date.now();
  useWorkspace.setState({
    ...computeChanges({ study, settings }),
    past: shouldCoalesce ? past : [...past.slice(1 - MAX_UNDO_DEPTH), entry],
    future: [],
  });
  if (!options.announcement) return;
  const dismiss = showNotice({ topic: 'edit', text: options.announcement, action: { label: 'Undo', run: undo } });
  // After any later change, the notice's button would undo that change instead.
  const unsubscribe = useWorkspace.subscribe(() => {
    dismiss();
    unsubscribe();
  });
}

export function changeSettings(label: string, changes: Partial<Settings>, options?: EditOptions): void {
  editWorkspace(label, ({ settings }) => ({ settings: { ...settings, ...changes } }), options);
}

function moveHistoryEntry(from: 'past' | 'future', to: 'past' | 'future'): void {
  const state = useWorkspace.getState();
  const entry = state[from].at(-1);
  if (!entry) return;
  lastEditTime = 0;
  useWorkspace.setState({
    study: entry.study,
    settings: entry.settings,
    [from]: state[from].slice(0, -1),
    [to]: [...state[to], { study: state.study, settings: state.settings, label: entry.label }],
  });
}

export function undo(): void {
  moveHistoryEntry('past', 'future');
}

export function redo(): void {
  moveHistoryEntry('future', 'past');
}
