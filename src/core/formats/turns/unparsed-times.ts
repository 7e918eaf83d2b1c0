import { InputError } from '../../utils/input-error';

/** Times that speech does not contain: a clock with seconds outside a sentence, or a pair of frame, sample or second counts. */
const TIME_FIELDS = [
  /(?<!\d)0?0:\d\d[:;.]\d\d|(?<![\p{L}\d] ?)\d{1,2}:\d\d:\d\d/u,
  /^(?:\{\d+\}\{\d+\}|\[\d+\]\[\d+\]|\d+[ \t]\d{4,}[ \t]|\d+\t\d+\t|[^\p{L}\d]{1,3}\d+(?::\d\d|m\d+s))/u,
  /^(?:\S+\s+){0,2}\S*\d\.\d+s?(?:"?[\s|;,]"?|\W{1,3}(?:end|stop)\W{1,3})\d+\.\d/i,
];

/** Whether many of `lines` have times in them, which would be scored as words. */
export function hasUnparsedTimes(lines: string[]): boolean {
  const timedLineCount = lines.filter((line) => TIME_FIELDS.some((field) => field.test(line.slice(0, 80)))).length;
  return timedLineCount > 1 && timedLineCount >= 0.3 * lines.length;
}

export function createUnparsedTimesError(): InputError {
  return new InputError(
    'Its lines have times in a layout that is not read. Save it as SRT, WebVTT or a table. If all of it is speech, read it as plain text (--plain).',
  );
}
