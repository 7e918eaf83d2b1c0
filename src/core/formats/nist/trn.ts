import { InputError } from '../../utils/input-error';
import { checkLimit } from '../../model/limits';
import type { TranscriptFormat, Utterance } from '../format';
import { forEachLine, isNistComment, matchesMostLines } from '../lines';
import { parseNistMarkup } from './markup';

/** Sphinx writes a score after the id. */
const ID = /\(([^\s()]+)(?: -?\d+)?\)$/;

export const trn: TranscriptFormat = {
  name: 'NIST trn',
  recognizes({ name, firstLines }) {
    const lines = firstLines.filter((line) => !isNistComment(line));
    if (/\.trn$/i.test(name)) return lines.some((line) => ID.test(line));
    // Prose ends in brackets too: (laughs), (1984), (00:12), (COVID-19).
    const shape = lines.length > 2 ? /^(?!\d{4}$)[^:]*[\d_][^:]*$/ : /^(?=.*\d)(?:.*_|.*-.*-|[a-z]{3}|0\d\d)/;
    return matchesMostLines(lines, (line) => shape.test(ID.exec(line)?.[1]?.slice(0, 200) ?? ''));
  },
  read({ text }) {
    const utterances: Utterance[] = [];
    forEachLine(text, (line) => {
      if (isNistComment(line)) return;
      const id = ID.exec(line);
      if (!id) throw new InputError('it does not end in an utterance id in parentheses.');
      const words = line.slice(0, id.index);
      const hypothesisTranscript = words.includes('(') ? parseNistMarkup(words, true) : undefined;
      checkLimit('rows', utterances.push({ id: id[1]!, transcript: parseNistMarkup(words), hypothesisTranscript }));
    });
    return { kind: 'utterances', utterances };
  },
};
