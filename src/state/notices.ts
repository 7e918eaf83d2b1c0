import { create } from 'zustand';

export interface Notice {
  text: string;
  /** Warnings and errors stay until they are dismissed. */
  tone?: 'info' | 'warning' | 'error';
  /** A notice replaces the previous one with the same `topic`. */
  topic?: string;
  action?: { label: string; run: () => void };
}

export interface ActiveNotice extends Notice {
  id: number;
  dismiss: () => void;
}

const INFO_TIMEOUT_MILLISECONDS = 8000;
let nextId = 0;

export const useNotices = create<{ notices: ActiveNotice[] }>(() => ({ notices: [] }));

/** Returns a function that dismisses the notice. */
export function showNotice(notice: Notice): () => void {
  const id = nextId++;
  const dismiss = (): void =>
    useNotices.setState(({ notices }) => ({ notices: notices.filter((activeNotice) => activeNotice.id !== id) }));
  const topic = notice.topic ?? notice.text;
  useNotices.setState(({ notices }) => ({
    notices: [...notices.filter((activeNotice) => activeNotice.topic !== topic), { ...notice, topic, id, dismiss }],
  }));
  if ((notice.tone ?? 'info') === 'info') setTimeout(dismiss, INFO_TIMEOUT_MILLISECONDS);
  return dismiss;
}
