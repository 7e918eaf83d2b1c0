import { joinSegments, type TranscriptSegment } from '../formats/builder';
import { mergeChannels } from '../formats/channels';
import * as names from '../formats/name-patterns';
import { createWarning } from '../model/diagnostic';
import type { Transcript, TranscriptSpan } from '../model/study';
import { getBaseName, getFuzzyKey, stripExtension } from './ids';
import type { ImportItem } from './import-item';
import { generateWordRuns } from './name-search';
import { splitBySpans } from './span-segments';

/** Files of one directory whose names differ only in a speaker or channel. */
interface SpeakerGroup {
  /** The path without the speaker. */
  path: string;
  members: { item: ImportItem; speaker: string }[];
}

const MAX_SPEAKERS = 16;
const MAX_SPEAKER_WORDS = 2;
/** People in one conversation speak at once for less than this fraction of the quieter one's time. */
const MAX_OVERLAP = 0.3;

const getTimedSpans = ({ singleTranscript }: ImportItem): TranscriptSpan[] =>
  singleTranscript!.spans?.filter(({ startTime }) => startTime !== undefined) ?? [];

/** A speaker who says nothing needs no times. */
const isTimed = (item: ImportItem): boolean =>
  !item.singleTranscript!.text ||
  (item.singleTranscript!.spans?.some(({ startTime }) => startTime !== undefined) ?? false);

const isSpeakerName = (name: string): boolean => names.SPEAKER_FILE_PART.test(names.toNameKey(name));
const hasSpeakerNames = ({ members }: SpeakerGroup): boolean => members.every(({ speaker }) => isSpeakerName(speaker));
const getStem = ({ path }: SpeakerGroup): string => getBaseName(path);

/** Whether two files' speech interleaves in time with little overlap, which two recordings' does not. */
function areTakingTurns(first: ImportItem, second: ImportItem): boolean {
  const tracks = [first, second].map(getTimedSpans);
  const spans = tracks
    .flatMap((track, trackIndex) =>
      track.map(({ startTime, endTime }) => ({ start: startTime!, end: endTime, trackIndex })),
    )
    .sort((earlier, later) => earlier.start - later.start);
  const [durations, endTimes] = [
    [0, 0],
    [0, 0],
  ];
  let [overlap, changeCount] = [0, 0];
  for (const [index, { start, end, trackIndex }] of spans.entries()) {
    if (end === undefined) return false;
    overlap += Math.max(0, Math.min(end, endTimes[1 - trackIndex]!) - start);
    durations[trackIndex]! += end - start;
    endTimes[trackIndex] = end;
    if (index > 0 && spans[index - 1]!.trackIndex !== trackIndex) changeCount++;
  }
  return changeCount > 0 && overlap < MAX_OVERLAP * Math.min(...durations);
}

function findCandidateGroups(items: ImportItem[]): SpeakerGroup[] {
  const groupsByPath = new Map<string, SpeakerGroup>();
  for (const item of items) {
    const { path } = item.report;
    const name = stripExtension(getBaseName(path));
    const hasTimes = isTimed(item);
    if (!hasTimes && !names.MENTIONS_SPEAKER.test(names.toNameKey(name))) continue;
    const directory = path.slice(0, -getBaseName(path).length);
    // In `call1/doctor.srt` the directory is the stem.
    const wholeName = directory && isSpeakerName(name) ? [{ run: name, remainder: '' }] : [];
    for (const { run, remainder } of [...generateWordRuns(name, MAX_SPEAKER_WORDS), ...wholeName]) {
      if (!hasTimes && !isSpeakerName(run)) continue;
      const stemPath = remainder ? directory + remainder : directory.slice(0, -1);
      const group = groupsByPath.getOrInsertComputed(stemPath, () => ({ path: stemPath, members: [] }));
      group.members.push({ item, speaker: run });
    }
  }
  const groupedItems = new Set<ImportItem>();
  const isConversation = (group: SpeakerGroup): boolean =>
    hasSpeakerNames(group) ||
    group.members.every(({ item }, index) => index === 0 || areTakingTurns(group.members[0]!.item, item));
  return [...groupsByPath.values()]
    .flatMap((group) => {
      // In a flat layout, an engine's name can stand where the speakers' do.
      const namedMembers =
        group.members.length > 2 ? group.members.filter(({ speaker }) => isSpeakerName(speaker)) : [];
      return namedMembers.length > 1 && !isConversation(group) ? { ...group, members: namedMembers } : group;
    })
    .filter(({ members }) => members.length > 1 && members.length <= MAX_SPEAKERS)
    .filter(({ members }) => new Set(members.map(({ speaker }) => speaker)).size === members.length)
    .sort(
      (first, second) =>
        Number(hasSpeakerNames(second)) - Number(hasSpeakerNames(first)) || second.path.length - first.path.length,
    )
    .filter((group) => {
      if (group.members.some(({ item }) => groupedItems.has(item)) || !isConversation(group)) return false;
      for (const { item } of group.members) groupedItems.add(item);
      return true;
    });
}

