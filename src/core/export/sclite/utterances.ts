import { findMetadataColumn } from '../../comparison/segmentation/columns';
import { getGroupLabels } from '../../model/metadata-groups';
import { findMetadataQuotes } from '../../model/metadata-quotes';
import { createNameDeduplicator, toFileStem } from '../file-names';
import { formatTextFile } from '../../utils/plain-text';
import type { ExportContext } from '../export-context';

export interface ScliteUtterances {
  /** For each recording of the plan, "speaker-utterance", as sclite's `-i rm` reads it. */
  ids: string[];
  /** The plan indexes of each speaker's recordings. */
  speakers: Map<string, number[]>;
}

// sclite ends a speaker at the first hyphen.
const toIdPart = (name: string): string => toFileStem(name).replaceAll('-', '_').toLowerCase();

/**
 * A recording's speaker is its value in a "speaker" column. Without one, each recording has a row to itself. Unless
 * `quote` is set, names are withheld.
 */
export async function assignUtteranceIds(
  { scores: { plan }, runner }: ExportContext,
  quote: boolean = true,
): Promise<ScliteUtterances> {
  const column = findMetadataColumn(plan.recordings, 'speaker');
  const [getUniqueSpeaker, getUniqueId] = [createNameDeduplicator(), createNameDeduplicator()];
  const speakerLabels = column === null ? undefined : getGroupLabels(plan.recordings, column);
  const quotes = column === null || quote ? undefined : findMetadataQuotes(plan.study, column);
  const shortNames = new Map<string, string>();
  const utterances: ScliteUtterances = { ids: [], speakers: new Map() };
  for (const [index, recording] of plan.recordings.entries()) {
    const name = speakerLabels?.[index] ?? recording.id;
    const speaker = shortNames.get(name) ?? getUniqueSpeaker(toIdPart(quotes?.getQuoteFreeLabel(name) ?? name));
    shortNames.set(name, speaker);
    if (!utterances.speakers.has(speaker)) utterances.speakers.set(speaker, []);
    utterances.speakers.get(speaker)!.push(index);
    utterances.ids.push(column === null ? `${speaker}-1` : getUniqueId(`${speaker}-${toIdPart(recording.id)}`));
    if (index % 1000 === 0) await runner.yieldControl();
  }
  return utterances;
}

/** Lines in the form of sclite's comments. */
export function formatScliteComments(lines: string[]): string {
  return formatTextFile(lines.map((line) => `;; ${line}`));
}
