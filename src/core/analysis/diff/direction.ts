import { getDominantScript } from '../../languages/scripts';
import type { DiffSpan } from './diff-span';

export type TextDirection = 'ltr' | 'rtl';

const SAMPLE_CHARACTERS = 4000;
const RIGHT_TO_LEFT = /^\P{L}*[\p{sc=Thaana}\p{sc=Syriac}\p{sc=Nko}\p{sc=Adlam}]/u;

/** Uses the dominant script, because an Arabic sentence may start with a Latin name. */
export function detectTextDirection(text: string): TextDirection {
  const sample = text.slice(0, SAMPLE_CHARACTERS);
  const script = getDominantScript(sample);
  return script === 'Arabic' || script === 'Hebrew' || RIGHT_TO_LEFT.test(sample) ? 'rtl' : 'ltr';
}

/**
 * A row keeps `recordingDirection` unless both its first letter and most of its letters run the other way, so that a
 * code-switched sentence does not flip. Only scored words count, because tags and speaker labels are usually Latin.
 */
export function detectRowDirection(
  spans: readonly (DiffSpan | undefined)[],
  recordingDirection: TextDirection,
): TextDirection {
  const text = spans.map((span) => (span?.step === undefined ? '' : span.text)).join(' ');
  const firstLetter = /\p{L}/u.exec(text)?.[0];
  const keepsDirection = firstLetter === undefined || detectTextDirection(firstLetter) === recordingDirection;
  return keepsDirection ? recordingDirection : detectTextDirection(text);
}
