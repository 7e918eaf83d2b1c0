import { startTransition, useEffect, useState } from 'react';

/** Returns a count that starts at `initial` and grows by `step` in each frame up to `total`, so that no render is long. */
export function useIncrementalCount(total: number, initial: number, step: number): number {
  const [count, setCount] = useState(initial);
  if (count > Math.max(initial, total)) setCount(Math.max(initial, total));
  useEffect(() => {
    if (count >= total) return undefined;
    const timer = setTimeout(() => startTransition(() => setCount(Math.min(total, count + step))), 16);
    return () => clearTimeout(timer);
  }, [count, total, step]);
  return Math.min(count, total);
}
