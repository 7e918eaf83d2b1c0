import { formatEntityTags } from '../model/entity-tags';
import { InputError } from '../utils/input-error';
import { joinSegments, type TranscriptSegment } from './builder';
import { toTranscriptContent, type TranscriptFormat } from './format';
import { forEachLine } from './lines';

/** `tags` holds ids with classes, as `['0:YEAR']`, and `werTags` ids alone, as `['0', '6']`. */
function readEntityTags(tags: string, werTags: string): string {
  const classById = new Map<string, string>();
  for (const [, id, entityClass = ''] of `${werTags} ${tags}`.matchAll(/([\w-]+)(?::([\w-]+))?/g))
    classById.set(id!, entityClass);
  return formatEntityTags(Array.from(classById, ([id, entityClass]) => ({ id, entityClass })));
}

export const revNlp: TranscriptFormat = {
  name: 'Rev NLP',
  recognizes: ({ firstLines }) => /^token\|speaker\|/i.test(firstLines[0] ?? ''),
  read({ text }) {
    let header: string[] | undefined;
    const words: TranscriptSegment[] = [];
    forEachLine(text, (line) => {
      if (!header) return void (header = line.toLowerCase().split('|'));
      const cells = line.split('|');
      if (cells.length < 2) throw new InputError('it has no “|” between its columns.');
      const getCell = (name: string): string => cells[header!.indexOf(name)]?.trim() ?? '';
      words.push({
        text: getCell('prepunctuation') + getCell('token') + getCell('punctuation'),
        speaker: getCell('speaker'),
        entityTags: readEntityTags(getCell('tags'), getCell('wer_tags')),
        startTime: Number.parseFloat(getCell('ts')),
        endTime: Number.parseFloat(getCell('endts')),
      });
    });
    return toTranscriptContent(joinSegments(words, ' '));
  },
};
