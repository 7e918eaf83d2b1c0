import { checkLimit } from '../../model/limits';
import { InputError } from '../../utils/input-error';
import type { TranscriptFormat } from '../format';
import { forEachLine } from '../lines';

const LINE = /^(\S+):\s+(ref|hyp|timestamp_ref|timestamp_hyp)=(.*)$/s;
const PYTHON_STRING = /'((?:[^'\\]|\\.)*)'|"((?:[^"\\]|\\.)*)"/g;

/** The words are a Python list, or plain text in some recipes. */
function parseWords(value: string): string {
  if (!/^\[(?:['"].*)?\]$/s.test(value)) return value.trim();
  const words = Array.from(value.matchAll(PYTHON_STRING), (match) =>
    (match[1] ?? match[2]!).replace(/\\(['"\\])/g, '$1'),
  );
  return words.join(' ');
}

/** The `recogs-*.txt` files of icefall and sherpa: a `ref=` line and a `hyp=` line per utterance. */
export const icefall: TranscriptFormat = {
  name: 'icefall',
  recognizes: ({ firstLines }) => LINE.exec(firstLines[0] ?? '')?.[2] === 'ref',
  read({ text }) {
    const rows: (string | null)[][] = [];
    forEachLine(text, (line) => {
      const [, id, field, value = ''] = LINE.exec(line) ?? [];
      if (!id) throw new InputError('it is not “id: ref=…” or “id: hyp=…”.');
      if (value.startsWith("['") && !value.endsWith(']')) throw new InputError('its list of words is cut short.');
      if (field === 'ref') checkLimit('rows', rows.push([id, parseWords(value), null]));
      else if (rows.at(-1)![0] !== id) throw new InputError('its id differs from that of the “ref=” line before it.');
      else if (field === 'hyp') rows.at(-1)![2] = parseWords(value);
    });
    return { kind: 'table', table: { header: ['id', 'reference', 'hypothesis'], rows } };
  },
};