/** Keeps the groups for which the other files, assigned one by one, show that a recording is not split by speaker. */
function selectGroups(groups: SpeakerGroup[], items: ImportItem[], existingIds: string[]): SpeakerGroup[] {
  const memberItems = new Set(groups.flatMap(({ members }) => members.map(({ item }) => item)));
  const wholeNames = [
    ...existingIds,
    ...items.flatMap((item) => (memberItems.has(item) ? [] : item.report.path.split('/').slice(-2))),
  ].map((name) => stripExtension(name));
  const wholeNameKeys = new Set(
    wholeNames.flatMap((name) => [name, ...Array.from(generateWordRuns(name), ({ run }) => run)]).map(getFuzzyKey),
  );
  const itemsById = Map.groupBy(items, ({ assignment }) => getFuzzyKey(assignment!.id));
  const existingIdKeys = new Set(existingIds.map(getFuzzyKey));
  const hasCounterpart = ({ assignment }: ImportItem): boolean =>
    existingIdKeys.has(getFuzzyKey(assignment!.id)) ||
    itemsById.get(getFuzzyKey(assignment!.id))!.some((other) => other.assignment!.role !== assignment!.role);
  const isSplitOnBothSides = ({ members }: SpeakerGroup): boolean =>
    new Set(members.map(({ item }) => item.assignment!.id)).size === members.length &&
    members.some(({ item }) => hasCounterpart(item));
  const hasWholeCounterpart = (group: SpeakerGroup): boolean =>
    wholeNameKeys.has(getFuzzyKey(getStem(group))) ||
    group.members.every(
      ({ item }) => item.assignment!.id === group.members[0]!.item.assignment!.id && hasCounterpart(item),
    );
  // One engine with a file per recording makes all sides merge, provided that they can.
  const hasUnsplitSide =
    [...memberItems].every(isTimed) &&
    items.some((item) => !memberItems.has(item) && !hasCounterpart(item)) &&
    groups.every((group) => hasSpeakerNames(group) && hasWholeCounterpart(group));
  return groups.filter(
    (group) =>
      (hasUnsplitSide || !isSplitOnBothSides(group)) &&
      (hasWholeCounterpart(group) || (hasSpeakerNames(group) && group.members.every(({ item }) => isTimed(item)))),
  );
}

/** A cue or turn starts a line, so that it is ordered on its own. Single words stay together until a pause. */
function toSegments(transcript: Transcript, channel: string): TranscriptSegment[] {
  return splitBySpans(transcript).map((segment) => ({
    ...segment,
    channel,
    joiner: /\S\s+\S/.test(segment.text) ? '\n' : segment.joiner,
  }));
}

function mergeGroup({ path, members }: SpeakerGroup): void {
  if (!members.every(({ item }) => isTimed(item))) {
    for (const { item } of members) {
      item.singleTranscript = undefined;
      item.report.status = 'unreadable';
      item.report.notes.push(
        createWarning(
          'untimed-speaker-file',
          'It holds one speaker, and without times in each speaker’s file their turns cannot be put in order.',
        ),
      );
    }
    return;
  }
  // Mono audio stored as stereo gives the same words in each file.
  const segments = mergeChannels(
    members.flatMap(({ item, speaker }) => toSegments(item.singleTranscript!, speaker)),
  ).map((segment) => ({ ...segment, speaker: segment.channel, channel: undefined }));
  const wordlessSegments = members.flatMap(
    ({ item, speaker }) => item.singleTranscript!.wordlessSegments?.map((segment) => ({ ...segment, speaker })) ?? [],
  );
  const firstItem = members[0]!.item;
  for (const { item } of members) {
    item.singleTranscript = undefined;
    item.report.options = { ...item.report.options, mergedPath: path };
  }
  firstItem.singleTranscript = {
    ...joinSegments(segments, '\n'),
    ...(wordlessSegments.length > 0 && { wordlessSegments }),
  };
  firstItem.layoutPath = path;
}

/** Whether each directory holds one role and each recording has several, so that no file needs another's speakers. */
function areAllPaired(items: ImportItem[]): boolean {
  const countRoles = (group: ImportItem[]): number => new Set(group.map(({ assignment }) => assignment!.role)).size;
  const directories = Map.groupBy(items, ({ report: { path } }) => path.slice(0, -getBaseName(path).length));
  const recordings = Map.groupBy(items, ({ assignment }) => assignment!.id);
  return (
    directories.values().every((group) => countRoles(group) === 1) &&
    recordings.values().every((group) => group.length > 1 && countRoles(group) === group.length)
  );
}

/** Groups the files that an earlier import merged, whatever their recording is called now. */
function findPreviousGroups(items: ImportItem[]): SpeakerGroup[] {
  const mergedItems = items.filter(({ report }) => report.options?.mergedPath !== undefined);
  return Array.from(
    Map.groupBy(mergedItems, ({ report }) => report.options!.mergedPath!),
    ([path, groupItems]) => ({
      path,
      members: groupItems
        .sort((first, second) => first.report.path.localeCompare(second.report.path, 'en', { numeric: true }))
        .map((item) => {
          const name = stripExtension(getBaseName(item.report.path));
          const speaker = generateWordRuns(name).find(({ remainder }) => remainder === getBaseName(path))?.run ?? name;
          return { item, speaker };
        }),
    }),
  );
}

/**
 * Merges files that differ only in a speaker or channel, such as `x_doctor` and `x_patient`, into the first of them.
 * `items` must have their assignments. Returns whether any changed, in which case they need new ones.
 */
export function mergeSpeakerFiles(items: ImportItem[], existingIds: string[]): boolean {
  const singleItems = items.filter(({ singleTranscript }) => singleTranscript);
  const candidates = areAllPaired(singleItems)
    ? []
    : findCandidateGroups(
        singleItems.filter(
          ({ report: { options } }) => options?.mergedPath === undefined && options?.recording === undefined,
        ),
      );
  const groups = [
    ...findPreviousGroups(singleItems),
    ...(candidates.length > 0 ? selectGroups(candidates, singleItems, existingIds) : []),
  ];
  groups.forEach(mergeGroup);
  return groups.length > 0;
}
