// A browser may deny any access to Web Storage, and the page must still work.

type StorageArea = 'localStorage' | 'sessionStorage';

const KEY_PREFIX = 'hearsay-';

export function getStorageKey(name: string): string {
  return KEY_PREFIX + name;
}

export function readStorageItem<Value>(area: StorageArea, name: string): Value | null {
  try {
    return JSON.parse(globalThis[area].getItem(KEY_PREFIX + name) ?? 'null') as Value | null;
  } catch {
    return null;
  }
}

/** A null `value` removes the item. Returns whether the write succeeded. */
export function writeStorageItem(area: StorageArea, name: string, value: unknown): boolean {
  try {
    if (value === null) globalThis[area].removeItem(KEY_PREFIX + name);
    else globalThis[area].setItem(KEY_PREFIX + name, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

export function listStorageItemNames(area: StorageArea): string[] {
  try {
    return Object.keys(globalThis[area]).flatMap((key) =>
      key.startsWith(KEY_PREFIX) ? key.slice(KEY_PREFIX.length) : [],
    );
  } catch {
    return [];
  }
}

export function clearStorageItems(): void {
  for (const area of ['localStorage', 'sessionStorage'] as const)
    for (const name of listStorageItemNames(area)) writeStorageItem(area, name, null);
}
