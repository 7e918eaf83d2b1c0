import { createWarning } from '../model/diagnostic';
import { joinSegments, joinTranscripts, type TranscriptSegment } from '../formats/builder';
import { mergeChannels } from '../formats/channels';
import type { Utterance } from '../formats/format';
import type { Transcript } from '../model/study';
import { getFuzzyKey } from './ids';
import type { ImportItem } from './import-item';
import { splitBySpans } from './span-segments';
import { joinOverlappingSegments } from './overlapping-segments';

const getTrackKey = ({ track }: Utterance): string =>
  `${getFuzzyKey(track!.recording)}\n${track!.channel.toLowerCase()}`;
const getRecordingKey = ({ track }: Utterance): string => getFuzzyKey(track!.recording);
const compareStartTimes = (first: Utterance, second: Utterance): number =>
  first.time!.startTime - second.time!.startTime;

function getMidpoint({ startTime, endTime }: TranscriptSegment): number {
  return ((startTime ?? endTime ?? NaN) + (endTime ?? startTime ?? NaN)) / 2;
}

/** As sclite does: a word goes to the first segment that ends after its midpoint, and the last takes the rest. */
function splitByReferenceSegments(hypothesis: Transcript, segments: Utterance[]): Utterance[] {
  const words = segments.map((): TranscriptSegment[] => []);
  let segmentIndex = 0;
  for (const word of splitBySpans(hypothesis)) {
    while (segmentIndex < segments.length - 1 && getMidpoint(word) >= segments[segmentIndex]!.time!.endTime)
      segmentIndex++;
    words[segmentIndex]!.push({ ...word, joiner: ' ' });
  }
  return segments.flatMap(({ id, ignored }, index) =>
    ignored ? [] : [{ id, transcript: joinSegments(words[index]!, ' ') }],
  );
}

const getSortedChannels = (channels: (string | undefined)[]): string[] =>
  [...new Set(channels.flatMap((channel) => channel?.toLowerCase() ?? []))].sort();

/**
 * Removes the words that are timed within an ignored one of `segments`, on their own channel. A word of unknown channel
 * stays if another channel has scored speech at its time.
 */
function removeIgnoredWords(hypothesis: Transcript, segments: Utterance[]): Transcript {
  const words = splitBySpans(hypothesis);
  const referenceChannels = getSortedChannels(segments.map(({ track }) => track!.channel));
  const hypothesisChannels = getSortedChannels(words.map(({ channel }) => channel));
  // Vendors number the channels that an stm file calls A and B.
  const findReferenceChannel = (channel: string = ''): string | undefined =>
    hypothesisChannels.length === referenceChannels.length
      ? referenceChannels[hypothesisChannels.indexOf(channel.toLowerCase())]
      : referenceChannels.find((name) => name === channel.toLowerCase());
  const ignoredSegments = segments.filter(({ ignored }) => ignored);
  const isIgnored = (word: TranscriptSegment): boolean => {
    const [midpoint, channel] = [getMidpoint(word), findReferenceChannel(word.channel)];
    const containsWord = ({ time }: Utterance): boolean => midpoint >= time!.startTime && midpoint < time!.endTime;
    return ignoredSegments.some(
      (segment) =>
        containsWord(segment) &&
        (channel === undefined
          ? !segments.some(
              (other) => containsWord(other) && other.transcript.text && getTrackKey(other) !== getTrackKey(segment),
            )
          : segment.track!.channel.toLowerCase() === channel),
    );
  };
  return {
    ...hypothesis,
    spans: undefined,
    alternations: undefined,
    ...joinSegments(
      words.filter((word) => !isIgnored(word)),
      ' ',
    ),
  };
}

/** An ignored segment becomes a region where it silences the whole recording, which has a single channel then. */
function joinStmSegments(segments: Utterance[]): Transcript {
  const transcript = joinTranscripts(segments.toSorted(compareStartTimes).map((segment) => segment.transcript));
  const isSingleChannel = new Set(segments.map(getTrackKey)).size === 1;
  const regions = segments.flatMap(({ ignored, time }) =>
    ignored && isSingleChannel ? { ...time!, isScored: false } : [],
  );
  return regions.length > 0 ? { ...transcript, regions } : transcript;
}

function mergeCtmChannels(channels: Utterance[]): Transcript {
  if (channels.length === 1) return channels[0]!.transcript;
  const words = channels.flatMap(({ transcript, track }) =>
    splitBySpans(transcript).map((word) => ({ ...word, joiner: ' ', channel: track!.channel })),
  );
  return joinSegments(mergeChannels(words), ' ');
}

/** One transcript per recording, its channels interleaved in time. */
function mergeTracksByRecording(utterances: Utterance[]): Utterance[] {
  return Array.from(Map.groupBy(utterances, getRecordingKey).values(), (parts) => ({
    id: parts[0]!.track!.recording,
    transcript: parts[0]!.time ? joinStmSegments(parts) : mergeCtmChannels(parts),
  }));
}

