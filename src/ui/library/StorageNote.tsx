import { useEffect, useState, type ReactNode } from 'react';
import { formatCount } from '../../core/utils/format';

async function describeStorage(): Promise<string> {
  const [{ usage = 0 }, persisted] = await Promise.all([navigator.storage.estimate(), navigator.storage.persisted()]);
  const persistenceText = persisted ? 'has agreed to keep it' : 'may clear it when the disk is nearly full';
  return `Hearsay takes up ${formatCount(Math.ceil(usage / 1e6))} MB, and the browser ${persistenceText}.`;
}

/** Queries the storage usage again whenever `studies` changes. */
export function StorageNote({ studies }: { studies: unknown }): ReactNode {
  const [usage, setUsage] = useState('');
  useEffect(() => void describeStorage().then(setUsage, () => setUsage('')), [studies]);
  return (
    <p className="muted small">
      Studies are saved in this browser alone. {usage} Export a study file to back one up or to take it elsewhere.
    </p>
  );
}
