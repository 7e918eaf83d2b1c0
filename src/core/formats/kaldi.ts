import { checkLimit } from '../model/limits';
import type { TranscriptFormat, DecodedFile, Utterance } from './format';
import { forEachLine } from './lines';

/** It has a digit or an underscore, and none of the punctuation that labels and list numbers end in. */
const ID = /^(?=\S*[\d_])[\p{L}\p{N}_/](?:[\p{L}\p{M}\p{N}_./@+#-]*[\p{L}\p{M}\p{N}_])?$/u;

/** Ids that cannot be spoken words. */
const UNAMBIGUOUS_ID =
  /_|\d.*[-/].*[-/]|[-/].*[-/].*\d|^(?:utt|seg|spk|sample|rec|clip|file|audio|call|id)\D{0,7}\d|^0\d\d|\d{7}|\.(?:wav|flac|mp3)$/i;

const getFirstWord = (line: string): string => line.split(/\s/, 1)[0]!;

function getDetectionConfidence({ name, firstLines }: DecodedFile): 'sure' | 'possible' | undefined {
  const ids = firstLines.map((line) => getFirstWord(line).slice(0, 300));
  if (ids.length === 0 || new Set(ids).size < 0.7 * ids.length) return undefined;
  if (/(?:^|\/)text$/.test(name) && ids.length > 1 && ids.every((id) => ID.test(id) || /^[\w-]+$/.test(id)))
    return ids.every((id) => ID.test(id)) ? 'sure' : 'possible';
  // Seconds and dates start lines too.
  if (!ids.every((id) => ID.test(id) && !/^\d+\.\d+$|^\d{4}-\d\d-\d\d$/.test(id))) return undefined;
  if (
    ids.every((id) => UNAMBIGUOUS_ID.test(id)) ||
    firstLines.every((line, index) => line[ids[index]!.length] === '\t')
  )
    return 'sure';
  const shapes = new Set(ids.map((id) => id.replace(/\d+/g, '#')));
  if (shapes.has('#')) return ids.length > 2 && ids.some((id) => id === '1' || id.length > 4) ? 'possible' : undefined;
  if (ids.length > 4) return 'sure';
  return ids.length > 1 && shapes.size === 1 ? 'possible' : undefined;
}

export const kaldi: TranscriptFormat = {
  name: 'Kaldi text',
  recognizes: (source) => getDetectionConfidence(source) !== undefined,
  read(source) {
    const utterances: Utterance[] = [];
    forEachLine(source.text, (line) => {
      const id = getFirstWord(line);
      checkLimit('rows', utterances.push({ id, transcript: { text: line.slice(id.length).trim() } }));
    });
    return {
      kind: 'utterances',
      utterances,
      ...(getDetectionConfidence(source) === 'possible' && { prose: { text: source.text.trim() } }),
    };
  },
};