function segmentTracks(utterances: Utterance[], segments: Utterance[], coversAllRecordings: boolean): Utterance[] {
  const tracks = Map.groupBy(segments, getTrackKey);
  const recordings = Map.groupBy(segments, getRecordingKey);
  const hypothesisTracks = Map.groupBy(utterances, getRecordingKey);
  const matchedTracks = new Set<Utterance[]>();
  const rows = utterances.flatMap((utterance) => {
    // One file may name a single channel "1" where the other names it "A".
    const recordingSegments = recordings.get(getRecordingKey(utterance));
    const firstTrack = recordingSegments && tracks.get(getTrackKey(recordingSegments[0]!));
    const isSingleChannel =
      firstTrack?.length === recordingSegments?.length &&
      hypothesisTracks.get(getRecordingKey(utterance))!.length === 1;
    const trackSegments = tracks.get(getTrackKey(utterance)) ?? (isSingleChannel ? firstTrack : undefined);
    if (trackSegments) matchedTracks.add(trackSegments);
    return trackSegments ? splitByReferenceSegments(utterance.transcript, trackSegments) : [utterance];
  });
  // A ctm file cannot represent silence, so a channel that it omits has an empty hypothesis.
  const silentTracks = [...tracks.values()].filter(
    (trackSegments) =>
      !matchedTracks.has(trackSegments) &&
      (coversAllRecordings || hypothesisTracks.has(getRecordingKey(trackSegments[0]!))),
  );
  return [...rows, ...silentTracks.flatMap((trackSegments) => splitByReferenceSegments({ text: '' }, trackSegments))];
}

function selectHypothesisTranscripts({ assignment, utterances = [] }: ImportItem): void {
  if (assignment?.role)
    for (const utterance of utterances) utterance.transcript = utterance.hypothesisTranscript ?? utterance.transcript;
}

/**
 * Pairs stm references with the other files. Against ctm files alone, each segment is a recording, as in sclite.
 * Otherwise whole recordings are compared, without the hypothesis words in ignored segments.
 */
export function pairByTime(items: ImportItem[]): void {
  items.forEach(selectHypothesisTranscripts);
  const trackedItems = items.filter(({ utterances }) => utterances?.[0]?.track);
  if (trackedItems.length === 0) return;
  const references = trackedItems.filter(
    ({ assignment, utterances }) => assignment!.role === null && utterances![0]!.time,
  );
  const hypotheses = items.filter(
    ({ assignment, singleTranscript, utterances }) => assignment?.role && (singleTranscript ?? utterances),
  );
  const isCtm = ({ utterances }: ImportItem): boolean => Boolean(utterances?.[0]?.track && !utterances[0].time);

  const scoresSegments = references.length > 0 && hypotheses.length > 0 && hypotheses.every(isCtm);
  if (scoresSegments)
    for (const item of references) item.utterances = joinOverlappingSegments(item.utterances!, getTrackKey);
  const segments = references.flatMap(({ utterances }) => utterances!).sort(compareStartTimes);

  if (scoresSegments) {
    // With a file per recording, a recording without one is missing. An engine's only file covers the whole test set.
    const itemsByRole = Map.groupBy(hypotheses, ({ assignment }) => assignment!.role);
    const recordingKeys = new Set(segments.map(getRecordingKey));
    for (const item of hypotheses) {
      const coversAllRecordings =
        itemsByRole.get(item.assignment!.role)!.length === 1 &&
        !recordingKeys.has(getFuzzyKey(item.assignment!.id)) &&
        item.utterances!.some((utterance) => recordingKeys.has(getRecordingKey(utterance)));
      item.utterances = segmentTracks(item.utterances!, segments, coversAllRecordings);
    }
    for (const item of references) item.utterances = item.utterances!.filter(({ ignored }) => !ignored);
    return;
  }

  for (const item of trackedItems) item.utterances = mergeTracksByRecording(item.utterances!);
  const segmentsByRecording = Map.groupBy(segments, getRecordingKey);
  for (const item of hypotheses) {
    const applyIgnoredRanges = (id: string, hypothesis: Transcript): Transcript => {
      const recordingSegments = segmentsByRecording.get(getFuzzyKey(id));
      if (!recordingSegments?.some(({ ignored }) => ignored)) return hypothesis;
      if (hypothesis.spans?.some(({ startTime }) => startTime !== undefined))
        return removeIgnoredWords(hypothesis, recordingSegments);
      item.report.notes.push(
        createWarning(
          'missing-times',
          `It has no times, so words in the ignored segments of ${id} count as insertions.`,
        ),
      );
      return hypothesis;
    };
    if (item.singleTranscript) item.singleTranscript = applyIgnoredRanges(item.assignment!.id, item.singleTranscript);
    for (const utterance of item.utterances ?? [])
      utterance.transcript = applyIgnoredRanges(utterance.id, utterance.transcript);
  }
}
