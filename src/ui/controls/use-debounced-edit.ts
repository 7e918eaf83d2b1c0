import { useEffect, useState } from 'react';
import { createDebouncedEdit, type DebouncedEdit } from '../../state/pending-edits';

const DELAY_MILLISECONDS = 400;

/** The debounce of every editor that commits while the user types. It also flushes on unmount. */
export function useDebouncedEdit(): DebouncedEdit {
  const [debouncedEdit] = useState(() => createDebouncedEdit(DELAY_MILLISECONDS));
  useEffect(() => debouncedEdit.flush, [debouncedEdit]);
  return debouncedEdit;
}
