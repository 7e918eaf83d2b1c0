import type { TranscriptSegment } from './builder';

/**
 * whisper.cpp wraps segments between tokens, even within a word. Each word starts with a space there, so if `segments`
 * follow that convention, one without a leading space continues the previous one's last word.
 */
export function joinSplitWords<Segment extends TranscriptSegment>(segments: Segment[]): Segment[] {
  const texts = segments.map(({ text }) => text).filter((text) => text.trim());
  const spacedCount = texts.filter((text) => text.startsWith(' ')).length;
  const areTokens = texts.every((text) => !text.trim().includes(' '));
  if (!texts[0]?.startsWith(' ') || (!areTokens && texts.length > 3 && 5 * spacedCount < texts.length)) return segments;
  return segments.map((segment, index) => {
    const previous = segments[index - 1];
    const startsWord = /^\s/.test(segment.text) || previous?.speaker !== segment.speaker;
    if (areTokens) return { ...segment, joiner: startsWord ? ' ' : '' };
    const continuesWord =
      !startsWord &&
      /[\p{L}\p{M}\p{N}'’-]$/u.test(previous?.text.slice(-2) ?? '') &&
      !/^\p{Lu}\p{Ll}/u.test(segment.text);
    return continuesWord ? { ...segment, joiner: '' } : segment;
  });
}
