import type { TextRange, Transcript } from '../model/study';

/** The format of a transcript that the user has edited. Reimporting its file does not replace it. */
export const EDITED_FORMAT = 'Edited';

/**
 * Replaces the text of `transcript`. Times, speakers and alternatives outside the changed range stay with their words.
 */
export function replaceTranscriptText(transcript: Transcript, text: string): Transcript {
  const { text: oldText, spans, alternations, source } = transcript;
  if (!spans && !alternations && !source) return { ...transcript, text };
  const minLength = Math.min(oldText.length, text.length);
  let prefixLength = 0;
  while (prefixLength < minLength && oldText[prefixLength] === text[prefixLength]) prefixLength++;
  let suffixLength = 0;
  while (suffixLength < minLength - prefixLength && oldText.at(-1 - suffixLength) === text.at(-1 - suffixLength))
    suffixLength++;
  const [changeEnd, shift] = [oldText.length - suffixLength, text.length - oldText.length];
  const remapRange = <Range extends TextRange>(range: Range, isResizable: boolean): Range[] => {
    if (range.end <= prefixLength) return [range];
    if (range.start >= changeEnd) return [{ ...range, start: range.start + shift, end: range.end + shift }];
    const containsChange = range.start <= prefixLength && range.end >= changeEnd && range.end + shift > range.start;
    return isResizable && containsChange ? [{ ...range, end: range.end + shift }] : [];
  };
  return {
    ...transcript,
    text,
    ...(spans && { spans: spans.flatMap((span) => remapRange(span, true)) }),
    ...(alternations && { alternations: alternations.flatMap((alternation) => remapRange(alternation, false)) }),
    ...(source && { source: { file: source.file, format: EDITED_FORMAT } }),
  };
}
