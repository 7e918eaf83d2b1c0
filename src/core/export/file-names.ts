/** A user's name as part of a file name: letters, digits and underscores, with dots and hyphens only inside. */
export function toFileStem(name: string): string {
  const sanitized = name.normalize('NFC').replace(/[^\p{L}\p{M}\p{N}._-]+/gu, '_');
  return (
    Array.from(sanitized)
      .slice(0, 60)
      .join('')
      .replace(/^[._-]+|[._-]+$/g, '') || 'unnamed'
  );
}

/** Creates a function that appends a number to a name that it has already returned, ignoring case. */
export function createNameDeduplicator(): (name: string) => string {
  const useCounts = new Map<string, number>();
  return (name) => {
    const key = name.toLowerCase();
    let candidate = name;
    while (useCounts.has(candidate.toLowerCase())) {
      useCounts.set(key, useCounts.get(key)! + 1);
      candidate = `${name}_${useCounts.get(key)}`;
    }
    useCounts.set(candidate.toLowerCase(), 1);
    return candidate;
  };
}
