import { useEffect, useRef } from 'react';
import { useShortcuts } from '../controls/use-shortcuts';

/** Buffers the last of `keys` pressed while `isPending`, and dispatches it again when `isPending` becomes false. */
export function useDeferredKeys(keys: string, isPending: boolean): void {
  const deferredKeyRef = useRef<string>(undefined);
  useShortcuts(
    isPending ? Object.fromEntries(keys.split('').map((key) => [key, () => (deferredKeyRef.current = key)])) : {},
  );
  useEffect(() => {
    const key = deferredKeyRef.current;
    if (isPending || key === undefined) return;
    deferredKeyRef.current = undefined;
    window.dispatchEvent(new KeyboardEvent('keydown', { key, cancelable: true }));
  }, [isPending]);
}
