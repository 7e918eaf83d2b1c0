import { joinTranscripts } from '../formats/builder';
import { getBaseName, getFuzzyKey, stripExtension } from './ids';
import type { ImportItem } from './import-item';
import { generateWordRuns } from './name-search';
import type { ExistingNames } from './file-assignment';

/** The meaning of the ids inside a file can be determined only by comparing files. */

export function getInnerIds({ utterances, table }: ImportItem): string[] {
  return utterances?.map(({ id, track }) => track?.recording ?? id) ?? table?.rows.map(({ id }) => id) ?? [];
}

/** A file of many ids that no other file shares is one recording's transcript, to be paired by its name. */
export function joinUnsharedUtterances(items: ImportItem[], existingNames: ExistingNames): void {
  if (!items.some(({ utterances }) => utterances)) return;
  const fileCountByKey = new Map<string, number>();
  // A run that is only a number says too little.
  const getNameRuns = ({ report }: ImportItem): string[] =>
    Array.from(generateWordRuns(stripExtension(getBaseName(report.path))), ({ run }) => run).filter((run) =>
      /\D|\d{4}/.test(run),
    );
  const getIdKeys = (item: ImportItem): Set<string> =>
    new Set(
      item.singleTranscript
        ? [...item.report.path.split('/').slice(-2), ...getNameRuns(item)].map(getFuzzyKey)
        : getInnerIds(item).slice(0, 20_000).map(getFuzzyKey),
    );
  const keys = items.map(getIdKeys);
  for (const fileKeys of [new Set(existingNames.ids.map(getFuzzyKey)), ...keys])
    for (const key of fileKeys) fileCountByKey.set(key, (fileCountByKey.get(key) ?? 0) + 1);
  const hasSingleTranscripts = existingNames.ids.length > 0 || items.some(({ singleTranscript }) => singleTranscript);
  const singleLengths = items.flatMap(({ singleTranscript }) => singleTranscript?.text.length ?? []);
  const maxSingleLength = singleLengths.reduce((max, length) => Math.max(max, length), 0);
  items.forEach((item, index) => {
    if (!item.utterances) return;
    const sharedCount = [...keys[index]!].filter((key) => fileCountByKey.get(key)! > 1).length;
    const isProse =
      item.prose && (sharedCount < keys[index]!.size / 2 || (hasSingleTranscripts && existingNames.ids.length === 0));
    // With about as many files as ids, each far shorter than the whole, the ids name those files in another way.
    const length = item.utterances.reduce((sum, { transcript }) => sum + transcript.text.length, 0);
    const hasFilePerId =
      2 * singleLengths.length >= item.utterances.length && singleLengths.length > 1 && length > 2 * maxSingleLength;
    if (!isProse && (sharedCount > 0 || !hasSingleTranscripts || hasFilePerId)) return;
    item.singleTranscript = item.prose ?? joinTranscripts(item.utterances.map(({ transcript }) => transcript));
    if (item.prose) item.report.format = 'Text';
    item.utterances = undefined;
  });
}

/** Prefixes utterance ids with their file's id if reference files reuse ids, as `a.trn` and `b.trn` may. */
export function qualifyReusedIds(items: ImportItem[]): void {
  const keyedItems = items.filter(({ utterances, assignment }) => utterances && assignment);
  const fileIdByUtteranceId = new Map<string, string>();
  const hasReusedIds = keyedItems.some(({ utterances, assignment }) =>
    assignment!.role === null
      ? utterances!.some(
          ({ id }) =>
            (fileIdByUtteranceId.get(id) ?? fileIdByUtteranceId.set(id, assignment!.id).get(id)) !== assignment!.id,
        )
      : false,
  );
  if (!hasReusedIds) return;
  for (const { utterances, assignment } of keyedItems)
    for (const utterance of utterances!) utterance.id = `${assignment!.id}/${utterance.id}`;
}
