import type { TranscriptFormat } from './format';
import { getJsonText, isJsonObject } from './json';

/** The .wer_tag.json file that gives the class of each entity id in a Rev NLP file. */
export const werTags: TranscriptFormat = {
  name: 'Rev entity tags',
  recognizes: ({ json, name }) =>
    isJsonObject(json) && (/\.wer_tags?\.json$/i.test(name) || getJsonText(json, '0', 'entity_type') !== undefined),
  read: ({ json }) => ({
    kind: 'entityClasses',
    entries: Object.keys(json as object).map((id) => [id, getJsonText(json, id, 'entity_type') ?? '']),
  }),
};
