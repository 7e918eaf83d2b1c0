import * as v from 'valibot';
import type { Settings } from '../model/settings';
import type { Study } from '../model/study';
import { InputError } from '../utils/input-error';
import { CORRUPT_LINK_MESSAGE, readLinkAttachment, serializeSettingsFragment } from './link';
import { parseStudyFile, serializeStudyFile } from './study-file';

/** The total length of the transcripts that a link may include. */
export const MAX_LINKED_TEXT_LENGTH = 4000;

const indexSchema = v.pipe(v.number(), v.integer(), v.minValue(0));

/** A position in a transcript of the study. `hash` is `hashText` of the whole transcript. */
const anchorSchema = v.object({ recording: v.string(), offset: indexSchema, hash: v.number() });

const wordTargetSchema = v.object({
  view: v.literal('diff'),
  engine: v.string(),
  step: indexSchema,
  reference: anchorSchema,
  hypothesis: anchorSchema,
  isDeletion: v.boolean(),
  /** The files that hold the two transcripts, or the name of the example that does. */
  files: v.array(v.string()),
  example: v.optional(v.string()),
});

/** The word that a link selects. It holds no transcript text. */
export type WordTarget = v.InferOutput<typeof wordTargetSchema>;

export function serializeWordFragment(settings: Settings, target: WordTarget): string {
  return serializeSettingsFragment(settings, { word: JSON.stringify(target) });
}

/** Returns null if `link` has no `word` field. */
export function parseWordTarget(link: string): WordTarget | null {
  const json = readLinkAttachment(link, 'word');
  if (json === null) return null;
  const result = v.safeParse(v.pipe(v.string(), v.parseJson(), wordTargetSchema), json);
  if (!result.success) throw new InputError(CORRUPT_LINK_MESSAGE);
  return result.output;
}

/** The `texts` field is a study file of the engines' names and the transcripts, without notes, prices or file names. */
export function serializeTextsFragment(settings: Settings, { engines, recordings, invented }: Study): string {
  const withoutSource = { source: undefined, sourceKey: undefined };
  const study: Study = {
    name: 'Shared texts',
    warnings: [],
    invented,
    engines: engines.map(({ name, isReference }) => ({ name, isReference })),
    recordings: recordings.map(({ id, reference, hypotheses }) => ({
      id,
      metadata: {},
      reference: { ...reference, ...withoutSource },
      hypotheses: hypotheses.map((hypothesis) => hypothesis && { ...hypothesis, ...withoutSource }),
    })),
  };
  return serializeSettingsFragment(settings, { texts: [...serializeStudyFile(study, settings)].join('') });
}

/** Returns null if `link` has no `texts` field. */
export function parseLinkedStudy(link: string): Study | null {
  const json = readLinkAttachment(link, 'texts');
  return json === null ? null : parseStudyFile(json, 'This link').study;
}
