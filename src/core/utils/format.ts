import { memoizeOnce } from './memoize';

const getCountFormat = memoizeOnce(() => new Intl.NumberFormat('en-US', { maximumFractionDigits: 2 }));

export const NO_VALUE = '–';

export function formatCount(count: number): string {
  return Number.isSafeInteger(count) && count >= 0
    ? String(count).replace(/\B(?=(?:\d{3})+$)/g, ',')
    : getCountFormat().format(count);
}

export function formatPercent(rate: number | null): string {
  return rate === null ? NO_VALUE : `${(rate * 100).toFixed(1)}%`;
}

/** "1 recording", "1,200 recordings". */
export function formatQuantity(count: number, singular: string, plural: string = `${singular}s`): string {
  return `${formatCount(count)} ${count === 1 ? singular : plural}`;
}

/** Returns "a, b and c", or "a, b and 7 more" when `items` exceeds `limit`. */
export function formatList(items: readonly string[], limit: number = Infinity): string {
  const visibleItems =
    items.length > limit ? [...items.slice(0, limit), `${formatCount(items.length - limit)} more`] : items;
  return visibleItems.length < 2
    ? visibleItems.join('')
    : `${visibleItems.slice(0, -1).join(', ')} and ${visibleItems.at(-1)}`;
}

/** "4:07" or "1:04:07". */
export function formatTime(seconds: number): string {
  const wholeSeconds = Math.floor(seconds);
  const padTwoDigits = (part: number): string => String(part).padStart(2, '0');
  const minutes = Math.floor(wholeSeconds / 60);
  return `${minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${padTwoDigits(minutes % 60)}`}:${padTwoDigits(wholeSeconds % 60)}`;
}

/** Truncates `text` at a code point boundary to `maxLength` code points, including an ellipsis. */
export function truncateText(text: string, maxLength: number): string {
  const codePoints = Array.from(text.slice(0, 2 * maxLength + 2));
  return codePoints.length > maxLength ? `${codePoints.slice(0, maxLength - 1).join('')}…` : text;
}
