/** "1:02:03.5", "02:03,500", f4's "00:02:03-5", and a fourth field of frames or milliseconds. */
export const CLOCK = String.raw`(?:\d{1,2}[:;]\d\d[:;]\d\d[:;]\d{2,3}|\d{1,3}:\d{1,2}(?::\d{1,2})?(?:[.,]\d{1,7}|-\d(?![\d:]))?)(?!\d|:\d)`;

/** Text exports omit the frame rate. The error from assuming one is under 0.2 seconds up to 30 frames per second. */
const FRAMES_PER_SECOND = 30;

/** Returns seconds from a `CLOCK` or a decimal number. */
export function parseTimestamp(timestamp: string): number {
  const fields = timestamp.split(/[:;]/);
  const subseconds = fields.length > 3 ? fields.pop()! : '0';
  const seconds = fields.reduce((sum, field) => 60 * sum + Number.parseFloat(field.replace(/[,-]/, '.')), 0);
  return seconds + Number(subseconds) / (subseconds.length > 2 ? 1000 : FRAMES_PER_SECOND);
}
