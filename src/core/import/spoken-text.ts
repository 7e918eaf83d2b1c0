import type { FileContent } from '../formats/format';
import { InputError } from '../utils/input-error';
import { inferColumnRoles } from './columns';
import { parseTranscriptTable } from './table-conversion';

/**
 * Returns the speech in `content`, a line per utterance. For a table, uses the reference column, or else the first
 * engine.
 */
export function extractSpokenText(content: FileContent): string {
  switch (content.kind) {
    case 'transcript':
      return content.transcript.text;
    case 'utterances':
      return content.prose?.text ?? content.utterances.flatMap(({ transcript }) => transcript.text || []).join('\n');
    case 'study':
      return content.study.recordings.map(({ reference }) => reference.text).join('\n');
    case 'settings':
      throw new InputError('A settings file holds no speech.');
    case 'entityClasses':
      throw new InputError('A file of entity tags holds no speech.');
    case 'table': {
      const transcript = parseTranscriptTable(content.table);
      if (transcript) return transcript.text;
      const { roles } = inferColumnRoles(content.table);
      const column = roles.indexOf(roles.includes('reference') ? 'reference' : 'engine');
      if (column < 0) throw new InputError('No column holds a transcript. Name one “reference” or “text”.');
      return content.table.rows.map((row) => row[column] ?? '').join('\n');
    }
  }
}
