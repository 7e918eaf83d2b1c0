import { joinSegments, type TranscriptSegment } from '../builder';
import { toTranscriptContent, type TranscriptFormat } from '../format';

const MAIN_LINE = /^\*([^\s:]{1,40}):\s*/;

/** Milliseconds between U+0015 characters, which editors often strip. */
// oxlint-disable-next-line no-control-regex -- the delimiter is a control character
const TIME_BULLET = /\x15(?:[^\x15]{0,200}_)?(\d+)_(\d+)-?\x15|(?<=\s)[•·]?(\d+)_(\d+)[•·]?$/g;

/** Applied in order to an utterance. Retraced words stay, because they were spoken. */
const CODE_REPLACEMENTS: [RegExp, (match: string, ...groups: string[]) => string][] = [
  // A word said several times.
  [/(?<!\S)([^\s<>[\]]{1,40}) \[x (\d)\]/g, (_, word, count) => `${word} `.repeat(Number(count))],
  // Scoped codes, their scopes, and pauses.
  [/\[[^[\]]*\]|\+<|[<>‹›]|\([\d:.]+\)/g, () => ' '],
  // Terminators and linkers, such as `+...` and `+"/.`.
  [/(?<!\S)\+\S*/g, (code) => /[.?!]$/.exec(code)?.[0] ?? ''],
  // Omitted words, untranscribed material, and the bounds of long events.
  [/(?<!\S)(?:0\S*|www|&[{}]\S*)(?!\S)/g, () => ''],
  // Special form markers, prosody and overlap marks, and the parentheses of a shortened word.
  [/@[\w:$&+]*|↫[^↫\s]*↫|[()^ˈˌ⌈⌉⌊⌋↑↓⇗↗→↘⇘≈≋∆∇°☺⁇∙‡„]|(?<!&\S{0,40}):/g, () => ''],
  [/(?<!\S)&=(\S+)/g, (_, event) => `[${event.replaceAll(':', ' ')}]`],
  [/(?<!\S)&\+(\S+)/g, (_, fragment) => `${fragment}-`],
  // Fillers, non-words and another speaker's interposed word.
  [/(?<!\S)&(?:\*\w+:|[-~])?/g, () => ''],
  [/(?<!\S)(?:xxx|yyy)(?!\S)/g, () => '[unintelligible]'],
  [/[+_]/g, () => ' '],
  [/\s+/g, () => ' '],
  [/ ([.?!,])/g, (_, mark) => mark],
];

function parseUtterance(line: string, speaker: string): TranscriptSegment {
  const bullets = [...line.matchAll(TIME_BULLET)];
  const text = CODE_REPLACEMENTS.reduce(
    (words, [code, replace]) => words.replace(code, replace),
    line.replace(TIME_BULLET, ' '),
  );
  return {
    text: /[\p{L}\p{N}]/u.test(text) ? text : '',
    speaker,
    startTime: Number(bullets[0]?.[1] ?? bullets[0]?.[3]) / 1000,
    endTime: Number(bullets.at(-1)?.[2] ?? bullets.at(-1)?.[4]) / 1000,
  };
}

/** TalkBank's format. Headers (`@`) and dependent tiers (`%`) are not speech. */
export const chat: TranscriptFormat = {
  name: 'CHAT',
  recognizes: ({ firstLines }) =>
    /^@(?:UTF8|Begin|Font:|PID:|Languages:|Participants:)/.test(firstLines[0] ?? '') ||
    (MAIN_LINE.test(firstLines[0] ?? '') && firstLines.some((line) => /^%[a-z]{3,4}:|^\*[A-Z\d]{3}:\t/.test(line))),
  read({ text }) {
    // A line that starts with white space continues the previous one.
    const utterances = text.split(/\n(?=[@*%])/).flatMap((line) => {
      const match = MAIN_LINE.exec(line.trimStart());
      return match ? parseUtterance(line.trim().slice(match[0].length), match[1]!) : [];
    });
    return toTranscriptContent(joinSegments(utterances, '\n'));
  },
};
