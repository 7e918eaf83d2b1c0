/** Formats a rate change in percentage points: "−2.1", "+0.04", or "0" for no change. */
export function formatRateChange(change: number): string {
  const points = Math.abs(change * 100);
  if (points === 0) return '0';
  // A nonzero change never rounds to zero, because its rule had an effect.
  const magnitude = Math.max(0.01, points).toFixed(points < 0.095 ? 2 : 1);
  return (change < 0 ? '−' : '+') + magnitude;
}
